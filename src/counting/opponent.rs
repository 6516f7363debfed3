//! The opponent for the plain game, and how a computer chooses its move in any counting game for two.

use super::solver::{Cache, Solvable};
use super::{CustomGame, Level, Rules, View};
use crate::{Bot, Budget, BudgetError, Dice, Game};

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
pub struct Opponent(CachedOpponent<CustomGame>);

impl Opponent {
    /// An opponent for these rules, which are solved within the default budget.
    ///
    /// # Errors
    ///
    /// The rules lie past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(rules: &Rules, level: Level) -> Result<Self, BudgetError> {
        CachedOpponent::new(&CustomGame::new(rules.clone()), level).map(Self)
    }

    /// The step to play, or `None` if it is not this player's turn or the opponent has solved
    /// other rules than the view's.
    pub fn choose(&self, view: &View, dice: &mut Dice) -> Option<u64> {
        let game = view.to_game();
        if self.0.cache.has_other_rules(&game) || view.turn() != Some(view.player()) {
            return None;
        }
        self.0.choose(&game, dice)
    }
}

impl<G: Game<View = View, Move = u64>> Bot<G> for Opponent {
    fn choose(&self, view: &View, dice: &mut Dice) -> Option<u64> {
        self.choose(view, dice)
    }
}

/// The one implementation of [`Opponent`] and of the opponents for a variant and for a sum.
#[derive(Clone, Debug)]
pub(super) struct CachedOpponent<G: Solvable> {
    level: Level,
    cache: Cache<G>,
}

impl<G: Solvable> CachedOpponent<G> {
    /// Solves the game within the default budget, unless the level solves nothing.
    pub(super) fn new(game: &G, level: Level) -> Result<Self, BudgetError> {
        let mut cache = Cache::default();
        if level.solves() {
            cache.optimal_move(game, &mut Budget::new().meter())?;
        }
        Ok(Self { level, cache })
    }

    /// Chooses within the default budget, and at random in a position past that. An opponent may be
    /// shared between threads, so whatever has to be solved anew goes into a copy of its cache.
    pub(super) fn choose(&self, game: &G, dice: &mut Dice) -> Option<G::Move> {
        let optimal_move = || {
            let meter = &mut Budget::new().meter();
            match self.cache.known_move(game, meter)? {
                Some(known) => Ok(known),
                None => self.cache.clone().optimal_move(game, meter),
            }
        };
        decide(game, self.level, dice, optimal_move).unwrap_or_else(|_| game.random_move(dice))
    }
}

/// A winning move if there is one and the level sees it this time, and otherwise a random move. The
/// optimal move is the smallest, but nobody would play on when they can win at once.
#[inline]
pub(crate) fn decide<G: Solvable>(
    game: &G,
    level: Level,
    dice: &mut Dice,
    optimal_move: impl FnOnce() -> Result<Option<G::Move>, BudgetError>,
) -> Result<Option<G::Move>, BudgetError> {
    let sees_a_win = level.solves() && (game.is_near_the_end() || level.looks_far(dice));
    if sees_a_win {
        if let Some(best) = optimal_move()? {
            return Ok(game.finishing_move().or(Some(best)));
        }
    }
    Ok(game.random_move(dice))
}
