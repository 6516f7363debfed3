use super::{Analysis, PerMove, Tree};
use crate::twenty_one::rules::{Action, Role};

/// The most drift that is ever allowed. It is about the rounding of a table's chances.
pub(crate) const MAX_DRIFT: f64 = 1e-9;

/// Each role's values against the other's weights, which change a little at a time.
///
/// Adding only the change spares nearly all the coefficients, but lets rounding build up. So this
/// keeps a bound on that, and starts afresh before it can matter.
#[derive(Clone)]
pub(crate) struct RunningValues {
    pub weights: PerMove,
    pub values: PerMove,
    /// By the role whose values they are: the most by which rounding can have moved its win chance.
    pub drift: [f64; 2],
}

impl RunningValues {
    pub fn new(tree: &Tree) -> Self {
        Self { weights: PerMove::zeros(tree), values: PerMove::zeros(tree), drift: [0.0; 2] }
    }

    /// Values `role`'s moves against the other role's new `weights`, within a drift of `allowed`.
    pub fn update(&mut self, analysis: &Analysis, role: Role, weights: &PerMove, allowed: f64) {
        let (tree, drift) = (&*analysis.tree, &mut self.drift[role.index()]);
        let others = || tree.decisions_of(role.other());
        let change = &mut self.weights;
        change.update(others(), weights, |old, new| new - old);
        let changed = |action| change.of(action)[others()].iter().filter(|&&it| it != 0.0).count();
        // A value takes at most one term for each changed weight, and a term is rounded four times.
        // Weighted by any strategy, each partial sum is under the old win chance plus the new.
        *drift += 4.0 * f64::EPSILON * (changed(Action::Hit) + changed(Action::Stand)) as f64;
        if *drift > allowed {
            self.values.update(tree.decisions_of(role), weights, |_, _| 0.0);
            change.update(others(), weights, |_, new| new);
            *drift = 0.0;
        }
        analysis.payoffs.add_values(tree, role, change, &mut self.values);
        self.weights.update(others(), weights, |_, new| new);
    }
}
