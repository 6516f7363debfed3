//! The match, and how the computer plays it.

use std::cell::OnceCell;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use tally_games::twenty_one::{Advice, Analysis, Match, SizeError};
use tally_games::{Action, Bot, Player, Record, View};

use crate::common::Result;
use crate::common::level::{AnyStrategy, Level};
use crate::common::turns::dice_after;

pub const YOU: Player = Player::First;
pub const COMPUTER: Player = Player::Second;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub stake: NonZeroU64,
}

pub struct Session {
    pub settings: Settings,
    pub record: Record<Match>,
    /// Whether the computer has taken over the player's seat.
    pub demonstration: bool,
    computer: AnyStrategy,
    /// Made when it is first needed, so that the game starts at once.
    analysis: OnceCell<std::result::Result<Analysis, SizeError>>,
}

impl Session {
    pub fn new(settings: Settings, record: Record<Match>) -> Result<Self> {
        let computer = settings.level.strategy(record.game().rules());
        let computer = computer.map_err(|why| format!("{why}, or choose another level"))?;
        Ok(Self { settings, record, demonstration: false, computer, analysis: OnceCell::new() })
    }

    pub fn table(&self) -> &Match {
        self.record.game()
    }

    /// All that the program ever shows comes from this, so it cannot give a card away.
    pub fn view(&self, player: Player) -> Result<View> {
        Ok(self.table().latest_game().ok_or("no game has been dealt")?.view(player))
    }

    pub fn computer_move(&self, player: Player) -> Result<Action> {
        let mut dice = dice_after(self.table().seed(), self.record.moves());
        Ok(self
            .computer
            .choose(&self.view(player)?, &mut dice)
            .ok_or("the computer found no move")?)
    }

    pub fn advice(&self) -> Result<Advice> {
        let analysis = self.analysis.get_or_init(|| Analysis::new(self.table().rules())).clone()?;
        Ok(analysis.advice(&self.view(YOU)?, &self.computer)?)
    }
}
