use crate::counting::analysis::budget::BudgetError;
use crate::counting::analysis::solver::Solver;
use crate::counting::analysis::variant::solution::VariantSolution;
use crate::counting::bots::level::Level;
use crate::counting::games::variant::VariantGame;
use crate::counting::games::variant_view::VariantView;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::Bot;

/// A computer player for a [`VariantGame`].
///
/// ```
/// use tally_games::counting::{Level, Rules, VariantGame, VariantOpponent, VariantRules};
/// use tally_games::{Dice, Player};
///
/// let base = Rules::builder().target(20).steps("1-19".parse()?).build()?;
/// let game = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
/// let opponent = VariantOpponent::new(&game, Level::Perfect)?;
/// assert_eq!(opponent.choose(&game.view(Player::First), &mut Dice::new(7)), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantOpponent {
    level: Level,
    solution: Option<VariantSolution>,
}

impl VariantOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(game: &VariantGame, level: Level) -> Result<Self, BudgetError> {
        let solution = level.solves().then(|| Solver::new().solve_variant(game));
        Ok(Self { level, solution: solution.transpose()? })
    }

    /// An opponent for play from a position that is already solved.
    pub fn from_solution(solution: VariantSolution, level: Level) -> Self {
        Self { level, solution: level.solves().then_some(solution) }
    }

    /// The step to play, or `None` if it is not this player's turn.
    ///
    /// It [follows](VariantSolution::follow) its solution within the default budget, and sees no
    /// win in a position past that.
    pub fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        let (game, any) = (view.game(), view.legal_moves().pick(dice)?);
        let (rules, steps) = (game.rules(), game.rules().steps(view.player()));
        // With growth the first move may be any size, which says nothing of how near the end is.
        let most = rules.limits(view.player(), game.last.or(Some(steps.smallest()))).most;
        let sees = self.level.sees_a_win(game.left(), steps.largest().min(most), dice);
        let solution = self.solution.as_ref().filter(|_| sees);
        solution.and_then(|it| it.follow(game, &Solver::new()).ok()?.optimal_move()).or(Some(any))
    }
}

impl Bot<VariantGame> for VariantOpponent {
    fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        self.choose(view, dice)
    }
}
