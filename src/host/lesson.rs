use alloc::vec::Vec;

use super::landings::Landings;
use super::named::fibonacci_nim;
use super::{AnyMove, PublicView};
use crate::counting::solver::Cache;
use crate::counting::{Convention, CustomGame, Slip, Sum, VariantRules};
use crate::{BudgetError, Meter};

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

impl Pattern {
    /// The counts to land on from the start of a plain game, if there are any.
    pub(super) fn of_counts(
        game: &CustomGame,
        cache: &mut Cache<CustomGame>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, BudgetError> {
        /// Enough counts to show how they go on.
        const SHOWN: usize = 6;
        let landings = cache.answer(game, meter, |outcomes, meter| {
            Landings::find(game, outcomes, SHOWN, meter).map(Some)
        })?;
        if landings.counts.is_empty() {
            return Ok(None);
        }
        let steps = game.rules().steps();
        let is_a_range = steps.iter().ranges().nth(1).is_none();
        let pair = steps.smallest().checked_add(steps.largest());
        // Counts near the target may all win at once, with no room for a pair of moves after them.
        let pair = pair.filter(|&pair| is_a_range && pair <= game.rules().left(landings.counts[0]));
        Ok(Some(Self::Counts { first: landings.counts, more: !landings.is_complete, pair }))
    }

    /// The pattern of a variant that is Fibonacci nim.
    pub(super) fn of_a_variant(rules: &VariantRules) -> Option<Self> {
        let target = rules.base().target();
        let is_fibonacci_nim = target > 1 && fibonacci_nim(target).build().as_ref() == Ok(rules);
        is_fibonacci_nim.then_some(Self::Fibonacci)
    }

    /// The pattern of a sum that is Nim.
    pub(super) fn of_heaps(sum: &Sum) -> Option<Self> {
        let largest = sum.heaps().iter().copied().fold(1, u64::max);
        let takes_any_number = sum.steps().up_to(largest).remaining() == largest;
        takes_any_number.then_some(Self::Balance { misere: sum.convention() == Convention::Misere })
    }
}
