use core::hash::{Hash, Hasher};

use crate::counting::rules::play_error::PlayError;
use crate::counting::rules::rules::Rules;
use crate::vocabulary::player::Player;

/// A place in the order of turns.
pub(crate) trait Seat: Copy {
    fn next(self) -> Self;
    fn previous(self) -> Self;
}

impl Seat for Player {
    #[inline]
    fn next(self) -> Self {
        self.other()
    }

    fn previous(self) -> Self {
        self.other()
    }
}

/// Where a game on one count stands. Two players and a group both play through this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<S = Player> {
    pub count: u64,
    /// Who moves next, or would if a step were left.
    pub mover: S,
}

impl<S: Seat> Position<S> {
    #[inline]
    pub fn turn(self, rules: &Rules) -> Option<S> {
        (!rules.is_over(self.count)).then_some(self.mover)
    }

    #[inline]
    pub fn play(&mut self, rules: &Rules, step: u64) -> Result<(), PlayError> {
        rules.check(self.count, step)?;
        self.advance(step);
        Ok(())
    }

    #[inline]
    pub fn advance(&mut self, said: u64) {
        *self = Self { count: self.count + said, mover: self.mover.next() };
    }

    /// Undoes the last `play`, whose step this was.
    pub fn undo(&mut self, step: u64) {
        *self = Self { count: self.count - step, mover: self.mover.previous() };
    }
}

impl Position {
    pub const START: Self = Self { count: 0, mover: Player::First };

    #[inline]
    pub fn winner(self, rules: &Rules) -> Option<Player> {
        rules.is_over(self.count).then_some(rules.convention().winner(self.mover))
    }
}

/// The count at which a game was set up. It tells a record that no move is missing, and is no part
/// of the game's state, so all are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Opening(pub u64);

impl PartialEq for Opening {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Opening {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
