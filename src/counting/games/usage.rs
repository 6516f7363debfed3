//! What a variant with limited uses must remember of the moves so far.

use crate::counting::rules::{CountTree, VariantRules};
use crate::vocabulary::Player;

/// How often each step has been played. It stays empty unless uses are limited.
///
/// Copies share their memory, so neither a view nor the next move costs more late in a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Usage {
    /// By step: how many times it has been played.
    pub played: CountTree,
    /// By player: a gap of one at the index of each of their steps that has no uses left.
    spent: [CountTree; 2],
}

impl Usage {
    /// How many times `step` has been played.
    pub fn of(&self, step: u64) -> u64 {
        self.played.get(step)
    }

    /// The gaps that the spent steps leave in a player's steps.
    pub fn spent(&self, player: Player) -> &CountTree {
        &self.spent[player.index()]
    }

    /// Records that `step` has been played so many times, if the rules limit that.
    pub fn set(&mut self, step: u64, times: u64, rules: &VariantRules) {
        let Some(uses) = rules.uses() else { return };
        let was_spent = self.played.set(step, times) >= uses;
        let is_spent = times >= uses;
        if is_spent == was_spent {
            return;
        }
        for player in Player::ALL {
            if let Some(index) = rules.steps(player).index_of(step) {
                self.spent[player.index()].set(index, u64::from(is_spent));
            }
        }
    }
}
