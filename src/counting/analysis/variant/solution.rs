use alloc::sync::Arc;
use core::fmt;

use super::Method;
use crate::counting::analysis::{Review, ReviewError, Slip, Solver};
use crate::counting::games::VariantGame;
use crate::counting::rules::{Convention, Moves};
use crate::vocabulary::{BudgetError, Meter, Player};

/// Best play from one position of a [`VariantGame`], from [`Solver::solve_variant`].
///
/// It is cheap to clone, and can [`follow`](Self::follow) the game as it goes on.
///
/// ```
/// use tally_games::Player;
/// use tally_games::counting::{Rules, Solver, VariantGame, VariantRules};
///
/// let base = Rules::builder().target(31).steps("1-6".parse()?).build()?;
/// let mut game = VariantGame::new(VariantRules::builder(base).uses(4).build()?);
/// let solution = Solver::new().solve_variant(&game)?;
/// assert!(solution.winning_moves().eq([1, 2, 5]));
///
/// game.play(3)?;
/// assert_eq!(solution.follow(&game, &Solver::new())?.predicted_winner(), Player::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct VariantSolution {
    game: VariantGame,
    winning: Moves,
    /// A game that was over when it was solved has none.
    method: Option<Arc<Method>>,
}

impl Solver {
    /// Finds who wins a variant as it stands, and how.
    ///
    /// Without limited uses it tabulates as [`solve`](Self::solve) does, so any target is answered
    /// once a period is proven. Growth on steps from 1 to about the target has a closed form.
    /// Limited uses are searched.
    ///
    /// # Errors
    ///
    /// The answer lies past the budget. The game can still be played.
    ///
    /// ```
    /// use tally_games::counting::{Rules, Solver, Steps, VariantGame, VariantRules};
    ///
    /// let target = 10_u64.pow(18);
    /// let base = Rules::builder().target(target).steps(Steps::range(1..=target - 1)?).build()?;
    /// let fibonacci_nim = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
    /// assert!(Solver::new().solve_variant(&fibonacci_nim)?.optimal_move().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_variant(&self, game: &VariantGame) -> Result<VariantSolution, BudgetError> {
        let meter = &mut self.meter();
        let method = game.turn().map(|_| Method::solve(game, meter)).transpose()?.map(Arc::new);
        // What was worked out for a position covers it, so this error is never met.
        VariantSolution::new(game, method, meter)?
            .ok_or(BudgetError::Work { budget: self.unspent.work_budget })
    }

    /// Finds the Grundy value of a variant as it stands. There is none in misère play, or when the
    /// players' steps differ. It can take far more work than finding who wins.
    ///
    /// # Errors
    ///
    /// The answer lies past the budget.
    pub fn variant_grundy_value(&self, game: &VariantGame) -> Result<Option<u64>, BudgetError> {
        let rules = game.rules();
        let value = || game.turn().map_or(Ok(0), |_| Method::grundy_value(game, &mut self.meter()));
        let is_defined = rules.is_impartial() && rules.base.convention() == Convention::Normal;
        is_defined.then(value).transpose()
    }
}

impl VariantSolution {
    fn new(
        game: &VariantGame,
        method: Option<Arc<Method>>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, BudgetError> {
        let winning = match (game.turn(), &method) {
            (Some(_), Some(method)) => method.winning_moves(game, meter)?,
            (Some(_), None) => None,
            (None, _) => Some(Moves::NONE),
        };
        Ok(winning.map(|winning| Self { game: game.clone(), winning, method }))
    }

    /// The position that was solved.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Best play from another position, from what is already worked out if that is enough, and
    /// otherwise from `solver`.
    ///
    /// A later position of the same game is looked up, unless the game was too large for a table.
    /// It was then searched only as far as was needed, and may be searched again.
    ///
    /// # Errors
    ///
    /// The position must be solved anew, and lies past the budget.
    pub fn follow(&self, game: &VariantGame, solver: &Solver) -> Result<Self, BudgetError> {
        let method = self.method.clone().filter(|_| game.rules() == self.game.rules());
        Self::new(game, method, &mut solver.meter())?.map_or_else(|| solver.solve_variant(game), Ok)
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        let mover = self.game.position.mover;
        self.game.winner().unwrap_or(if self.winning.remaining() > 0 {
            mover
        } else {
            mover.other()
        })
    }

    /// Every step that keeps a forced win, ascending.
    pub fn winning_moves(&self) -> Moves {
        self.winning.clone()
    }

    /// The smallest winning step, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<u64> {
        self.winning_moves().next()
    }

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

impl fmt::Debug for VariantSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VariantSolution").field("game", &self.game).finish_non_exhaustive()
    }
}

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
