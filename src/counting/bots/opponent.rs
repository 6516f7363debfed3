use super::Level;
use crate::counting::analysis::{Solution, Solver, SumSolution, VariantSolution};
use crate::counting::games::{Sum, SumMove, VariantGame, VariantView, View};
use crate::counting::rules::Rules;
use crate::vocabulary::{Bot, BudgetError, Dice, Game};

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
