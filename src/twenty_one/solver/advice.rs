//! The odds behind one decision, given what the other player's hits and stands reveal.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Holding, Node, PerMove, Tree, product};
use crate::AnalysisError;
use crate::twenty_one::{Action, Role};

/// The odds behind one decision, from an [`Adviser`](crate::twenty_one::Adviser) or
/// [`Analysis::advice`](crate::twenty_one::Analysis::advice).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(crate) hit: f64,
    pub(crate) stand: f64,
    pub(crate) bust: f64,
    pub(crate) target: f64,
}

impl Advice {
    /// The odds with the holding at `place` of `node`, from the other side's weights and the mover's
    /// best values against them.
    pub(crate) fn new(
        tree: &Tree,
        node: &Node,
        place: usize,
        other: &PerMove,
        values: &PerMove,
    ) -> Result<Self, AnalysisError> {
        let own = &tree.holdings_at(node)[place];
        let belief = Belief::new(tree, node, other);
        // Values and beliefs are shares of all games. Divided by this, they are chances from here.
        let here = belief.chance(own);
        if here == 0.0 {
            return Err(AnalysisError::Unreachable);
        }

        let win_chance = |action: Action| {
            let banker = (values.of(action)[node.decision(place)] / here).min(1.0);
            match node.mover {
                Role::Banker => banker,
                Role::Challenger => 1.0 - banker,
            }
        };
        let draw_chance = |side_of_target: Ordering| {
            let mut cards = 0;
            for (class, total) in tree.holdings.classes.iter().zip(&own.totals) {
                if total.value.cmp(&tree.rules.target) == side_of_target {
                    cards |= class.set;
                }
            }
            let chances = belief.beside(own).map(|Possibility { chance, deck }| {
                chance * f64::from((deck & cards).count_ones()) / f64::from(deck.count_ones())
            });
            (chances.sum::<f64>() / here).min(1.0)
        };
        Ok(Self {
            hit: win_chance(Action::Hit),
            stand: win_chance(Action::Stand),
            bust: draw_chance(Ordering::Greater),
            target: draw_chance(Ordering::Equal),
        })
    }

    /// The chance that the next card takes the hand over the target.
    pub fn bust_chance(&self) -> f64 {
        self.bust
    }

    /// The chance that the next card makes the target exactly.
    pub fn target_chance(&self) -> f64 {
        self.target
    }

    /// The chance of winning by this action, and the best replies after it to the expected opponent.
    pub fn win_chance(&self, action: Action) -> f64 {
        match action {
            Action::Hit => self.hit,
            Action::Stand => self.stand,
        }
    }

    /// The action with the better chance, or standing if they are equal.
    pub fn optimal_move(&self) -> Action {
        if self.hit > self.stand { Action::Hit } else { Action::Stand }
    }
}

/// The holdings that the other player may have at a node, and their weights.
pub(crate) struct Belief<'a> {
    tree: &'a Tree,
    /// How many cards those holdings have.
    size: usize,
    /// By place.
    weights: Vec<f64>,
}

/// One holding that the other player may have, beside a given one of the mover's.
struct Possibility {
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
    fn beside(&self, own: &Holding) -> impl Iterator<Item = Possibility> {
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
