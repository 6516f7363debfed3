//! Who wins a sum, from the Grundy values of its heaps.
//!
//! The mover loses exactly when the exclusive or of the values is 0. In misère play with no value
//! above 1, the mover loses when it is 1 instead. That holds for every subtraction game (Gurvich,
//! 2012).

use super::GrundyValues;
use crate::counting::games::{Sum, SumMove};
use crate::counting::rules::Convention;

/// All that matters of some heaps' Grundy values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NimSum {
    pub exclusive_or: u64,
    /// How many of the values are above 1.
    large: usize,
}

impl NimSum {
    pub const EMPTY: Self = Self { exclusive_or: 0, large: 0 };

    /// These heaps, and one more of this value.
    #[inline]
    pub fn with(self, value: u64) -> Self {
        Self { exclusive_or: self.exclusive_or ^ value, large: self.large + usize::from(value > 1) }
    }

    /// These heaps, less one of this value. A search asks about positions that no heap is at, so
    /// there may be none such.
    #[inline]
    fn without(self, value: u64) -> Self {
        let large = self.large.saturating_sub(usize::from(value > 1));
        Self { exclusive_or: self.exclusive_or ^ value, large }
    }

    /// These heaps after the move `played`, which has just led from them to `sum`.
    pub fn after(self, played: SumMove, sum: &Sum, values: &GrundyValues) -> Self {
        let left = sum.heaps()[played.heap()];
        self.without(values.at(left + played.step())).with(values.at(left))
    }

    pub fn mover_wins(self, convention: Convention) -> bool {
        self.exclusive_or != self.losing_exclusive_or(convention)
    }

    /// The value to which a move must bring one of the heaps, whose value is `value`, in order to
    /// leave the other player lost.
    #[inline]
    pub fn winning_value(self, value: u64, convention: Convention) -> u64 {
        // If none of the other values is above 1, the answer is not either. So the others alone
        // decide which exclusive or loses after the move.
        let others = self.without(value);
        others.exclusive_or ^ others.losing_exclusive_or(convention)
    }

    #[inline]
    fn losing_exclusive_or(self, convention: Convention) -> u64 {
        u64::from(self.large == 0 && convention.stuck_player_wins())
    }
}
