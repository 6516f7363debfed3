//! The opponents for two players, and how a computer chooses its move in any counting game for two.

use super::Level;
use crate::counting::analysis::{Cache, Solution, Solvable};
use crate::counting::games::{Sum, SumMove, VariantGame, VariantView, View};
use crate::counting::rules::Rules;
use crate::vocabulary::{Bot, Budget, BudgetError, Dice, Game, Meter};

/// A computer player for the counting games.
///
/// ```
/// use tally_games::counting::{Level, Opponent};
/// use tally_games::{Dice, Grab50, Player};
///
/// let game = Grab50::new();
/// let opponent = Opponent::new(game.rules(), Level::Perfect)?;
/// assert_eq!(opponent.choose(&game.view(Player::First), &mut Dice::new(7)), Some(2));
/// # Ok::<(), tally_games::Error>(())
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
        if !level.solves() {
            return Ok(Self { level, solution: None });
        }
        Ok(Self { level, solution: Some(Budget::new().solve(rules)?) })
    }

    /// The step to play, or `None` if it is not this player's turn or the opponent has solved
    /// other rules than the view's.
    pub fn choose(&self, view: &View, dice: &mut Dice) -> Option<u64> {
        let has_other_rules = self.solution.as_ref().is_some_and(|it| it.rules() != view.rules());
        if has_other_rules || view.turn() != Some(view.player()) {
            return None;
        }
        let optimal_move =
            || Ok(self.solution.as_ref().and_then(|it| it.optimal_move(view.count())));
        decide(&view.to_game(), self.level, dice, optimal_move).ok()?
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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantOpponent {
    level: Level,
    cache: Cache<VariantGame>,
}

impl VariantOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(game: &VariantGame, level: Level) -> Result<Self, BudgetError> {
        if !level.solves() {
            return Ok(Self { level, cache: Cache::default() });
        }
        Ok(Self { level, cache: Budget::new().solve_variant(game)?.cache })
    }

    /// The step to play, or `None` if it is not this player's turn.
    ///
    /// It [follows](crate::counting::VariantSolution::follow) its solution within the default
    /// budget, and sees no win in a position past that.
    pub fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        if view.game().turn() != Some(view.player()) {
            return None;
        }
        choose_by_following(view.game(), self.level, &self.cache, dice)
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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SumOpponent {
    level: Level,
    cache: Cache<Sum>,
}

impl SumOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(sum: &Sum, level: Level) -> Result<Self, BudgetError> {
        if !level.solves() {
            return Ok(Self { level, cache: Cache::default() });
        }
        Ok(Self { level, cache: Budget::new().solve_sum(sum)?.to_cache() })
    }

    /// The move to play for whoever is next, or `None` once the game is over.
    ///
    /// It [follows](crate::counting::SumSolution::follow) its solution within the default budget,
    /// and sees no win in a position past that.
    pub fn choose(&self, sum: &Sum, dice: &mut Dice) -> Option<SumMove> {
        choose_by_following(sum, self.level, &self.cache, dice)
    }
}

impl Bot<Sum> for SumOpponent {
    fn choose(&self, view: &Sum, dice: &mut Dice) -> Option<SumMove> {
        self.choose(view, dice)
    }
}

/// Chooses within the default budget, and at random in a position past that. An opponent may be
/// shared between threads, so whatever has to be solved anew goes into a copy of its cache.
fn choose_by_following<G: Solvable>(
    game: &G,
    level: Level,
    cache: &Cache<G>,
    dice: &mut Dice,
) -> Option<G::Move> {
    let optimal_move = || cache.clone().optimal_move(game, &mut Budget::new().meter());
    decide(game, level, dice, optimal_move).unwrap_or_else(|_| game.random_move(dice))
}

/// The move for whoever is next, or `None` once the game is over.
///
/// A beginner and a casual player never fail. A higher level fails in a game that lies past the
/// budget, even on a move for which it would not have looked for the win.
pub(crate) fn choose<G: Solvable>(
    game: &G,
    level: Level,
    cache: &mut Cache<G>,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<Option<G::Move>, BudgetError> {
    if !level.solves() || game.has_ended() {
        return Ok(game.random_move(dice));
    }
    if level == Level::Casual {
        return decide(game, level, dice, || Ok(cache.optimal_move(game, meter).unwrap_or(None)));
    }
    let value = cache.value(game, meter)?;
    decide(game, level, dice, || cache.optimal_move_given(game, value, meter))
}

/// The optimal move if there is one and the level sees it this time, and otherwise a random move.
#[inline]
pub(super) fn decide<G: Solvable>(
    game: &G,
    level: Level,
    dice: &mut Dice,
    optimal_move: impl FnOnce() -> Result<Option<G::Move>, BudgetError>,
) -> Result<Option<G::Move>, BudgetError> {
    let sees_a_win = level.solves() && (game.is_near_the_end() || level.looks_far(dice));
    if sees_a_win {
        if let Some(best) = optimal_move()? {
            return Ok(Some(best));
        }
    }
    Ok(game.random_move(dice))
}
