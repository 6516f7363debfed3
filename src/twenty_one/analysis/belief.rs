//! What the other side's behaviour says about their cards.

use alloc::vec::Vec;

use crate::twenty_one::analysis::holdings::{Holding, product};
use crate::twenty_one::analysis::per_move::PerMove;
use crate::twenty_one::analysis::tree::{Node, Tree};
use crate::twenty_one::rules::action::Action;
use crate::twenty_one::rules::role::Role;

/// The holdings that the other player may have at a node, and their weights.
pub(crate) struct Belief<'a> {
    tree: &'a Tree,
    holdings: &'a [Holding],
    weights: Vec<f64>,
}

impl<'a> Belief<'a> {
    pub fn new(tree: &'a Tree, node: &Node, other: &PerMove) -> Self {
        let (size, weights) = match node.after[node.mover.other().index()] {
            None => (0, [1.0].into()),
            Some(last) => {
                let at = &tree.nodes[last.node];
                // The banker knows that the challenger's last card did not end the game. The
                // challenger knows nothing of the banker's, so it is as if still in the deck.
                if last.action == Action::Hit && node.mover == Role::Banker {
                    (at.size() + 1, tree.after_hit(at, other))
                } else {
                    (at.size(), other.of(last.action)[at.decisions.clone()].into())
                }
            }
        };
        Self { tree, holdings: &tree.holdings.by_size[size], weights }
    }

    /// Whether the other side never plays to here.
    pub fn is_empty(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 0.0)
    }

    /// For each possible holding: the chance that it and one order of `own` are dealt and played
    /// to here, and the set of cards that are then in neither.
    pub fn beside(&self, own: &Holding) -> impl Iterator<Item = (f64, u64)> {
        let all = &self.tree.holdings;
        let cards = own.hand.cards().len() + self.holdings[0].hand.cards().len();
        let own_chance = product(all.ways(own, 0)) / product(all.deals(cards));
        let possible = self.holdings.iter().zip(&self.weights).filter(|&(_, &w)| w != 0.0);
        possible.map(move |(other, weight)| {
            let chance = own_chance * weight * product(all.ways(other, own.first));
            (chance, all.pack & !own.first & !other.last)
        })
    }

    /// The chance that one order of `own` is dealt and that the other side plays to here.
    pub fn chance(&self, own: &Holding) -> f64 {
        // `sum` would give -0.0 for none.
        self.beside(own).fold(0.0, |sum, (chance, _)| sum + chance)
    }
}
