//! How people play without a table: they stand a little under the target.

use core::ops::RangeInclusive;

use crate::twenty_one::analysis::per_move::PerMove;
use crate::twenty_one::analysis::tree::Tree;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::role::Role;
use crate::twenty_one::rules::rules::Rules;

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
