//! Strategies as weights on moves, in which the win chance is bilinear.
//!
//! A move's *weight* is the chance that a player's own choices lead to it, summed over the orders
//! in which the holding can come. A move's *value* is the banker's share of wins that follows from
//! one such order. The chances of the cards are all in the values.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Node, Tree};
use crate::twenty_one::rules::{Action, Role};

/// Equal values that were summed in different orders differ by less than this share.
pub(crate) const ROUNDING: f64 = 1e-12;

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

    pub fn of(&self, action: Action) -> &[f64] {
        if action == Action::Hit { &self.hit } else { &self.stand }
    }

    pub fn of_mut(&mut self, action: Action) -> &mut [f64] {
        if action == Action::Hit { &mut self.hit } else { &mut self.stand }
    }

    /// Changes the numbers at some decisions, each by the one at the same move of `other`.
    #[inline]
    pub fn update(
        &mut self,
        decisions: Range<usize>,
        other: &Self,
        change: impl Fn(f64, f64) -> f64,
    ) {
        for action in Action::ALL {
            let numbers = self.of_mut(action)[decisions.clone()].iter_mut();
            numbers
                .zip(&other.of(action)[decisions.clone()])
                .for_each(|(a, &b)| *a = change(*a, b));
        }
    }

    /// As weights: how much reaches a decision.
    pub fn reach(&self, decision: usize) -> f64 {
        self.hit[decision] + self.stand[decision]
    }

    /// As values: how much better hitting is than standing, for `role`.
    pub fn gain(&self, decision: usize, role: Role) -> f64 {
        for_role(role, self.hit[decision] - self.stand[decision])
    }
}

/// A change in the banker's chance, as a gain for `role`.
pub(crate) fn for_role(role: Role, change: f64) -> f64 {
    if role == Role::Banker { change } else { -change }
}

impl Tree {
    /// The weights of a role that hits with `chance(node, decision)`, which is asked only about
    /// the decisions that the role can reach.
    pub fn weights(&self, role: Role, mut chance: impl FnMut(&Node, usize) -> f64) -> PerMove {
        let mut weights = PerMove::zeros(self);
        for node in self.nodes_of(role) {
            let Some(parent) = node.parent() else {
                weights.hit[node.decisions.start] = 1.0;
                continue;
            };
            let reach = self.after_hit(&self.nodes[parent], &weights);
            for (decision, reach) in node.decisions.clone().zip(reach).filter(|&(_, r)| r != 0.0) {
                let chance = chance(node, decision);
                weights.hit[decision] = reach * chance;
                weights.stand[decision] = reach * (1.0 - chance);
            }
        }
        weights
    }

    /// The weight of each holding with which the mover plays on after hitting at `node`.
    pub fn after_hit(&self, node: &Node, weights: &PerMove) -> Vec<f64> {
        let mut reach = vec![0.0; self.holdings.by_size.get(node.size() + 1).map_or(0, Vec::len)];
        for (decision, holding) in self.decisions_at(node) {
            for &(_, next) in &holding.next {
                reach[next] += weights.hit[decision];
            }
        }
        reach
    }

    /// Adds to the values of a role's hits what follows them, last decisions first, and returns
    /// the banker's win chance. `chance` picks the chance of hitting once a decision's values are
    /// whole.
    pub fn back_up(
        &self,
        role: Role,
        values: &mut PerMove,
        mut chance: impl FnMut(usize, &PerMove) -> f64,
    ) -> f64 {
        let mut whole_game = 0.0;
        for node in self.nodes_of(role).rev() {
            let Some(parent) = node.parent() else {
                whole_game = values.hit[node.decisions.start];
                continue;
            };
            let worth = node.decisions.clone().map(|decision| {
                let chance = chance(decision, values);
                chance * values.hit[decision] + (1.0 - chance) * values.stand[decision]
            });
            let worth: Vec<f64> = worth.collect();
            for (decision, holding) in self.decisions_at(&self.nodes[parent]) {
                values.hit[decision] += holding.next.iter().map(|&(_, n)| worth[n]).sum::<f64>();
            }
        }
        whole_game
    }

    /// [`back_up`](Self::back_up) with the better action everywhere.
    pub fn back_up_best(&self, role: Role, values: &mut PerMove) -> f64 {
        self.back_up(role, values, |decision, values| f64::from(values.gain(decision, role) > 0.0))
    }
}
