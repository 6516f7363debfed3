//! How a computer chooses its move in any counting game for two.

use super::Level;
use crate::counting::analysis::{Cache, Solvable};
use crate::vocabulary::{BudgetError, Dice, Meter};

/// The move for whoever is next, or `None` once the game is over.
///
/// A beginner solves nothing, and never fails. Any other level fails in a game that lies past the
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
