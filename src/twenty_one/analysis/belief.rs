//! What the other player's hits and stands reveal about their hidden cards.

use alloc::vec;
use alloc::vec::Vec;

use super::{Holding, Node, PerMove, Tree, product};
use crate::twenty_one::rules::{Action, Role};

/// The holdings that the other player may have at a node, and their weights.
pub(crate) struct Belief<'a> {
    tree: &'a Tree,
    /// How many cards those holdings have.
    size: usize,
    /// By place.
    weights: Vec<f64>,
}

/// One holding that the other player may have, beside a given one of the mover's.
pub(crate) struct Possibility {
    /// The chance that it and one order of the mover's are dealt, and played to here.
    pub chance: f64,
    /// The set of cards that are in neither.
    pub deck: u64,
}

impl<'a> Belief<'a> {
    /// What the mover at `node` believes of a player with the weights `other`.
    pub fn new(tree: &'a Tree, node: &Node, other: &PerMove) -> Self {
        let Some(last) = node.others_move() else {
            // The other player has not been dealt a card yet.
            return Self { tree, size: 0, weights: vec![1.0] };
        };
        let at = tree.node_of(last);
        // The banker knows that the challenger's last card did not end the game. The challenger
        // knows nothing of the banker's, so it is as if still in the deck.
        if last.action == Action::Hit && node.mover == Role::Banker {
            Self { tree, size: at.size() + 1, weights: other.after_hit(tree, at) }
        } else {
            let weights = other.of(last.action)[at.decisions.clone()].to_vec();
            Self { tree, size: at.size(), weights }
        }
    }

    /// Whether the other side never plays to here.
    pub fn is_empty(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 0.0)
    }

    /// Each holding with which the other side plays to here, when the mover holds `own`.
    pub fn beside(&self, own: &Holding) -> impl Iterator<Item = Possibility> {
        let holdings = &self.tree.holdings;
        let cards = own.hand.cards().len() + self.size;
        let own_chance = product(holdings.ways(own, 0)) / product(holdings.deals(cards));
        let weighted = holdings.by_size[self.size].iter().zip(&self.weights);
        weighted.filter(|&(_, &weight)| weight != 0.0).map(move |(other, weight)| Possibility {
            chance: own_chance * weight * product(holdings.ways(other, own.first)),
            deck: holdings.pack & !own.first & !other.last,
        })
    }

    /// The chance that one order of `own` is dealt and that the other side plays to here.
    pub fn chance(&self, own: &Holding) -> f64 {
        // `sum` would give -0.0 for none.
        self.beside(own).fold(0.0, |sum, possibility| sum + possibility.chance)
    }
}
