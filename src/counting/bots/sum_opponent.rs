use crate::counting::analysis::budget::BudgetError;
use crate::counting::analysis::solver::Solver;
use crate::counting::analysis::sum_solution::SumSolution;
use crate::counting::bots::level::Level;
use crate::counting::games::sum::Sum;
use crate::counting::games::sum_move::SumMove;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::Bot;

/// A computer player for a [`Sum`], such as Nim.
///
/// ```
/// use tally_games::Dice;
/// use tally_games::counting::{Level, Sum, SumMove, SumOpponent};
///
/// let nim = Sum::nim([3, 4, 5])?;
/// let opponent = SumOpponent::new(&nim, Level::Perfect)?;
/// assert_eq!(opponent.choose(&nim, &mut Dice::new(7)), Some(SumMove::new(0, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SumOpponent {
    level: Level,
    solution: Option<SumSolution>,
}

impl SumOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(sum: &Sum, level: Level) -> Result<Self, BudgetError> {
        let solution = level.solves().then(|| Solver::new().solve_sum(sum));
        Ok(Self { level, solution: solution.transpose()? })
    }

    /// An opponent for play from a position that is already solved.
    pub fn from_solution(solution: SumSolution, level: Level) -> Self {
        Self { level, solution: level.solves().then_some(solution) }
    }

    /// The move to play for whoever is next, or `None` once the game is over.
    ///
    /// It [follows](SumSolution::follow) its solution within the default budget, and sees no win
    /// in a position past that.
    pub fn choose(&self, sum: &Sum, dice: &mut Dice) -> Option<SumMove> {
        let heaps = sum.open_heaps().count();
        let (heap, size) = sum.open_heaps().nth(dice.below(heaps as u64) as usize)?;
        let any = SumMove::new(heap, sum.steps().up_to(size).pick(dice)?);
        let left = sum.open_heaps().fold(0_u64, |all, (_, left)| all.saturating_add(left));
        // In Nim any heap is within one step, so it is the number of heaps that makes it hard.
        let reach = if heaps <= 2 { sum.steps().largest() } else { 0 };
        let solution = self.solution.as_ref().filter(|_| self.level.sees_a_win(left, reach, dice));
        solution.and_then(|it| it.follow(sum, &Solver::new()).ok()?.optimal_move()).or(Some(any))
    }
}

impl Bot<Sum> for SumOpponent {
    fn choose(&self, view: &Sum, dice: &mut Dice) -> Option<SumMove> {
        self.choose(view, dice)
    }
}
