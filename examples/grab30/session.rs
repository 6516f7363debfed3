//! The game, who sits at it, and how the computer chooses.

use serde::{Deserialize, Serialize};
use tally_games::counting::{Level, Solver};
use tally_games::host::{Computer, ComputerError, Language, Report, Words};
use tally_games::{AnyGame, Seed};

use crate::terminal::common::turns::dice_for;
use crate::terminal::labels::{Label, seat_name};
use crate::terminal::play::take_back;
use crate::terminal::saves::Saves;
use crate::terminal::{Result, progress};

pub const MAX_SEATS: u32 = 100;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The seed of the computer's dice.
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

    fn is_person(&self, seat: u32, seats: u32) -> bool {
        self.place(seat, seats) < self.people
    }
}

pub struct Session {
    pub settings: Settings,
    pub game: AnyGame,
    pub computer: Computer,
    pub language: Language,
    /// Whether the computer has taken over the people's seats.
    pub demonstration: bool,
}

impl Session {
    pub fn new(settings: Settings, game: AnyGame, language: Language) -> Result<Self> {
        let seats = game.seats();
        if seats > MAX_SEATS {
            return Err(format!("this program seats up to {MAX_SEATS} players, not {seats}").into());
        }
        if !(1..=seats).contains(&settings.people) {
            return Err(format!("with {seats} players, people must be 1 to {seats}").into());
        }
        if settings.seat >= seats {
            return Err(format!("with {seats} players, seat must be 0 to {}", seats - 1).into());
        }
        // Solving now spares the player a wait, or a refusal, in the middle of the game.
        let view = game.view(0).ok_or("the game has no seats")?;
        let (computer, solved) = progress::search(&Solver::new(), "solving", |solver| {
            let mut computer = Computer::new(settings.level).with_solver(solver.clone());
            let solved = computer.optimal_move(&view);
            (computer.with_solver(Solver::new()), solved)
        });
        let computer = match solved {
            Err(ComputerError::Budget(_))
                if settings.level != Level::Beginner && settings.people < seats =>
            {
                return Err("these rules are past the solver's budget: \
                            use a smaller target or smaller steps, or --level beginner"
                    .into());
            }
            Err(ComputerError::Budget(_)) => Computer::new(Level::Beginner),
            _ => computer,
        };
        Ok(Self { settings, game, computer, language, demonstration: false })
    }

    pub fn is_person(&self, seat: u32) -> bool {
        !self.demonstration && self.settings.is_person(seat, self.game.seats())
    }

    pub fn name(&self, seat: u32) -> String {
        let seats = self.game.seats();
        match seat_name(self.settings.place(seat, seats), self.settings.people, seats) {
            Label::You if self.demonstration => self.label(Label::StandIn),
            name => self.label(name),
        }
    }

    pub fn words(&self) -> Words {
        Words::new(self.language).with_names((0..self.game.seats()).map(|seat| self.name(seat)))
    }

    pub fn label(&self, label: Label) -> String {
        label.text(self.language)
    }

    pub fn save(&self, saves: &mut Saves) -> Result {
        saves.save(&self.settings, &self.game, self.language)
    }

    /// Undoes the latest move by a person, and the computer's since.
    pub fn undo(&mut self) -> Label<'static> {
        take_back(&mut self.game, self.settings.people, |game| {
            game.turn().is_some_and(|seat| self.settings.is_person(seat, game.seats()))
        })
    }

    pub fn play_computer(&mut self) -> Result<Report> {
        let mut dice = dice_for(self.settings.seed, &self.game);
        if let Ok(report) = self.game.play_computer(&mut self.computer, &mut dice) {
            return Ok(report);
        }
        // A searched variant can reach a position past the budget, and the game must still go on.
        Ok(self.game.play_computer(&mut Computer::new(Level::Beginner), &mut dice)?)
    }

    /// Starts the same game again, with the two seats swapped.
    pub fn rematch(&mut self) {
        while self.game.rewind().is_some() {}
        self.settings.seat = 1 - self.settings.seat;
    }
}
