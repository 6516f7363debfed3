//! Keeps the values of moves up to date while the weights against them change.
//!
//! A value is a sum of coefficient × weight. So when one weight goes from 0.25 to 0.75, it is enough
//! to add 0.5 × its coefficients to the old values. From one step of the solver to the next most
//! weights stay as they are, and their coefficients are never read.
//!
//! The price is *drift*: each addition is rounded, and the errors stay in the values. A bound on the
//! drift is kept, and the values are summed afresh before it can matter.

use super::{Analysis, PerMove, Tree};
use crate::twenty_one::Role;

/// The most drift that the solver's steps allow. It is about the rounding of a table's chances.
pub(crate) const MAX_DRIFT: f64 = 1e-9;

/// How far one changed weight can move a win chance by rounding.
///
/// It adds at most one term to each value, and a term is rounded four times. Weighted by any
/// strategy, each partial sum is under the old win chance plus the new, and so under 2. Each
/// rounding therefore costs at most 2 × half an epsilon.
const DRIFT_PER_CHANGE: f64 = 4.0 * f64::EPSILON;

/// Each role's values against the other role's latest weights.
#[derive(Clone)]
pub(crate) struct RunningValues {
    /// The weights that the values are against.
    weights: PerMove,
    values: PerMove,
    /// By role: the most by which rounding in its values can have moved the win chance.
    drift: [f64; 2],
}

impl RunningValues {
    /// The values against weights that are all 0.
    pub fn new(tree: &Tree) -> Self {
        Self { weights: PerMove::zeros(tree), values: PerMove::zeros(tree), drift: [0.0; 2] }
    }

    pub fn values(&self) -> &PerMove {
        &self.values
    }

    pub fn drift(&self, role: Role) -> f64 {
        self.drift[role.index()]
    }

    /// Values `role`'s moves against the other role's `new_weights`, within `allowed_drift`.
    pub fn update(
        &mut self,
        analysis: &Analysis,
        role: Role,
        new_weights: &PerMove,
        allowed_drift: f64,
    ) {
        let Analysis { tree, payoffs } = analysis;
        let others_decisions = tree.decisions_of(role.other());

        // Only the change is needed of the old weights, so it takes their place until the end.
        // An error leaves both it and the values half done, so the caller must then drop them.
        let change = &mut self.weights;
        change.combine(others_decisions.clone(), new_weights, |old, new| new - old);
        let changed = change.count_nonzero(others_decisions.clone());
        let drift = self.drift[role.index()] + DRIFT_PER_CHANGE * changed as f64;

        if drift > allowed_drift {
            self.values.clear(tree.decisions_of(role));
            payoffs.add_values(tree, role, new_weights, &mut self.values);
            self.drift[role.index()] = 0.0;
        } else {
            payoffs.add_values(tree, role, change, &mut self.values);
            self.drift[role.index()] = drift;
        }
        self.weights.copy_from(others_decisions, new_weights);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;
    use crate::twenty_one::{Action, Rules};

    /// How far apart two sets of values put the win chance of a banker who plays at random.
    fn distance(tree: &Tree, ours: &PerMove, theirs: &PerMove) -> f64 {
        let weights = PerMove::random_weights(tree, Role::Banker);
        let mut sum = 0.0;
        for action in [Action::Hit, Action::Stand] {
            for decision in tree.decisions_of(Role::Banker) {
                let error = ours.of(action)[decision] - theirs.of(action)[decision];
                sum += weights.of(action)[decision] * error.abs();
            }
        }
        sum
    }

    #[test]
    fn the_drift_bounds_the_distance_from_a_fresh_sum_and_stays_within_what_is_allowed() {
        const ALLOWED: f64 = 1e-11;
        let analysis = Analysis::new(&Rules::builder().max_cards(4).build().unwrap()).unwrap();
        let tree = &analysis.tree;
        let mut running = RunningValues::new(tree);
        let mut dice = Dice::new(21);
        let mut largest_distance = 0.0_f64;
        let mut fresh_sums = 0;
        for _ in 0..40 {
            let any_chance = |_: &_, _| dice.below(1000) as f64 / 999.0;
            let weights = PerMove::weights(tree, Role::Challenger, any_chance);
            running.update(&analysis, Role::Banker, &weights, ALLOWED);
            let mut fresh = RunningValues::new(tree);
            fresh.update(&analysis, Role::Banker, &weights, 0.0);

            let distance = distance(tree, running.values(), fresh.values());
            let drift = running.drift(Role::Banker);
            assert!(distance <= drift && drift <= ALLOWED, "{distance:e}, {drift:e}");
            largest_distance = largest_distance.max(distance);
            fresh_sums += u32::from(drift == 0.0);
        }
        assert!(largest_distance > 0.0, "nothing was rounded");
        assert!((1..20).contains(&fresh_sums), "{fresh_sums} of 40 updates were summed afresh");
    }
}
