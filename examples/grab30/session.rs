//! The game, who sits at it, and how the computer chooses.

use serde::{Deserialize, Serialize};
use tally_games::counting::{
    Convention, CustomGame, Group, Level, Moves, Opponent, Rules, Solution, Solver,
};
use tally_games::{Record, Seed};

use crate::common::saves::SavedText;
use crate::common::turns::{dice_after, undo_until};
use crate::common::{Result, progress};

pub const MAX_SEATS: u32 = 100;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub seed: Seed,
    pub level: Level,
    /// The first of the seats that people hold. The others follow it round the table.
    pub seat: u32,
    pub people: u32,
}

impl Settings {
    /// How far round the table a seat is from the first person's.
    fn place(&self, seat: u32, seats: u32) -> u32 {
        (seat + seats - self.seat) % seats
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Table {
    Pair(Record<CustomGame>),
    Group(Record<Group>),
}

/// The two kinds of record have methods of the same names.
macro_rules! either {
    ($table:expr, $record:ident => $body:expr) => {
        match $table {
            Table::Pair($record) => $body,
            Table::Group($record) => $body,
        }
    };
}

fn seat_to_move(game: &CustomGame) -> Option<u32> {
    game.turn().map(|player| player.index() as u32)
}

impl Table {
    pub fn new(rules: Rules, seats: u32) -> Result<Self> {
        Ok(match seats {
            2 => Self::Pair(Record::new(CustomGame::new(rules))?),
            _ => Self::Group(Record::new(Group::new(rules, seats)?)?),
        })
    }

    pub fn load(saved: &SavedText) -> Result<(Option<Settings>, Self)> {
        if saved.game() == Some("counting-group") {
            saved.parse().map(|(settings, record)| (settings, Self::Group(record)))
        } else {
            saved.parse().map(|(settings, record)| (settings, Self::Pair(record)))
        }
    }

    pub fn rules(&self) -> &Rules {
        either!(self, record => record.game().rules())
    }

    pub fn count(&self) -> u64 {
        either!(self, record => record.game().count())
    }

    pub fn moves(&self) -> &[u64] {
        either!(self, record => record.moves())
    }

    pub fn legal_moves(&self) -> Moves {
        either!(self, record => record.game().legal_moves())
    }

    pub fn play(&mut self, step: u64) -> Result {
        Ok(either!(self, record => record.play(step))?)
    }

    pub fn seats(&self) -> u32 {
        match self {
            Self::Pair(_) => 2,
            Self::Group(record) => record.game().seats(),
        }
    }

    pub fn turn(&self) -> Option<u32> {
        match self {
            Self::Pair(record) => seat_to_move(record.game()),
            Self::Group(record) => record.game().turn(),
        }
    }
}

pub struct Session {
    pub settings: Settings,
    pub table: Table,
    /// None for a group, and for a beginner's game that is past the solver's budget.
    pub solution: Option<Solution>,
    /// Whether the computer has taken over the people's seats.
    pub demonstration: bool,
}

impl Session {
    pub fn new(settings: Settings, table: Table) -> Result<Self> {
        let seats = table.seats();
        if seats > MAX_SEATS {
            return Err(format!("this program seats up to {MAX_SEATS} players, not {seats}").into());
        }
        if !(1..=seats).contains(&settings.people) {
            return Err(format!("with {seats} players, people must be 1 to {seats}").into());
        }
        if settings.seat >= seats {
            return Err(format!("with {seats} players, seat must be 0 to {}", seats - 1).into());
        }
        let solve = || progress::search(&Solver::new(), "solving", |s| s.solve(table.rules()));
        let solution = match (seats == 2).then(solve) {
            Some(Err(_)) if settings.level != Level::Beginner && settings.people < seats => {
                return Err("these rules are past the solver's budget: \
                            use a smaller target or smaller steps, or --level beginner"
                    .into());
            }
            solution => solution.and_then(std::result::Result::ok),
        };
        Ok(Self { settings, table, solution, demonstration: false })
    }

    pub fn place(&self, seat: u32) -> u32 {
        self.settings.place(seat, self.table.seats())
    }

    pub fn is_person(&self, seat: u32) -> bool {
        !self.demonstration && self.place(seat) < self.settings.people
    }

    /// Takes back the latest move by a person, and the computer's since.
    pub fn undo(&mut self) -> bool {
        let (settings, seats) = (self.settings, self.table.seats());
        let person =
            |seat: Option<u32>| seat.is_some_and(|s| settings.place(s, seats) < settings.people);
        match &mut self.table {
            Table::Pair(record) => undo_until(record, |game| person(seat_to_move(game))),
            Table::Group(record) => undo_until(record, |game| person(game.turn())),
        }
    }

    pub fn computer_move(&self) -> Option<u64> {
        let mut dice = dice_after(self.settings.seed, self.table.moves());
        if let (Table::Pair(record), Some(solution)) = (&self.table, &self.solution) {
            let view = record.game().view(record.game().turn()?);
            let opponent = Opponent::from_solution(solution.clone(), self.settings.level);
            return opponent.choose(&view, &mut dice);
        }
        // With nothing solved it plays at random, but above a beginner it looks one move ahead.
        let (rules, mut legal) = (self.table.rules(), self.table.legal_moves());
        let random = legal.pick(&mut dice)?;
        let ends = |step| rules.target() - self.table.count() - step < rules.steps().smallest();
        match rules.convention() {
            _ if self.settings.level == Level::Beginner => Some(random),
            Convention::Misere if ends(random) => legal.next(),
            Convention::Misere => Some(random),
            _ => legal.next_back().filter(|&largest| ends(largest)).or(Some(random)),
        }
    }
}
