//! How people play without a table: they stand a little under the target.

use core::ops::RangeInclusive;

use super::{PerMove, Tree};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{Role, Rules};

/// How far under a target of 21 the classic opponent stands.
const CLASSIC_MARGIN: u32 = 6;
/// How far under a target of 21 sensible people stand.
const SENSIBLE_MARGINS: RangeInclusive<u32> = 2..=9;

/// Where the classic opponent stands. This is 15 when the target is 21.
pub(crate) fn classic_total(rules: &Rules) -> u32 {
    total_under(rules, CLASSIC_MARGIN)
}

/// What a table does with a view that it has no entry for.
pub(crate) fn classic_hit_chance(view: &View) -> f64 {
    f64::from(view.hand().total() < classic_total(view.rules()))
}

/// The weights of *sensible people*: an even mix of those who stand at 12, 13 … 19 when the target
/// is 21.
pub(crate) fn sensible_weights(tree: &Tree, role: Role) -> PerMove {
    let people = SENSIBLE_MARGINS.count() as f64;
    let mut mix = PerMove::zeros(tree);
    for margin in SENSIBLE_MARGINS {
        let stands_at = total_under(&tree.rules, margin);
        let person = PerMove::weights(tree, role, |node, decision| {
            let holding = &tree.holdings_at(node)[node.place(decision)];
            f64::from(holding.hand.total() < stands_at)
        });
        mix.combine(tree.decisions_of(role), &person, |sum, weight| sum + weight / people);
    }
    mix
}

/// The total that is `margin` under the target. With a small target all margins shrink alike, so
/// that the classic one is at most a third of it.
fn total_under(rules: &Rules, margin: u32) -> u32 {
    let shrunk_classic_margin = CLASSIC_MARGIN.min(rules.target() / 3);
    rules.target() - margin * shrunk_classic_margin / CLASSIC_MARGIN
}
