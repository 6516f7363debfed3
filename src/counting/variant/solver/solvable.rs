//! What a review, a cache and an opponent need of a variant.

use alloc::sync::Arc;

use super::Method;
use crate::counting::solver::{Lookup, Solvable, is_within_three_moves};
use crate::counting::variant::{VariantGame, VariantRules};
use crate::{BudgetError, Dice, Meter, Moves, Player};

impl Solvable for VariantGame {
    type Rules = VariantRules;
    /// A game that was over when it was solved has no method.
    type Tables = Option<Arc<Method>>;
    /// Whether the mover wins.
    type Value = bool;

    fn rules(&self) -> &VariantRules {
        self.rules()
    }

    fn mover(&self) -> Player {
        self.position.mover
    }

    fn count(&self) -> u64 {
        self.position.count
    }

    fn random_move(&self, dice: &mut Dice) -> Option<u64> {
        self.legal_moves().pick(dice)
    }

    fn is_near_the_end(&self) -> bool {
        let steps = self.rules().steps(self.mover());
        // With growth the first move may be any size, which says nothing of how near the end is.
        let last = self.last_move().unwrap_or(steps.smallest());
        let most = self.rules().limits(self.mover(), Some(last)).most;
        is_within_three_moves(self.left(), steps.largest().min(most))
    }

    fn finishing_move(&self) -> Option<u64> {
        /// The largest steps leave the fewest replies. There may be 10^18 of them.
        const TRIED: usize = 32;
        self.legal_moves().rev().take(TRIED).find(|&step| {
            let mut after = self.clone();
            after.play(step).is_ok() && after.winner() == Some(self.mover())
        })
    }

    fn solve(&self, meter: &mut Meter) -> Result<Self::Tables, BudgetError> {
        if self.is_over() {
            return Ok(None);
        }
        Ok(Some(Arc::new(Method::solve(self, meter)?)))
    }

    fn value(&self, method: &Self::Tables, meter: &mut Meter) -> Lookup<bool> {
        match (self.winner(), method) {
            (Some(winner), _) => Ok(Some(winner == self.mover())),
            (None, Some(method)) => method.mover_wins(self, meter),
            (None, None) => Ok(None),
        }
    }

    fn mover_wins(&self, mover_wins: bool) -> bool {
        mover_wins
    }

    fn first_winning_move(&self, _: bool, method: &Self::Tables, meter: &mut Meter) -> Lookup<u64> {
        if let Some(Method::Table(table)) = method.as_deref() {
            if let Some(step) = table.smallest_winning_step(self) {
                return Ok(Some(step));
            }
        }
        meter.with_scratch_memory(|meter| {
            Ok(winning_steps(self, method.as_deref(), meter)?.and_then(Moves::min))
        })
    }
}

/// Every step that keeps a forced win in a variant.
pub(super) fn winning_steps(
    game: &VariantGame,
    method: Option<&Method>,
    meter: &mut Meter,
) -> Lookup<Moves> {
    match method {
        _ if game.is_over() => Ok(Some(Moves::NONE)),
        Some(method) => method.winning_moves(game, meter),
        None => Ok(None),
    }
}
