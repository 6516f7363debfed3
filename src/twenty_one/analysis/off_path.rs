//! Turns a solver's weights into a chance at every decision, those that best play never meets too.

use alloc::vec::Vec;

use crate::twenty_one::analysis::analysis::Analysis;
use crate::twenty_one::analysis::belief::Belief;
use crate::twenty_one::analysis::per_move::{PerMove, for_role};
use crate::twenty_one::analysis::rule_of_thumb::sensible_weights;
use crate::twenty_one::analysis::running_values::{MAX_DRIFT, RunningValues};
use crate::twenty_one::analysis::tree::Node;
use crate::twenty_one::rules::role::Role;

/// How far to trust that the other player is sensible, in the order tried.
const TRUST: [f64; 7] = [1.0, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15];

impl Analysis {
    /// Writes `role`'s share of `chances`, from both roles' `weights`. A best response holds the
    /// banker to `bound` against those, and does no better against the result.
    ///
    /// Where the other role never goes, the weights still matter: they are the threat that keeps it
    /// away. So the reply to a sensible person is mixed into them, for one first mistake at a time,
    /// only as far as the threat holds.
    pub(crate) fn complete(&self, role: Role, weights: &PerMove, bound: f64, chances: &mut [f64]) {
        let tree = &*self.tree;
        self.respond(role, &[weights, &sensible_weights(tree, role.other())], chances);
        let reply = chances.to_vec();
        for decision in tree.decisions_of(role).filter(|&it| weights.reach(it) != 0.0) {
            chances[decision] = weights.hit[decision] / weights.reach(decision);
        }
        let solved = chances.to_vec();

        let mut running = RunningValues::new(tree);
        let mut holds = |chances: &[f64]| {
            running.update(
                self,
                role.other(),
                &tree.weights(role, |_, it| chances[it]),
                f64::INFINITY,
            );
            let found = tree.back_up_best(role.other(), &mut running.values.clone());
            for_role(role, found - bound) >= -MAX_DRIFT
        };
        for nodes in self.unvisited(role, weights) {
            let mix = |trust: f64, chances: &mut [f64]| {
                for it in nodes.iter().flat_map(|node| node.decisions.clone()) {
                    chances[it] = trust * reply[it] + (1.0 - trust) * solved[it];
                }
            };
            let is_safe = TRUST.into_iter().any(|trust| {
                mix(trust, chances);
                holds(chances)
            });
            if !is_safe {
                mix(0.0, chances);
            }
        }
    }

    /// The nodes of `role` to which the other's weights never lead, by the other's latest move.
    fn unvisited(&self, role: Role, weights: &PerMove) -> Vec<Vec<&Node>> {
        let tree = &*self.tree;
        let last_move =
            |node: &&Node| node.after[role.other().index()].map(|it| (it.node, it.action));
        let mut nodes: Vec<_> =
            tree.nodes_of(role).filter(|it| Belief::new(tree, it, weights).is_empty()).collect();
        nodes.sort_by_key(last_move);
        nodes.chunk_by(|a, b| last_move(a) == last_move(b)).map(Vec::from).collect()
    }
}
