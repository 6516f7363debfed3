//! What a variant with limited uses must remember of the moves so far.

use crate::counting::rules::{CountTree, VariantRules};
use crate::vocabulary::Player;

/// How often each step has been played. It stays empty unless uses are limited.
///
/// Copies share their memory, so neither a view nor the next move costs more late in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Usage {
    /// By step: how many times it has been played.
    pub played: CountTree,
    /// A gap of one at the index of each of the first player's steps that has no uses left.
    first_spent: CountTree,
    /// The same for the second player, if their steps differ.
    second_spent: Option<CountTree>,
}

impl Usage {
    /// Before any move.
    pub fn new(rules: &VariantRules) -> Self {
        let second_spent = (!rules.is_impartial()).then_some(CountTree::EMPTY);
        Self { played: CountTree::EMPTY, first_spent: CountTree::EMPTY, second_spent }
    }

    /// How many times `step` has been played.
    pub fn of(&self, step: u64) -> u64 {
        self.played.get(step)
    }

    /// The gaps that the spent steps leave in a player's steps.
    pub fn spent(&self, player: Player) -> &CountTree {
        match player {
            Player::First => &self.first_spent,
            Player::Second => self.second_spent.as_ref().unwrap_or(&self.first_spent),
        }
    }

    /// Records that `step` has been played so many times, if the rules limit that.
    pub fn set(&mut self, step: u64, times: u64, rules: &VariantRules) {
        let Some(uses) = rules.uses() else { return };
        let was_spent = self.played.set(step, times) >= uses;
        let is_spent = times >= uses;
        if is_spent == was_spent {
            return;
        }
        let mark = |spent: &mut CountTree, player| {
            if let Some(index) = rules.steps(player).index_of(step) {
                spent.set(index, u64::from(is_spent));
            }
        };
        mark(&mut self.first_spent, Player::First);
        if let Some(spent) = &mut self.second_spent {
            mark(spent, Player::Second);
        }
    }
}
