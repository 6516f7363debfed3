use core::fmt;

use super::winning_steps;
use crate::counting::solver::{Cache, Review};
use crate::counting::variant::VariantGame;
use crate::{AnalysisError, Budget, BudgetError, Meter, Moves, Player};

/// Best play from one position of a [`VariantGame`], from [`Budget::solve_variant`].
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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct VariantSolution {
    game: VariantGame,
    winning: Moves,
    cache: Cache<VariantGame>,
}

impl VariantSolution {
    /// Solves `game`, unless `cache` already covers it.
    pub(crate) fn new(
        game: &VariantGame,
        mut cache: Cache<VariantGame>,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let winning = cache
            .answer(game, meter, |method, meter| winning_steps(game, method.as_deref(), meter))?;
        Ok(Self { game: game.clone(), winning, cache })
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
    /// The answer lies past the budget, or the solver was stopped.
    pub fn follow(&self, game: &VariantGame, solver: &Budget) -> Result<Self, BudgetError> {
        Self::new(game, self.cache.clone(), &mut solver.meter())
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        let mover = self.game.position.mover;
        match self.game.winner() {
            Some(winner) => winner,
            None if self.winning.remaining() > 0 => mover,
            None => mover.other(),
        }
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
    /// [`follow`](Self::follow), and its budget is for the whole review.
    ///
    /// # Errors
    ///
    /// An illegal step, or a review that lies past the budget or was stopped.
    ///
    /// ```
    /// use tally_games::counting::{Rules, Solver, VariantGame, VariantRules};
    ///
    /// let base = Rules::builder().target(20).steps("1-19".parse()?).build()?;
    /// let start = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
    /// let review = Solver::new().solve_variant(&start)?.review([7, 13], &Solver::new())?;
    /// assert_eq!(review.first_slip().unwrap().better(), 2);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn review(
        &self,
        steps: impl IntoIterator<Item = u64>,
        solver: &Budget,
    ) -> Result<Review, AnalysisError> {
        self.cache.clone().review(&self.game, steps, &mut solver.meter())
    }
}

impl fmt::Debug for VariantSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VariantSolution").field("game", &self.game).finish_non_exhaustive()
    }
}
