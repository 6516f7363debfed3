//! Strategies as weights on moves, in which the win chance is bilinear.
//!
//! A move's *weight* is the chance that a player's own choices lead to it, summed over the orders
//! in which the holding can come. A move's *value* is the banker's share of wins that follows from
//! one such order. The chances of the cards are all in the values.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Node, Tree};
use crate::twenty_one::{Action, Role};

/// A number for each action at each decision of a tree, of which often only one role's are set.
#[derive(Clone)]
pub(crate) struct PerMove {
    pub hit: Vec<f64>,
    pub stand: Vec<f64>,
}

impl PerMove {
    pub fn zeros(tree: &Tree) -> Self {
        let zeros = vec![0.0; tree.decision_count()];
        Self { hit: zeros.clone(), stand: zeros }
    }

    /// The weights of a role that hits with `chance(node, decision)`, which is asked only about
    /// the decisions that the role can reach.
    pub fn weights(tree: &Tree, role: Role, mut chance: impl FnMut(&Node, usize) -> f64) -> Self {
        let mut weights = Self::zeros(tree);
        for node in tree.nodes_of(role) {
            let Some(parent) = node.parent() else {
                // The first card is always dealt.
                weights.hit[node.decision(0)] = 1.0;
                continue;
            };
            let reaches = weights.after_hit(tree, &tree.nodes[parent]);
            for (decision, reach) in node.decisions.clone().zip(reaches) {
                if reach != 0.0 {
                    let chance = chance(node, decision);
                    weights.hit[decision] = reach * chance;
                    weights.stand[decision] = reach * (1.0 - chance);
                }
            }
        }
        weights
    }

    /// The weights of a role that tosses a coin at every decision.
    pub fn random_weights(tree: &Tree, role: Role) -> Self {
        Self::weights(tree, role, |_, _| 0.5)
    }

    pub fn of(&self, action: Action) -> &[f64] {
        match action {
            Action::Hit => &self.hit,
            Action::Stand => &self.stand,
        }
    }

    pub fn of_mut(&mut self, action: Action) -> &mut [f64] {
        match action {
            Action::Hit => &mut self.hit,
            Action::Stand => &mut self.stand,
        }
    }

    /// Sets the numbers at some decisions to 0.
    pub fn clear(&mut self, decisions: Range<usize>) {
        self.hit[decisions.clone()].fill(0.0);
        self.stand[decisions].fill(0.0);
    }

    /// Sets the numbers at some decisions to those of `other`.
    pub fn copy_from(&mut self, decisions: Range<usize>, other: &Self) {
        self.hit[decisions.clone()].copy_from_slice(&other.hit[decisions.clone()]);
        self.stand[decisions.clone()].copy_from_slice(&other.stand[decisions]);
    }

    /// Sets each number at some decisions to `combined(it, the same move's in other)`.
    pub fn combine(
        &mut self,
        decisions: Range<usize>,
        other: &Self,
        combined: impl Fn(f64, f64) -> f64,
    ) {
        for action in Action::ALL {
            let ours = &mut self.of_mut(action)[decisions.clone()];
            let theirs = &other.of(action)[decisions.clone()];
            for (our, &their) in ours.iter_mut().zip(theirs) {
                *our = combined(*our, their);
            }
        }
    }

    /// How many of the numbers at some decisions are other than 0.
    pub fn count_nonzero(&self, decisions: Range<usize>) -> usize {
        let count = |numbers: &[f64]| numbers.iter().filter(|&&number| number != 0.0).count();
        count(&self.hit[decisions.clone()]) + count(&self.stand[decisions])
    }

    /// As weights: how much reaches a decision.
    pub fn reach(&self, decision: usize) -> f64 {
        self.hit[decision] + self.stand[decision]
    }

    /// As weights: how much reaches each holding with which the mover plays on after hitting at
    /// `node`.
    pub fn after_hit(&self, tree: &Tree, node: &Node) -> Vec<f64> {
        let larger_holdings = tree.holdings.by_size.get(node.size() + 1).map_or(0, Vec::len);
        let mut reaches = vec![0.0; larger_holdings];
        for (decision, holding) in tree.decisions_at(node) {
            let weight = self.hit[decision];
            for draw in &holding.next {
                reaches[draw.place] += weight;
            }
        }
        reaches
    }

    /// As values: how much better hitting is than standing, for `role`.
    pub fn gain(&self, decision: usize, role: Role) -> f64 {
        for_role(role, self.hit[decision] - self.stand[decision])
    }

    /// As values: adds to each of a role's hits what follows it, last decisions first, and returns
    /// the banker's win chance. `chance` picks the chance of hitting once a decision's values are
    /// whole.
    pub fn back_up(
        &mut self,
        tree: &Tree,
        role: Role,
        mut chance: impl FnMut(usize, &Self) -> f64,
    ) -> f64 {
        let mut whole_game = 0.0;
        for node in tree.nodes_of(role).rev() {
            let Some(parent) = node.parent() else {
                // Everything follows from the deal of the first card.
                whole_game = self.hit[node.decision(0)];
                continue;
            };
            let worth_of = |decision| {
                let chance = chance(decision, self);
                chance * self.hit[decision] + (1.0 - chance) * self.stand[decision]
            };
            let worth: Vec<f64> = node.decisions.clone().map(worth_of).collect();
            for (decision, holding) in tree.decisions_at(&tree.nodes[parent]) {
                self.hit[decision] +=
                    holding.next.iter().map(|draw| worth[draw.place]).sum::<f64>();
            }
        }
        whole_game
    }

    /// [`back_up`](Self::back_up) with the better action everywhere.
    pub fn back_up_best(&mut self, tree: &Tree, role: Role) -> f64 {
        self.back_up(tree, role, |decision, values| f64::from(values.gain(decision, role) > 0.0))
    }
}

/// A change in the banker's chance, as a gain for `role`.
pub(crate) fn for_role(role: Role, change: f64) -> f64 {
    match role {
        Role::Banker => change,
        Role::Challenger => -change,
    }
}
