//! Turns a solver's weights into a chance at every decision, those that best play never meets too.
//!
//! A decision can be off the path of best play in two ways.
//!
//! - The role's own choices never lead to it. Its weights are 0 and say nothing, so it takes the
//!   *reply*: the best response to the other role's best play, or failing that to a sensible person.
//! - The other role's choices never lead to it. Its weights still matter, as the threat that keeps
//!   the other role away, but they may be a poor answer to someone who does come. So the reply is
//!   mixed into them, for one of the other's moves at a time, only as far as the threat holds.
//!
//! Say that best play never stands on one card. A person who does probably holds a high one, and the
//! reply expects that. But if it were always played, standing on a low card might become a bluff
//! that pays. So the chance of hitting there is a weighted average of the reply's chance and the
//! solver's. The reply is tried alone, then with a weight of 90%, then 75% and so on down. The first
//! average against which the bluff gains nothing is kept. If there is none, the solver's chance is.

use alloc::vec::Vec;

use super::{
    Analysis, Belief, MAX_DRIFT, Node, PerMove, RunningValues, Tree, for_role, sensible_weights,
};
use crate::twenty_one::Role;

/// The reply's shares of the mix, in the order tried.
const REPLY_SHARES: [f64; 7] = [1.0, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15];

/// Writes `role`'s share of `chances`, from both roles' `weights`. A best response holds the banker
/// to `bound` against those, and does no better against the result.
pub(crate) fn complete_strategy(
    analysis: &Analysis,
    role: Role,
    weights: &PerMove,
    bound: f64,
    chances: &mut [f64],
) {
    let tree = &*analysis.tree;
    let sensible = sensible_weights(tree, role.other());
    analysis.respond(role, &[weights, &sensible], chances);
    let reply = chances.to_vec();

    for decision in tree.decisions_of(role) {
        let reach = weights.reach(decision);
        if reach != 0.0 {
            chances[decision] = weights.hit[decision] / reach;
        }
    }
    let solved = chances.to_vec();

    let mut threat = Threat { analysis, role, bound, running: RunningValues::new(tree) };
    for nodes in unvisited(tree, role, weights) {
        let mix = |share: f64, chances: &mut [f64]| {
            for decision in nodes.iter().flat_map(|node| node.decisions.clone()) {
                chances[decision] = share * reply[decision] + (1.0 - share) * solved[decision];
            }
        };
        for share in REPLY_SHARES {
            mix(share, chances);
            if threat.holds(chances) {
                break;
            }
            mix(0.0, chances);
        }
    }
}

/// Tests whether a changed strategy of `role` is still as hard to exploit as the solver's.
struct Threat<'a> {
    analysis: &'a Analysis,
    role: Role,
    /// The banker's chance when the solver's strategy meets its best response.
    bound: f64,
    /// The other role's values against the strategy last tested.
    running: RunningValues,
}

impl Threat<'_> {
    fn holds(&mut self, chances: &[f64]) -> bool {
        let tree = &*self.analysis.tree;
        let responder = self.role.other();
        let weights = PerMove::weights(tree, self.role, |_, decision| chances[decision]);
        // There are too few updates here for drift to matter, so the values are never summed afresh.
        self.running.update(self.analysis, responder, &weights, f64::INFINITY);
        let best_response = self.running.values().clone().back_up_best(tree, responder);
        for_role(self.role, best_response - self.bound) >= -MAX_DRIFT
    }
}

/// The nodes of `role` to which the other's weights never lead, grouped by the other's latest move.
fn unvisited<'a>(tree: &'a Tree, role: Role, weights: &PerMove) -> Vec<Vec<&'a Node>> {
    let is_unvisited = |node: &&Node| Belief::new(tree, node, weights).is_empty();
    let mut nodes: Vec<&Node> = tree.nodes_of(role).filter(is_unvisited).collect();
    nodes.sort_by_key(|node| node.others_move());
    let groups = nodes.chunk_by(|a, b| a.others_move() == b.others_move());
    groups.map(Vec::from).collect()
}
