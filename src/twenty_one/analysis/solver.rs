//! Finds best play a step at a time, and proves how near to it each step has come.

use alloc::vec;
use core::fmt;

use super::{Analysis, MAX_DRIFT, PerMove, Regrets, StrategyTable, complete_strategy, for_role};
use crate::twenty_one::rules::Role;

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
                self.best.copy_from(tree.decisions_of(role), self.regrets.average_weights());
            }
        }
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.regrets.steps()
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
