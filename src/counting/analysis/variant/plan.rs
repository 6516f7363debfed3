//! Chooses how to solve a variant. The choice does no work that the budget need pay for.

use super::{Terms, WinningSteps};
use crate::counting::games::VariantGame;
use crate::counting::rules::{Finish, Shape, Span, VariantRules};
use crate::vocabulary::Meter;

/// A game of no more moves than this is searched if its numbers are too large for a table.
const SHORT_GAME: u64 = 1000;

/// The cheapest way that is exact for a game.
pub(super) enum Plan {
    /// No variant can matter.
    Plain,
    /// The steps are this range, and only the finish differs from the plain game.
    RangeFinish(Span),
    /// The only variant is this growth, and any number may be taken.
    Growth(u64),
    /// Every game has this many moves.
    FixedLength(u64),
    /// A position is no more than the count, the mover and the last move.
    Table,
    /// Uses are limited, or the game is a few moves on numbers too large for a table.
    GridOrSearch,
}

impl Plan {
    pub fn choose(game: &VariantGame, meter: &Meter) -> Self {
        let rules = game.rules();
        if rules.uses_bind() {
            return match rules.fixed_length() {
                Some(moves) => Self::FixedLength(moves),
                None => Self::GridOrSearch,
            };
        }
        if only_the_count_matters(rules) {
            match (&rules.base().steps().0, rules.finish()) {
                (Shape::Span(_), Finish::Exact) => return Self::Plain,
                (Shape::Span(span), Finish::Overshoot | Finish::Short) => {
                    return Self::RangeFinish(*span);
                }
                (Shape::List(_), Finish::Exact) if suits_the_plain_solver(game, meter) => {
                    return Self::Plain;
                }
                (Shape::List(_), _) => {}
            }
        }
        match Terms::growth_of(game) {
            Some(growth) => Self::Growth(growth),
            None => Self::table_or_search(game, meter),
        }
    }

    /// For a game without limited uses that no closed form settles.
    pub fn table_or_search(game: &VariantGame, meter: &Meter) -> Self {
        if is_short(game) && WinningSteps::foresee(game, meter).is_err() {
            Self::GridOrSearch
        } else {
            Self::Table
        }
    }
}

/// Whether the count alone settles which moves are legal.
fn only_the_count_matters(rules: &VariantRules) -> bool {
    !rules.last_move_binds() && !rules.uses_bind() && rules.is_impartial()
}

/// The plain solver needs a table at least as long as the largest step that fits. If the budget
/// cannot pay for that, a short game is better searched.
fn suits_the_plain_solver(game: &VariantGame, meter: &Meter) -> bool {
    let base = game.rules().base();
    let fitting = base.steps().up_to(base.target());
    let Some(largest) = fitting.clone().next_back() else { return true };
    // The steps that fit may be a range, which needs no table.
    let is_a_range = largest - base.steps().smallest() + 1 == fitting.remaining();
    is_a_range || meter.foresee(largest, 0).is_ok() || !is_short(game)
}

fn is_short(game: &VariantGame) -> bool {
    game.left() / game.rules().smallest_step() <= SHORT_GAME
}
