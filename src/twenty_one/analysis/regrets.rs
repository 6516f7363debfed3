//! Predictive CFR+ (Farina, Kroer and Sandholm, 2021), with alternating updates.
//!
//! An action's *regret* is how much more a role would have won so far by always taking it at that
//! decision. Each step plays the two actions in proportion to their regrets. The strategies of
//! single steps may swing for ever, but their average tends to best play.
//!
//! Say that a role hits half the time, with no regrets yet, and that hitting turns out to be worth
//! 0.2 more than standing. Always hitting would have gained 0.1, and always standing would have lost
//! 0.1. A regret is never let below 0, so they become 0.1 and 0, and the next step always hits.

use alloc::vec;
use alloc::vec::Vec;

use super::{Analysis, PerMove, RunningValues, Tree, for_role};
use crate::twenty_one::rules::Role;

/// Both roles' current strategies, what they regret, and their averages so far.
#[derive(Clone)]
pub(crate) struct Regrets {
    steps: u64,
    regrets: PerMove,
    /// The current chance of hitting at each decision.
    chances: Vec<f64>,
    /// The values against the current chances.
    running: RunningValues,
    sums: Sums,
}

/// Sums over past steps, with each step multiplied by its share. Divided by `shares`, they are
/// averages.
#[derive(Clone)]
struct Sums {
    shares: f64,
    weights: PerMove,
    /// Values are linear in weights, so these are the values against `weights`. With them the
    /// average can be tested without another pass over the coefficients.
    values: PerMove,
    /// By role: the drift in its values.
    drift: [f64; 2],
}

impl Regrets {
    /// Both roles begin by tossing a coin.
    pub fn new(tree: &Tree) -> Self {
        Self {
            steps: 0,
            regrets: PerMove::zeros(tree),
            chances: vec![0.5; tree.decision_count()],
            running: RunningValues::new(tree),
            sums: Sums {
                shares: 0.0,
                weights: PerMove::zeros(tree),
                values: PerMove::zeros(tree),
                drift: [0.0; 2],
            },
        }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The weights of both roles' average strategies, all multiplied by the same number.
    pub fn average_weights(&self) -> &PerMove {
        &self.sums.weights
    }

    /// Improves the banker, and then the challenger against the improved banker.
    pub fn step(&mut self, analysis: &Analysis, allowed_drift: f64) {
        let tree = &*analysis.tree;
        self.steps += 1;
        // Forgetting the older half converges sooner, and leaves no trace of the first guesses.
        let kept = if self.steps.is_power_of_two() { 0.0 } else { 1.0 };
        // Later steps are nearer to best play, so they count for more.
        let share = self.steps as f64 * self.steps as f64;
        let add_step = |sum: f64, latest: f64| kept * sum + share * latest;

        self.sums.shares = add_step(self.sums.shares, 1.0);
        for role in Role::ALL {
            let weights =
                PerMove::weights(tree, role.other(), |_, decision| self.chances[decision]);
            self.running.update(analysis, role, &weights, allowed_drift);

            let sums = &mut self.sums;
            sums.weights.combine(tree.decisions_of(role.other()), &weights, add_step);
            sums.values.combine(tree.decisions_of(role), self.running.values(), add_step);
            sums.drift[role.index()] = add_step(sums.drift[role.index()], self.running.drift(role));

            // Backing up changes the values, so it gets a copy, in the space of the spent weights.
            let mut values = weights;
            values.copy_from(tree.decisions_of(role), self.running.values());
            self.improve(tree, role, values);
        }
    }

    /// Adds this step's regrets at each decision of `role`, and sets its chances for the next step.
    fn improve(&mut self, tree: &Tree, role: Role, mut values: PerMove) {
        let Self { regrets, chances, .. } = self;
        values.back_up(tree, role, |decision, values| {
            let played = chances[decision];
            let gain = values.gain(decision, role);
            let hit = add_and_predict(&mut regrets.hit[decision], gain * (1.0 - played));
            let stand = add_and_predict(&mut regrets.stand[decision], -gain * played);
            if hit + stand > 0.0 {
                chances[decision] = hit / (hit + stand);
            }
            // Earlier decisions are judged by what this step played, and not by the new chance.
            played
        });
    }

    /// By role: the banker's chance when the role's average meets its best response. Each is moved
    /// against the role by all the rounding that can have built up.
    pub fn bounds(&self, tree: &Tree) -> [f64; 2] {
        let mut values = self.sums.values.clone();
        let mut bounds = [0.0; 2];
        for role in Role::ALL {
            let responder = role.other();
            let best_response = values.back_up_best(tree, responder);
            let drift = for_role(role, self.sums.drift[responder.index()]);
            bounds[role.index()] = (best_response - drift) / self.sums.shares;
        }
        bounds
    }
}

/// Adds the `latest` step's regret, and returns what the sum would be if the next were the same.
#[inline]
fn add_and_predict(regret: &mut f64, latest: f64) -> f64 {
    *regret = (*regret + latest).max(0.0);
    (*regret + latest).max(0.0)
}
