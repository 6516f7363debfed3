use crate::counting::analysis::budget::BudgetError;
use crate::counting::analysis::review::{Review, ReviewError, Slip};
use crate::counting::analysis::solver::Solver;
use crate::counting::analysis::variant::solution::VariantSolution;

/// Why [`VariantSolution::review`] failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantReviewError {
    /// A step was illegal.
    #[error(transparent)]
    Illegal(#[from] ReviewError),
    /// A position had to be searched, and lay past the budget.
    #[error(transparent)]
    Budget(#[from] BudgetError),
}

impl VariantSolution {
    /// Goes over the steps played from this position. `solver` is used as by
    /// [`follow`](Self::follow).
    ///
    /// # Errors
    ///
    /// An illegal step, or a position that lies past the budget.
    ///
    /// ```
    /// use tally_games::counting::{Rules, Solver, VariantGame, VariantRules};
    ///
    /// let base = Rules::builder().target(20).steps("1-19".parse()?).build()?;
    /// let start = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
    /// let review = Solver::new().solve_variant(&start)?.review([7, 13], &Solver::new())?;
    /// assert!(review.first_slip().unwrap().winning_moves().eq([2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &self,
        steps: impl IntoIterator<Item = u64>,
        solver: &Solver,
    ) -> Result<Review, VariantReviewError> {
        let (mut review, mut before) = (Review::new(), self.clone());
        for (index, step) in steps.into_iter().enumerate() {
            let (mut game, from) = (before.game().clone(), before.game().position);
            game.play(step).map_err(|cause| ReviewError { index, cause })?;
            let after = before.follow(&game, solver)?;
            if after.predicted_winner() != before.predicted_winner() {
                let slip = Slip { index, from, step, winning: before.winning_moves() };
                review.note(from.mover, index, slip);
            }
            before = after;
        }
        Ok(review)
    }
}
