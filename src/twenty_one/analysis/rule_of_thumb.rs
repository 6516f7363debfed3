//! How people play without a table: they stand a little under the target.

use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::rules::Rules;

/// Where the classic opponent stands. This is 15 when the target is 21.
pub(crate) fn classic_total(rules: &Rules) -> u32 {
    rules.target() - (rules.target() / 3).min(6)
}

/// What a table does with a view that it has no entry for.
pub(crate) fn classic_hit_chance(view: &View) -> f64 {
    f64::from(view.hand().total() < classic_total(view.rules()))
}
