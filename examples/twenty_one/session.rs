//! The match, and how the computer plays it.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use tally_games::counting;
use tally_games::host::{Computer, GameView, Report, SeatView};
use tally_games::twenty_one::{Advice, Adviser, Analysis, Match, MatchView};
use tally_games::{AnyGame, Record, Seed};

use crate::common::Result;
use crate::common::level::{AnyStrategy, Level};
use crate::common::turns::dice_for;

pub const YOU: u32 = 0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub stake: NonZeroU64,
}

pub struct Session {
    pub settings: Settings,
    pub game: AnyGame,
    pub seed: Seed,
    /// Whether the computer has taken over the player's seat.
    pub demonstration: bool,
    strategy: AnyStrategy,
    /// Made when it is first needed, so that the game starts at once.
    adviser: Option<Adviser>,
}

impl Session {
    pub fn new(settings: Settings, record: Record<Match>) -> Result<Self> {
        let strategy = settings.level.strategy(record.game().rules());
        let strategy = strategy.map_err(|why| format!("{why}, or choose another level"))?;
        let seed = record.game().seed();
        Ok(Self {
            settings,
            game: record.into(),
            seed,
            demonstration: false,
            strategy,
            adviser: None,
        })
    }

    /// All that the program ever shows comes from this, so it cannot give a card away.
    pub fn view(&self) -> Result<SeatView> {
        Ok(self.game.view(YOU).ok_or("the match has no seats")?)
    }

    pub fn table(&self) -> Result<MatchView> {
        match self.view()?.game() {
            GameView::Match(table) => Ok(table.clone()),
            _ => Err("the game is not a match".into()),
        }
    }

    pub fn play_computer(&mut self) -> Result<Report> {
        let mut computer =
            Computer::new(counting::Level::Perfect).with_strategy(self.strategy.clone());
        let mut dice = dice_for(self.seed, &self.game);
        Ok(self.game.play_computer(&mut computer, &mut dice)?)
    }

    pub fn advice(&mut self) -> Result<Advice> {
        let table = self.table()?;
        let adviser = match self.adviser.take() {
            Some(adviser) => adviser,
            None => Adviser::against(&Analysis::new(table.rules())?, &self.strategy)?,
        };
        Ok(self
            .adviser
            .insert(adviser)
            .advice(table.latest_game().ok_or("no game has been dealt")?)?)
    }
}
