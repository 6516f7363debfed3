//! Blackjack or ten and a half, round by round, for people at the keyboard and computer seats.

use serde::{Deserialize, Serialize};
use tally_games::host::{AnyMove, Computer, Language, Report, Words};
use tally_games::table::{Seat, Table, View};
use tally_games::{Action, AnyGame, Record};

use crate::terminal::common::level::Level;
use crate::terminal::common::turns::dice_for;
use crate::terminal::labels::{Label, seat_name};
use crate::terminal::play::{
    Command, announce, ask_for_move, introduce, reveal, take_back, tell_hint,
};
use crate::terminal::prompt::Reply;
use crate::terminal::saves::Saves;
use crate::terminal::{Result, say, tell};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    /// People hold the first seats, and the computer the rest.
    pub people: u32,
}

pub struct OpenTable {
    settings: Settings,
    game: AnyGame,
    words: Words,
}

impl OpenTable {
    pub fn new(settings: Settings, record: Record<Table>, language: Language) -> Result<Self> {
        let game = AnyGame::from(record);
        let seats = game.seats();
        if !(1..=seats).contains(&settings.people) {
            return Err(format!("people must be 1 to {seats}, the number of players").into());
        }
        let names = (0..seats).map(|seat| seat_name(seat, settings.people, seats).text(language));
        let words = Words::new(language).with_names(names);
        Ok(Self { settings, game, words })
    }

    pub fn play(mut self, saves: &mut Saves, resumed_note: Option<String>) -> Result {
        self.save(saves)?;
        let level = self.settings.level.to_string();
        introduce(&self.game, &self.words, self.keys(), &level)?;
        if let Some(note) = resumed_note {
            tell!("{note}");
        }
        say!();
        // A resumed table is never played out for its owner.
        let mut may_demonstrate = self.game.moves().len() == 0;
        let mut is_demonstration = false;
        let mut hand_was_just_shown = false;
        while let Some(seat) = self.next_seat() {
            let report = if seat >= self.settings.people || is_demonstration {
                self.play_computer(seat)?
            } else {
                match self.ask_for_move(seat, hand_was_just_shown)? {
                    Reply::Answer(Command::Moved(report)) => *report,
                    Reply::Answer(Command::Help) => {
                        self.advise(seat)?;
                        continue;
                    }
                    Reply::Answer(Command::Undo) => {
                        self.undo()?;
                        self.save(saves)?;
                        hand_was_just_shown = false;
                        continue;
                    }
                    Reply::Ended if may_demonstrate => {
                        self.tell(Label::Demonstration)?;
                        is_demonstration = true;
                        continue;
                    }
                    Reply::Ended | Reply::Quit => break,
                }
            };
            may_demonstrate = false;
            self.save(saves)?;
            announce(&report, &self.words)?;
            let plays_next = report.dealt() || self.game.turn() == Some(seat);
            hand_was_just_shown = plays_next && self.view().is_in_play();
            if report.settled() {
                say!();
                if is_demonstration {
                    break;
                }
            }
        }
        self.tell(Label::Goodbye)?;
        reveal(self.table().seed(), self.words.language())
    }

    /// The computers do not start another round once every person is out.
    fn next_seat(&self) -> Option<u32> {
        let people = &self.view().seats()[..self.settings.people as usize];
        if !self.view().is_in_play() && people.iter().all(Seat::is_out) {
            return None;
        }
        self.game.turn()
    }

    fn ask_for_move(&mut self, seat: u32, hand_was_just_shown: bool) -> Result<Reply<Command>> {
        let language = self.words.language();
        let view = self.game.view(seat).ok_or("the table has no such seat")?;
        // A shared keyboard has no one "you", so every seat goes by its name.
        let (position, name) = match seat_name(seat, self.settings.people, view.seats()) {
            Label::You => (self.words.position(&view), String::new()),
            name => (self.words.public_view(&view.public()), name.text(language)),
        };
        if !hand_was_just_shown {
            tell!("{position}");
        }
        let prompt = format!("{}\n{name}>", self.words.prompt(&view));
        let keys = self.keys();
        ask_for_move(&mut self.game, seat, &self.words, &prompt, keys)
    }

    fn keys(&self) -> Label<'static> {
        Label::TableKeys { doubling: self.view().rules().doubling() }
    }

    fn advise(&self, seat: u32) -> Result {
        let Some(view) = self.game.view(seat).filter(|_| self.view().is_in_play()) else {
            return self.tell(Label::AdviceNeedsAHand);
        };
        tell_hint(&mut Computer::new(tally_games::Level::Perfect), &view, &self.words)
    }

    /// Undoes the latest move by a person, and the computer's since.
    fn undo(&mut self) -> Result {
        let people = self.settings.people;
        let undone =
            take_back(&mut self.game, people, |game| game.turn().is_some_and(|it| it < people));
        self.tell(undone)
    }

    fn play_computer(&mut self, seat: u32) -> Result<Report> {
        let level = match self.settings.level {
            Level::StandAt(total) if self.view().is_in_play() => return self.stand_at(seat, total),
            Level::Random | Level::StandAt(_) => tally_games::Level::Beginner,
            Level::Expert => tally_games::Level::Perfect,
        };
        let mut dice = dice_for(self.table().seed(), &self.game);
        match self.game.play_computer(&mut Computer::new(level), &mut dice) {
            Ok(report) => Ok(report),
            // A hand past the solver's budget must still be played, and this level solves nothing.
            Err(_) => {
                let mut casual = Computer::new(tally_games::Level::Casual);
                Ok(self.game.play_computer(&mut casual, &mut dice)?)
            }
        }
    }

    fn stand_at(&mut self, seat: u32, total: u32) -> Result<Report> {
        let hand = self.view().hand_in_play();
        let is_under = hand.is_some_and(|it| it.hand().total() < total);
        let action = if is_under { Action::Hit } else { Action::Stand };
        Ok(self.game.play_move(seat, AnyMove::Action(action))?)
    }

    fn table(&self) -> &Table {
        self.game.record::<Table>().expect("`new` takes only the record of a table").game()
    }

    fn view(&self) -> &View {
        self.table().view()
    }

    fn save(&self, saves: &mut Saves) -> Result {
        saves.save(&self.settings, &self.game, self.words.language())
    }

    fn tell(&self, label: Label) -> Result {
        label.tell(self.words.language())
    }
}
