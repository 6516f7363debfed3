use crate::counting::analysis::budget::BudgetError;
use crate::counting::analysis::solution::Solution;
use crate::counting::analysis::solver::Solver;
use crate::counting::bots::level::Level;
use crate::counting::games::view::View;
use crate::counting::rules::rules::Rules;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::{Bot, Game};

/// A computer player for the counting games.
///
/// ```
/// use tally_games::counting::{Level, Opponent};
/// use tally_games::{Dice, Grab50, Player};
///
/// let game = Grab50::new();
/// let opponent = Opponent::new(game.rules(), Level::Perfect)?;
/// assert_eq!(opponent.choose(&game.view(Player::First), &mut Dice::new(7)), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    solution: Option<Solution>,
}

impl Opponent {
    /// An opponent for these rules, which are solved within the default budget.
    ///
    /// # Errors
    ///
    /// The rules lie past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(rules: &Rules, level: Level) -> Result<Self, BudgetError> {
        let solution = level.solves().then(|| Solver::new().solve(rules));
        Ok(Self { level, solution: solution.transpose()? })
    }

    /// An opponent for rules that are already solved.
    pub fn from_solution(solution: Solution, level: Level) -> Self {
        Self { level, solution: level.solves().then_some(solution) }
    }

    /// The step to play, or `None` if it is not this player's turn or the opponent has solved
    /// other rules than the view's.
    pub fn choose(&self, view: &View, dice: &mut Dice) -> Option<u64> {
        let legal = view.legal_moves();
        let (left, reach) = (view.rules().left(view.count()), view.rules().steps().largest());
        let best = match &self.solution {
            Some(solution) if solution.rules() != view.rules() || legal.remaining() == 0 => {
                return None;
            }
            Some(solution) if self.level.sees_a_win(left, reach, dice) => {
                solution.optimal_move(view.count())
            }
            _ => None,
        };
        best.or_else(|| legal.pick(dice))
    }
}

impl<G: Game<View = View, Move = u64>> Bot<G> for Opponent {
    fn choose(&self, view: &View, dice: &mut Dice) -> Option<u64> {
        self.choose(view, dice)
    }
}
