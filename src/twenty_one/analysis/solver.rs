//! Predictive CFR+ (Farina, Kroer and Sandholm, 2021), with alternating updates.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::twenty_one::analysis::analysis::Analysis;
use crate::twenty_one::analysis::belief::Belief;
use crate::twenty_one::analysis::bracket::Bracket;
use crate::twenty_one::analysis::per_move::{PerMove, ROUNDING, for_role};
use crate::twenty_one::analysis::table::StrategyTable;
use crate::twenty_one::analysis::tree::Node;
use crate::twenty_one::rules::role::Role;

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    analysis: Analysis,
    steps: u64,
    regrets: PerMove,
    /// The current chance of hitting at each decision.
    chances: Vec<f64>,
    /// By role.
    sides: [Side; 2],
}

#[derive(Clone)]
struct Side {
    /// The weighted sums of this side's past weights, and of the other side's values against them.
    /// Values are linear in weights, so the average can be tested without another pass over the
    /// coefficients.
    weights: PerMove,
    values: PerMove,
    total: f64,
    /// The weights that have held the best response to the least, and the banker's chance then.
    best: PerMove,
    bound: f64,
}

impl Solver {
    /// A solver that has taken no step, with a bracket of 0 to 1.
    pub fn new(analysis: &Analysis) -> Self {
        let zeros = PerMove::zeros(&analysis.tree);
        let side = |bound| Side {
            weights: zeros.clone(),
            values: zeros.clone(),
            total: 0.0,
            best: zeros.clone(),
            bound,
        };
        Self {
            analysis: analysis.clone(),
            steps: 0,
            chances: vec![0.5; analysis.tree.decision_count()],
            sides: [side(0.0), side(1.0)],
            regrets: zeros,
        }
    }

    /// Improves both roles once.
    pub fn step(&mut self) {
        self.steps += 1;
        for role in Role::ALL {
            let weights = self.analysis.tree.weights(role.other(), |_, d| self.chances[d]);
            let values = self.analysis.values(role, &weights);
            self.average(role.other(), &weights, &values);
            self.improve(role, values);
        }
    }

    fn average(&mut self, role: Role, weights: &PerMove, others_values: &PerMove) {
        let (tree, side) = (&self.analysis.tree, &mut self.sides[role.index()]);
        // Forgetting the older half converges sooner, and leaves no trace of the first guesses.
        if self.steps.is_power_of_two() {
            (side.weights, side.values) = (PerMove::zeros(tree), PerMove::zeros(tree));
            side.total = 0.0;
        }
        let share = self.steps as f64 * self.steps as f64;
        side.weights.add_scaled(weights, share);
        side.values.add_scaled(others_values, share);
        side.total += share;

        let bound = tree.back_up_best(role.other(), &mut side.values.clone()) / side.total;
        if for_role(role, bound - side.bound) >= 0.0 {
            side.bound = bound;
            side.best.clone_from(&side.weights);
        }
    }

    fn improve(&mut self, role: Role, mut values: PerMove) {
        let Self { regrets, chances, .. } = self;
        self.analysis.tree.back_up(role, &mut values, |decision, values| {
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

    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What is proven so far.
    pub fn bracket(&self) -> Bracket {
        // Rounding can cross the bounds of a game that is solved exactly.
        let [banker, challenger] = self.sides.each_ref().map(|side| side.bound.min(1.0));
        Bracket { low: banker.min(challenger), high: banker.max(challenger) }
    }

    /// The strategy that proves the bracket, to within 1e-8 for the rounding of its chances.
    ///
    /// It also covers positions that best play never reaches. After a mistake of its own, it
    /// plays the best response to itself. After the other side's mistake, it plays what is best
    /// against a random opponent, provided that this leaves it no easier to exploit.
    pub fn strategy(&self) -> StrategyTable {
        let mut chances = vec![0.0; self.analysis.tree.decision_count()];
        for role in Role::ALL {
            self.write_strategy(role, &mut chances);
        }
        StrategyTable::new(self.analysis.tree.clone(), chances)
    }

    fn write_strategy(&self, role: Role, chances: &mut [f64]) {
        let tree = &*self.analysis.tree;
        let (own, other) = (&self.sides[role.index()], &self.sides[role.other().index()]);
        let follow_best = |node: &Node, chances: &mut [f64]| {
            for decision in node.decisions.clone().filter(|&d| own.best.reach(d) != 0.0) {
                chances[decision] = own.best.hit[decision] / own.best.reach(decision);
            }
        };
        self.analysis.respond(role, &other.best, chances);
        let (unvisited, visited): (Vec<_>, Vec<_>) =
            tree.nodes_of(role).partition(|node| Belief::new(tree, node, &other.best).is_empty());
        visited.into_iter().for_each(|node| follow_best(node, chances));

        let mut values = self.analysis.values(role.other(), &tree.weights(role, |_, d| chances[d]));
        let bound = tree.back_up_best(role.other(), &mut values);
        if for_role(role, bound - own.bound) < -ROUNDING {
            unvisited.into_iter().for_each(|node| follow_best(node, chances));
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("steps", &self.steps).field("bracket", &self.bracket()).finish_non_exhaustive()
    }
}
