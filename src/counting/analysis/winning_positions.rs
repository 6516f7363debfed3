use core::fmt;
use core::ops::Range;

use crate::counting::analysis::outcomes::Outcomes;
use crate::counting::rules::indexed::indexed_iterator;

/// The counts in `1..=target` that win for whoever has just said them, ascending.
///
/// Books call them P-positions. The iterator is lazy and borrows nothing, and what `nth` costs
/// does not depend on how far it skips.
///
/// ```
/// use tally_games::CountingGame;
///
/// let mut positions = CountingGame::<{ u64::MAX }, 2>::new().winning_positions();
/// assert_eq!(positions.nth(999_999), Some(3_000_000));
/// assert_eq!(positions.next_back(), Some(u64::MAX));
/// ```
#[derive(Clone)]
pub struct WinningPositions {
    places: Range<u64>,
    total: u64,
    target: u64,
    outcomes: Outcomes,
}

impl WinningPositions {
    pub(crate) fn new(outcomes: Outcomes, target: u64) -> Self {
        let total = outcomes.losses_below(target);
        Self { places: 0..total, total, target, outcomes }
    }

    fn at(&self, place: u64) -> u64 {
        self.target - self.outcomes.nth_loss(self.total - 1 - place)
    }
}

indexed_iterator!(WinningPositions);

impl fmt::Debug for WinningPositions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WinningPositions");
        fields.field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
