use alloc::vec::Vec;

use super::{AnyMove, PublicView};
use crate::counting::Slip;

/// What one seat can learn from a counting game for two, from
/// [`Computer::lesson`](super::Computer::lesson). [`Words`](super::Words) explains it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) seat: u32,
    pub(super) start: PublicView,
    pub(super) had_the_winning_seat: bool,
    /// With the position before it.
    pub(super) slip: Option<(Slip<AnyMove>, PublicView)>,
    pub(super) pattern: Pattern,
}

impl Lesson {
    /// Whose lesson it is.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The position before the first move.
    pub fn start(&self) -> &PublicView {
        &self.start
    }

    /// Whether this seat wins from the start, with best play.
    pub fn had_the_winning_seat(&self) -> bool {
        self.had_the_winning_seat
    }

    /// The first move by which this seat threw a win away.
    pub fn slip(&self) -> Option<&Slip<AnyMove>> {
        self.slip.as_ref().map(|(slip, _)| slip)
    }

    /// The position before that move.
    pub fn before_slip(&self) -> Option<&PublicView> {
        self.slip.as_ref().map(|(_, before)| before)
    }

    /// How the game is won.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}

/// How to win a counting game, as far as a person can keep it in mind. A later release may know a
/// better pattern for the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Land on the winning positions.
    #[non_exhaustive]
    Counts {
        /// The first few that play can reach, ascending.
        first: Vec<u64>,
        /// Whether there may be more.
        more: bool,
        /// With a range of steps: what a move and the right reply always add up to.
        pair: Option<u64>,
    },
    /// Nim: write the heaps in binary, and leave an even number of each power of two.
    #[non_exhaustive]
    Balance {
        /// In misère play, leave an odd number of heaps once none holds more than one.
        misere: bool,
    },
    /// Fibonacci nim: say the smallest part of Zeckendorf's representation of what is left.
    Fibonacci,
    /// No short rule is known, so all that can be said is how to begin.
    #[non_exhaustive]
    Opening {
        /// The first move that wins from the start, or `None` if none does.
        best: Option<AnyMove>,
    },
}
