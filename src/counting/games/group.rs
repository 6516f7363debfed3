//! A plain game for three or more seats.

use super::{Position, Seat};
use crate::counting::rules::{Moves, PlayError, Rules};
use crate::record::{Private, Recordable, Sealed};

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
    pub(crate) position: Position<GroupSeat>,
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
        Ok(Self { rules, position: Position { count: 0, mover: GroupSeat { number: 0, seats } } })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.position.mover.seats
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.position.count
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<u32> {
        self.position.turn(&self.rules).map(|seat| seat.number)
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        self.rules.legal_moves(self.count())
    }

    /// Says the next `step` numbers.
    ///
    /// # Errors
    ///
    /// A step that is not legal, or any step after the end. The game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        self.position.play(&self.rules, step)
    }

    /// The seat that moved most recently, or `None` if nobody has moved.
    pub fn last_mover(&self) -> Option<u32> {
        (self.count() > 0).then(|| self.position.mover.previous().number)
    }
}

impl Sealed for Group {}

impl Recordable for Group {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == 0
    }

    fn apply(&mut self, choice: u64, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, _: &[u64], step: u64, _: Private) {
        self.position.undo(step);
    }
}

/// One seat of a group. It knows how many there are, so that the turn can go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GroupSeat {
    pub number: u32,
    seats: u32,
}

impl Seat for GroupSeat {
    fn next(self) -> Self {
        Self { number: (self.number + 1) % self.seats, ..self }
    }

    fn previous(self) -> Self {
        Self { number: self.number.checked_sub(1).unwrap_or(self.seats - 1), ..self }
    }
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
