use super::{Sum, SumMove, SumMoves};
use crate::counting::Convention;
use crate::counting::solver::{Cache, GrundyValues, Review, Solvable};
use crate::{AnalysisError, Budget, BudgetError, Meter, Moves, Player};

/// Best play from one position of a [`Sum`], from [`Budget::solve_sum`].
///
/// ```
/// use tally_games::counting::{Solver, Sum, SumMove};
///
/// let solution = Solver::new().solve_sum(&Sum::new("1-3".parse()?, [4, 1])?)?;
/// assert_eq!(solution.grundy_value(), 1);
/// assert!(solution.winning_moves().eq([SumMove::new(0, 3), SumMove::new(1, 1)]));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SumSolution {
    sum: Sum,
    values: GrundyValues,
    nim_sum: NimSum,
}

impl SumSolution {
    /// Solves `sum`, unless `cache` already covers it.
    pub(crate) fn new(
        sum: &Sum,
        mut cache: Cache<Sum>,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        cache.answer(sum, meter, |values, meter| {
            let Some(nim_sum) = sum.value(values, meter)? else { return Ok(None) };
            // Listing the winning moves cannot fail, so it is paid for now.
            if sum.mover_wins(nim_sum) {
                meter.spend(sum.open_heaps().map(|(_, left)| values.work_for_moves(left)).sum())?;
            }
            Ok(Some(Self { sum: sum.clone(), values: values.clone(), nim_sum }))
        })
    }

    /// A cache that starts with what is solved here.
    fn to_cache(&self) -> Cache<Sum> {
        Cache::holding(&self.sum, self.values.clone())
    }

    /// The position that was solved.
    pub fn sum(&self) -> &Sum {
        &self.sum
    }

    /// Best play from another position. One that comes later in the same game needs no search,
    /// and any other is left to `solver`.
    ///
    /// # Errors
    ///
    /// The answer lies past the budget, or the solver was stopped.
    pub fn follow(&self, sum: &Sum, solver: &Budget) -> Result<Self, BudgetError> {
        Self::new(sum, self.to_cache(), &mut solver.meter())
    }

    /// The exclusive or of the heaps' Grundy values, which is the sum's own in normal play.
    ///
    /// The mover loses when it is 0. In misère play with no heap's value above 1, the mover loses
    /// when it is 1 instead. That holds for every subtraction game (Gurvich, 2012).
    pub fn grundy_value(&self) -> u64 {
        self.nim_sum.exclusive_or
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        if self.mover_wins() { self.sum.mover } else { self.sum.mover.other() }
    }

    fn mover_wins(&self) -> bool {
        self.sum.mover_wins(self.nim_sum)
    }

    /// Every move that keeps a forced win, by heap and then by step.
    pub fn winning_moves(&self) -> impl Iterator<Item = SumMove> {
        // A lost sum has no winning move, so none of its heaps need be searched.
        let to_search = if self.mover_wins() { usize::MAX } else { 0 };
        let heaps = self.sum.open_heaps().take(to_search);
        let steps = |left| self.nim_sum.winning_steps(left, &self.values, self.sum.convention());
        SumMoves::new(heaps.map(move |(heap, left)| (heap, steps(left))))
    }

    /// The first winning move, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<SumMove> {
        self.winning_moves().next()
    }

    /// Goes over the moves played from this position.
    ///
    /// # Errors
    ///
    /// An illegal move, or a review that lies past the default budget.
    ///
    /// ```
    /// use tally_games::counting::{Solver, Sum, SumMove};
    ///
    /// let review = Solver::new().solve_sum(&Sum::nim([3, 4, 5])?)?.review([SumMove::new(2, 5)])?;
    /// assert_eq!(review.first_slip().unwrap().better(), SumMove::new(0, 2));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn review(
        &self,
        moves: impl IntoIterator<Item = SumMove>,
    ) -> Result<Review<SumMove>, AnalysisError> {
        self.to_cache().review(&self.sum, moves, &mut Budget::new().meter())
    }
}

// Who wins a sum, from the Grundy values of its heaps.
//
// The mover loses exactly when the exclusive or of the values is 0. In misère play with no value
// above 1, the mover loses when it is 1 instead. That holds for every subtraction game (Gurvich,
// 2012).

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
    pub fn with(self, value: u64) -> Self {
        Self { exclusive_or: self.exclusive_or ^ value, large: self.large + usize::from(value > 1) }
    }

    /// These heaps, less one of this value.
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

    fn losing_exclusive_or(self, convention: Convention) -> u64 {
        u64::from(self.large == 0 && convention.stuck_player_wins())
    }
}
