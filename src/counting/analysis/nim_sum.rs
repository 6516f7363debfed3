//! Who wins a sum, from the Grundy values of its heaps.
//!
//! The mover loses exactly when the exclusive or of the values is 0. In misère play with no value
//! above 1, the mover loses when it is 1 instead. That holds for every subtraction game (Gurvich,
//! 2012).

use super::GrundyValues;
use crate::counting::games::{Sum, SumMove};
use crate::counting::rules::Convention;
use crate::vocabulary::Moves;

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

    /// These heaps, less one of this value.
    #[inline]
    fn without(self, value: u64) -> Self {
        let large = self.large - usize::from(value > 1);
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

    /// The steps that leave the other player lost, from one of the heaps, which has `left` in it.
    pub fn winning_steps(self, left: u64, values: &GrundyValues, convention: Convention) -> Moves {
        // If none of the other values is above 1, the wanted one is not either. So the others alone
        // decide which exclusive or loses after the move.
        let others = self.without(values.at(left));
        values.moves_to(left, others.exclusive_or ^ others.losing_exclusive_or(convention))
    }

    #[inline]
    fn losing_exclusive_or(self, convention: Convention) -> u64 {
        u64::from(self.large == 0 && convention.stuck_player_wins())
    }
}
