use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::{AnyMove, Words};
use crate::counting::{Moves, Sum};

/// What a seat may do now, apart from resigning. It prints as a short phrase, such as "1 to 3" or
/// "hit or stand", however many moves there are.
///
/// ```
/// use tally_games::AnyGame;
///
/// let choices = AnyGame::start("bachet", 0, 2)?.choices();
/// assert_eq!((choices.to_string().as_str(), choices.iter().count()), ("1 to 10", 10));
/// assert!(choices.steps().ranges().eq([1..=10]));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    steps: Moves,
    sum: Option<Sum>,
    stakes: Option<RangeInclusive<u64>>,
    others: Vec<AnyMove>,
}

impl Choices {
    pub(super) const NONE: Self =
        Self { steps: Moves::NONE, sum: None, stakes: None, others: Vec::new() };

    pub(super) fn of_steps(steps: Moves) -> Self {
        Self { steps, ..Self::NONE }
    }

    pub(super) fn of_heaps(sum: Sum) -> Self {
        Self { sum: Some(sum), ..Self::NONE }
    }

    pub(super) fn of_a_hand(moves: impl IntoIterator<Item = AnyMove>) -> Self {
        Self { others: moves.into_iter().collect(), ..Self::NONE }
    }

    /// There are no stakes if the range is empty.
    pub(super) fn of_stakes(stakes: RangeInclusive<u64>, others: &[AnyMove]) -> Self {
        let stakes = if stakes.is_empty() { None } else { Some(stakes) };
        Self { stakes, others: others.into(), ..Self::NONE }
    }

    /// The moves, in order. There may be 10^18 of them, so take only as many as you need.
    pub fn iter(&self) -> impl Iterator<Item = AnyMove> + Send + Sync {
        let steps = self.steps().map(AnyMove::Step);
        let takes = self.sum.iter().flat_map(Sum::legal_moves).map(AnyMove::Take);
        let stakes = self.stakes().into_iter().flatten().map(AnyMove::Stake);
        steps.chain(takes).chain(stakes).chain(self.others())
    }

    /// How many numbers may be said, in a game on one count. In any other there are none.
    pub fn steps(&self) -> Moves {
        self.steps.clone()
    }

    /// The heaps, in a sum. Any of its steps may be taken from a heap that is large enough.
    pub fn heaps(&self) -> Option<&Sum> {
        self.sum.as_ref()
    }

    /// The stakes, if one is to be named.
    pub fn stakes(&self) -> Option<RangeInclusive<u64>> {
        self.stakes.clone()
    }

    /// The moves that have no number, such as hitting and standing.
    pub fn others(&self) -> impl ExactSizeIterator<Item = AnyMove> + use<> {
        self.others.clone().into_iter()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::PLAIN_ENGLISH.choices(self))
    }
}
