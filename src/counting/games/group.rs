use crate::counting::rules::moves::Moves;
use crate::counting::rules::play_error::PlayError;
use crate::counting::rules::rules::Rules;

/// A counting game for three or more seats, numbered from 0, which take turns in order.
///
/// The game names the seat that made the last move: the winner in normal play, the loser in
/// misère play. A seat's fate depends on whom the others favour, so a group has no best play
/// and no solver.
///
/// ```
/// use tally_games::counting::{Group, Rules};
///
/// let mut party = Group::new(Rules::builder().target(5).build()?, 4)?;
/// for step in [2, 2, 1] {
///     party.play(step)?;
/// }
/// assert_eq!((party.turn(), party.last_mover()), (None, Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    rules: Rules,
    seats: u32,
    count: u64,
    mover: u32,
}

/// Why [`Group::new`] refused the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GroupError {
    /// There were fewer than three seats.
    #[error("a group needs 3 or more seats, not {seats}")]
    #[non_exhaustive]
    TooFewSeats {
        /// How many were asked for.
        seats: u32,
    },
}

impl Group {
    /// A game at 0, with seat 0 to move.
    ///
    /// # Errors
    ///
    /// Fewer than three seats. Two play a [`CustomGame`](crate::counting::CustomGame).
    pub fn new(rules: Rules, seats: u32) -> Result<Self, GroupError> {
        if seats < 3 {
            return Err(GroupError::TooFewSeats { seats });
        }
        Ok(Self { rules, seats, count: 0, mover: 0 })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.seats
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<u32> {
        (!self.rules.is_over(self.count)).then_some(self.mover)
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        self.rules.legal_moves(self.count)
    }

    /// Says the next `step` numbers.
    ///
    /// # Errors
    ///
    /// A step that is not legal, or any step after the end. The game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        self.count = self.rules.advance(self.count, step)?;
        self.mover = (self.mover + 1) % self.seats;
        Ok(())
    }

    /// The seat that moved most recently, or `None` if nobody has moved.
    pub fn last_mover(&self) -> Option<u32> {
        (self.count > 0).then(|| self.previous_seat())
    }

    /// Reverses the last `play`, whose step this was.
    pub(crate) fn undo(&mut self, step: u64) {
        self.count -= step;
        self.mover = self.previous_seat();
    }

    fn previous_seat(&self) -> u32 {
        self.mover.checked_sub(1).unwrap_or(self.seats - 1)
    }
}
