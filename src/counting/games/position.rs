use crate::counting::rules::play_error::PlayError;
use crate::counting::rules::rules::{Convention, Rules};
use crate::vocabulary::player::Player;

/// Where a two-player game stands. The fixed and the run-time game both play through this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub count: u64,
    /// Who moves next, or would if a step were left.
    pub mover: Player,
}

impl Position {
    pub const START: Self = Self { count: 0, mover: Player::First };

    #[inline]
    pub fn turn(self, rules: &Rules) -> Option<Player> {
        (!rules.is_over(self.count)).then_some(self.mover)
    }

    #[inline]
    pub fn play(&mut self, rules: &Rules, step: u64) -> Result<(), PlayError> {
        *self = Self { count: rules.advance(self.count, step)?, mover: self.mover.other() };
        Ok(())
    }

    /// Reverses the last `play`, whose step this was.
    pub fn undo(&mut self, step: u64) {
        *self = Self { count: self.count - step, mover: self.mover.other() };
    }

    #[inline]
    pub fn winner(self, rules: &Rules) -> Option<Player> {
        rules.is_over(self.count).then_some(match rules.convention() {
            Convention::Normal => self.mover.other(),
            Convention::Misere => self.mover,
        })
    }
}
