//! Predictive CFR+ (Farina, Kroer and Sandholm, 2021), with alternating updates.

use alloc::vec;
use alloc::vec::Vec;

use super::{Analysis, PerMove, RunningValues, Tree, for_role};
use crate::twenty_one::rules::Role;

/// Both roles' current strategies, what they regret, and their averages so far.
#[derive(Clone)]
pub(crate) struct Regrets {
    pub steps: u64,
    regrets: PerMove,
    /// The current chance of hitting at each decision.
    chances: Vec<f64>,
    running: RunningValues,
    /// The weighted sums of past weights, and of the values against them. Values are linear in
    /// weights, so the average can be tested without another pass over the coefficients.
    pub weights: PerMove,
    values: PerMove,
    total: f64,
    /// By role: the same weighted sum of the drift in its values.
    drift: [f64; 2],
}

impl Regrets {
    pub fn new(tree: &Tree) -> Self {
        let zeros = || PerMove::zeros(tree);
        Self {
            steps: 0,
            regrets: zeros(),
            chances: vec![0.5; tree.decision_count()],
            running: RunningValues::new(tree),
            weights: zeros(),
            values: zeros(),
            total: 0.0,
            drift: [0.0; 2],
        }
    }

    /// Improves both roles once.
    pub fn step(&mut self, analysis: &Analysis, allowed_drift: f64) {
        let tree = &*analysis.tree;
        self.steps += 1;
        // Forgetting the older half converges sooner, and leaves no trace of the first guesses.
        let kept = f64::from(!self.steps.is_power_of_two());
        let share = self.steps as f64 * self.steps as f64;
        let average = |sum: f64, latest: f64| kept * sum + share * latest;
        self.total = average(self.total, 1.0);
        for role in Role::ALL {
            let weights = tree.weights(role.other(), |_, decision| self.chances[decision]);
            self.running.update(analysis, role, &weights, allowed_drift);
            self.weights.update(tree.decisions_of(role.other()), &weights, average);
            self.values.update(tree.decisions_of(role), &self.running.values, average);
            self.drift[role.index()] =
                average(self.drift[role.index()], self.running.drift[role.index()]);

            let mut values = weights;
            values.update(tree.decisions_of(role), &self.running.values, |_, value| value);
            self.improve(tree, role, values);
        }
    }

    fn improve(&mut self, tree: &Tree, role: Role, mut values: PerMove) {
        let Self { regrets, chances, .. } = self;
        tree.back_up(role, &mut values, |decision, values| {
            let (chance, gain) = (chances[decision], values.gain(decision, role));
            // The prediction is that the next step's regret will be the same as this one's.
            let predict = |regret: &mut f64, latest: f64| {
                *regret = (*regret + latest).max(0.0);
                (*regret + latest).max(0.0)
            };
            let hit = predict(&mut regrets.hit[decision], gain * (1.0 - chance));
            let stand = predict(&mut regrets.stand[decision], -gain * chance);
            if hit + stand > 0.0 {
                chances[decision] = hit / (hit + stand);
            }
            chance
        });
    }

    /// By role: the banker's chance when the role's average meets its best response. Each is moved
    /// against the role by all the rounding that can have built up.
    pub fn bounds(&self, tree: &Tree) -> [f64; 2] {
        let mut values = self.values.clone();
        Role::ALL.map(|role| {
            let best_response = tree.back_up_best(role.other(), &mut values);
            (best_response - for_role(role, self.drift[role.other().index()])) / self.total
        })
    }
}
