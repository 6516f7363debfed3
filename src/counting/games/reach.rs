//! Whether play can bring about a saved view, which has a count and no moves to replay.

#![cfg(feature = "serde")]

use alloc::vec;

use crate::counting::games::position::Position;
use crate::counting::rules::steps::{Shape, Steps};
use crate::counting::rules::variant_rules::VariantRules;
use crate::vocabulary::divisor::gcd;
use crate::vocabulary::player::Player;

/// The most counts times steps that are tried: some milliseconds' worth.
const MAX_WORK: u64 = 1 << 22;

impl Position {
    /// Exact for a range, and for a list within `MAX_WORK`. Past that it is a knapsack problem,
    /// and only the number of moves and the steps' common divisor are checked.
    pub(crate) fn may_be_reached(self, steps: &Steps) -> bool {
        let parity = self.mover.index() as u64;
        let mut lengths =
            (self.count.div_ceil(steps.largest())..=self.count / steps.smallest()).take(2);
        let has_length = lengths.any(|moves| moves % 2 == parity);
        let Shape::List(list) = &steps.0 else { return has_length };

        let unit = list.iter().fold(0, |unit, &step| gcd(unit, step.into())) as u64;
        let units = self.count / unit;
        let all_odd = list.iter().all(|step| step / unit % 2 == 1);
        if !has_length || self.count % unit != 0 || all_odd && units % 2 != parity {
            return false;
        }
        if units.saturating_mul(list.len() as u64) > MAX_WORK {
            return true;
        }
        // By count, and then by who is next.
        let mut reached = vec![[true, false]];
        for at in 1..=units {
            let before = list.iter().map_while(|step| at.checked_sub(step / unit));
            let after = |next: usize| before.clone().any(|n| reached[n as usize][1 - next]);
            reached.push([after(0), after(1)]);
        }
        reached[units as usize][self.mover.index()]
    }
}

impl Position {
    /// Whether the steps allow it, whatever else a variant forbids.
    pub(crate) fn may_be_reached_in(self, rules: &VariantRules) -> bool {
        if rules.is_impartial() {
            return self.may_be_reached(rules.base.steps());
        }
        let [first, second] = Player::ALL.map(|player| rules.steps(player));
        // Whole rounds, and then one move more if the second player is next.
        let [least, most] = [Steps::smallest, Steps::largest].map(|end| {
            let (first, second) = (u128::from(end(first)), u128::from(end(second)));
            (first * self.mover.index() as u128, first + second)
        });
        let count = u128::from(self.count);
        count.checked_sub(least.0).is_some_and(|rest| {
            count <= (rest / least.1).saturating_mul(most.1).saturating_add(most.0)
        })
    }
}
