use super::{Cache, GrundyValues, NimSum, Review, Solvable};
use crate::counting::games::{Sum, SumMove, SumMoves};
use crate::vocabulary::{AnalysisError, Budget, BudgetError, Meter, Player};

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
    pub(crate) fn to_cache(&self) -> Cache<Sum> {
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
