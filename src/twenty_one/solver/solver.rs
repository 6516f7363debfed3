//! Finds best play a step at a time, and proves how near to it each step has come.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{
    Analysis, MAX_DRIFT, PerMove, RunningValues, StrategyTable, Tree, complete_strategy, for_role,
};
use crate::twenty_one::Role;

/// The bracket is widened by all the rounding that updates can have built up. That is kept to
/// this share of the gap.
const DRIFT_SHARE: f64 = 1e-3;

/// Finds best play for 21, a step at a time, so that the caller can show progress or stop.
///
/// The bracket never widens. By the standard rules a step takes under a millisecond, and about
/// 100 of them reach a gap of 1e-6. Floats set a floor near 1e-14, so bound the steps as well.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, Solver};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let mut solver = Solver::new(&analysis);
/// while solver.bracket().gap() > 1e-6 && solver.steps() < 10_000 {
///     solver.step();
/// }
/// assert!((solver.bracket().value() - 0.519_273).abs() < 1e-6);
/// assert!(analysis.exploitability(&solver.strategy())? < 1e-6);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    analysis: Analysis,
    regrets: Regrets,
    /// For each role, the weights that have held the best response to the least.
    best: PerMove,
    /// By role: the banker's chance then.
    bounds: [f64; 2],
}

impl Solver {
    /// A solver that has taken no step, with a bracket of 0 to 1.
    pub fn new(analysis: &Analysis) -> Self {
        Self {
            analysis: analysis.clone(),
            regrets: Regrets::new(&analysis.tree),
            best: PerMove::zeros(&analysis.tree),
            bounds: [0.0, 1.0],
        }
    }

    /// Improves both roles once.
    pub fn step(&mut self) {
        let tree = &*self.analysis.tree;
        let allowed_drift = (self.bracket().gap() * DRIFT_SHARE).min(MAX_DRIFT);
        self.regrets.step(&self.analysis, allowed_drift);
        let bounds = self.regrets.bounds(tree);
        for (role, bound) in Role::ALL.into_iter().zip(bounds) {
            let improvement = for_role(role, bound - self.bounds[role.index()]);
            if improvement >= 0.0 {
                self.bounds[role.index()] = bound;
                self.best.copy_from(tree.decisions_of(role), &self.regrets.sums.weights);
            }
        }
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.regrets.steps
    }

    /// What is proven so far.
    pub fn bracket(&self) -> Bracket {
        // Rounding can cross the bounds of a game that is solved exactly.
        let [banker, challenger] = self.bounds.map(|bound| bound.min(1.0));
        Bracket { low: banker.min(challenger), high: banker.max(challenger) }
    }

    /// The strategy that proves the bracket, to within 1e-8 for the rounding of its chances.
    ///
    /// It also covers positions that best play never reaches. After a mistake of its own, it
    /// plays the best response to itself. After the other side's mistake, it takes them for a
    /// sensible person who stands a little under the target, as far as it can without becoming
    /// easier to exploit.
    pub fn strategy(&self) -> StrategyTable {
        let analysis = &self.analysis;
        let mut chances = vec![0.0; analysis.tree.decision_count()];
        for role in Role::ALL {
            let bound = self.bounds[role.index()];
            complete_strategy(analysis, role, &self.best, bound, &mut chances);
        }
        StrategyTable::new(analysis.tree.clone(), chances)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("steps", &self.steps())
            .field("bracket", &self.bracket())
            .finish_non_exhaustive()
    }
}

/// Bounds on the banker's win chance under best play, each proven by a best response.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[doc(alias("bounds"))]
pub struct Bracket {
    low: f64,
    high: f64,
}

impl Bracket {
    /// What the solver's banker wins against the challenger that does best against it.
    pub fn low(&self) -> f64 {
        self.low
    }

    /// What the best banker wins against the solver's challenger.
    pub fn high(&self) -> f64 {
        self.high
    }

    /// The middle of the bracket.
    pub fn value(&self) -> f64 {
        (self.low + self.high) / 2.0
    }

    /// The width of the bracket, which is twice the exploitability of the solver's strategy.
    pub fn gap(&self) -> f64 {
        self.high - self.low
    }
}

// Predictive CFR+ (Farina, Kroer and Sandholm, 2021), with alternating updates.
//
// An action's *regret* is how much more a role would have won so far by always taking it at that
// decision. Each step plays the two actions in proportion to their regrets. The strategies of
// single steps may swing for ever, but their average tends to best play.
//
// Say that a role hits half the time, with no regrets yet, and that hitting turns out to be worth
// 0.2 more than standing. Always hitting would have gained 0.1, and always standing would have lost
// 0.1. A regret is never let below 0, so they become 0.1 and 0, and the next step always hits.

/// Both roles' current strategies, what they regret, and their averages so far.
#[derive(Clone)]
struct Regrets {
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
fn add_and_predict(regret: &mut f64, latest: f64) -> f64 {
    *regret = (*regret + latest).max(0.0);
    (*regret + latest).max(0.0)
}
