//! Turns a solver's weights into a chance at every decision, those that best play never meets too.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Analysis, Belief, MAX_DRIFT, Node, PerMove, RunningValues, Tree, for_role};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{Role, Rules};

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

/// A total some way under the target. The way is given for 21, and shrinks with a small target.
fn total_under(rules: &Rules, margin: u32) -> u32 {
    rules.target() - margin * (rules.target() / 3).min(6) / 6
}

/// Where the classic opponent stands. This is 15 when the target is 21.
pub(crate) fn classic_total(rules: &Rules) -> u32 {
    total_under(rules, 6)
}

/// The weights of *sensible people*: an even mix of those who stand at 12, 13 … 19 when the target
/// is 21.
pub(crate) fn sensible_weights(tree: &Tree, role: Role) -> PerMove {
    const MARGINS: RangeInclusive<u32> = 2..=9;
    let mut mix = PerMove::zeros(tree);
    for total in MARGINS.map(|margin| total_under(&tree.rules, margin)) {
        let weights = tree.weights(role, |node, decision| {
            f64::from(tree.holdings_at(node)[decision - node.decisions.start].hand.total() < total)
        });
        mix.update(tree.decisions_of(role), &weights, |mix, it| mix + it / MARGINS.count() as f64);
    }
    mix
}

/// What a table does with a view that it has no entry for.
pub(crate) fn classic_hit_chance(view: &View) -> f64 {
    f64::from(view.hand().total() < classic_total(view.rules()))
}
