//! Best play by any rules, solved with or without a budget.

use super::Expert;
use crate::twenty_one::solver::{Analysis, Solver, Strategy, StrategyTable, Tree};
use crate::twenty_one::{Rules, View};
use crate::{AnalysisError, Budget, BudgetError, Meter};

/// The gap at which play counts as best.
const GAP: f64 = 1e-6;
/// Far more than any rules have needed. It only makes sure that solving ends.
const MAX_STEPS: u64 = 200_000;

/// What a meter is charged for each coefficient: to build the tree and count the coefficients, and
/// to complete the strategy. Raising a price would refuse rules that a budget has been enough for.
const SETUP_PRICE: u64 = 7;
const COMPLETION_PRICE: u64 = 1;
/// A step reads few of the coefficients, so one unit pays for this many of them.
const COEFFICIENTS_PER_STEP_UNIT: u64 = 16;

/// Best play by any rules: the [`Expert`] for the standard ones, and otherwise a solved strategy.
///
/// It is cheap to clone. To show progress or to stop, step a [`Solver`] yourself.
///
/// ```
/// use tally_games::twenty_one::{Analysis, BestPlay, Rules};
///
/// let rules = Rules::builder().jokers(false).build()?;
/// assert!(Analysis::new(&rules)?.exploitability(&BestPlay::new(&rules)?)? < 1e-6);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPlay {
    /// `None` for the standard rules, which the [`Expert`] plays.
    table: Option<StrategyTable>,
}

impl BestPlay {
    /// It is ready at once for the standard rules. Others take from milliseconds to some seconds.
    ///
    /// # Errors
    ///
    /// The rules are too large to solve.
    pub fn new(rules: &Rules) -> Result<Self, AnalysisError> {
        Self::solve(rules, &mut Budget::unlimited().meter())
    }

    /// The same as [`new`](Self::new), within the meter's budget and until its stop says otherwise.
    pub(crate) fn solve(rules: &Rules, meter: &mut Meter) -> Result<Self, AnalysisError> {
        if rules.is_standard() {
            return Ok(Self { table: None });
        }
        let analysis = Self::analyse(rules, meter)?;
        Ok(Self::from_analysis(&analysis, meter)?)
    }

    /// The first phase of a solve. It is paid for first, so rules past the budget are refused at
    /// once.
    pub(crate) fn analyse(rules: &Rules, meter: &mut Meter) -> Result<Analysis, AnalysisError> {
        let tree = Tree::new(rules)?;
        let coefficients = tree.coefficients() as u64;
        meter.hold(coefficients * size_of::<f64>() as u64)?;
        meter.spend(SETUP_PRICE * coefficients)?;
        Ok(Analysis::from_tree(tree))
    }

    /// The rest of a solve.
    pub(crate) fn from_analysis(
        analysis: &Analysis,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        if analysis.rules().is_standard() {
            return Ok(Self { table: None });
        }
        let coefficients = analysis.tree.coefficients() as u64;
        let mut solver = Solver::new(analysis);
        meter.note_positions(analysis.tree.decision_count() as u64);
        while solver.bracket().gap() > GAP && solver.steps() < MAX_STEPS {
            meter.spend(1 + coefficients / COEFFICIENTS_PER_STEP_UNIT)?;
            solver.step();
        }
        meter.spend(COMPLETION_PRICE * coefficients)?;
        Ok(Self { table: Some(solver.strategy()) })
    }

    /// The rules that it is best for. Under others it merely stands a little under the target.
    pub fn rules(&self) -> &Rules {
        match &self.table {
            Some(table) => table.rules(),
            None => &Rules::STANDARD,
        }
    }
}

impl Strategy for BestPlay {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        match &self.table {
            Some(table) => table.hit_chance(view),
            None => Expert.hit_chance(view),
        }
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
