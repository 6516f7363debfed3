//! Best play by any rules, solved with or without a budget.

use super::Expert;
use crate::twenty_one::analysis::{
    Analysis, Metered, SizeError, Solver, Strategy, StrategyTable, Tree,
};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::Rules;
use crate::vocabulary::{BudgetError, Meter};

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    pub fn new(rules: &Rules) -> Result<Self, SizeError> {
        if rules.is_standard() {
            return Ok(Self { table: None });
        }
        Ok(Self::from_analysis(&Analysis::new(rules)?))
    }

    /// The same as [`new`](Self::new), for a caller who has the analysis already.
    pub(crate) fn from_analysis(analysis: &Analysis) -> Self {
        if analysis.rules().is_standard() {
            return Self { table: None };
        }
        let mut solver = Solver::new(analysis);
        while needs_a_step(&solver) {
            solver.step();
        }
        Self { table: Some(solver.strategy()) }
    }

    /// The same as [`new`](Self::new), within the meter's budget and until its stop says otherwise.
    pub(crate) fn solve<E>(rules: &Rules, meter: &mut Meter) -> Result<Self, E>
    where
        E: From<BudgetError> + From<SizeError>,
    {
        if rules.is_standard() {
            return Ok(Self { table: None });
        }
        let mut pace = Metered::new(meter);
        let analysis = Self::analyse::<E>(rules, &mut pace)?;
        Ok(Self::from_analysis_at_pace(&analysis, &mut pace)?)
    }

    /// The first part of a metered solve. It refuses at once rules that could not be solved in even
    /// one step.
    pub(crate) fn analyse<E>(rules: &Rules, pace: &mut Metered) -> Result<Analysis, E>
    where
        E: From<BudgetError> + From<SizeError>,
    {
        // The prices follow from the tree, so its own work is paid for once it stands.
        let tree = Tree::at_pace(rules, pace)??;
        let coefficients = tree.coefficients() as u64;
        let setup_price = SETUP_PRICE * coefficients;
        let least_price = setup_price + step_price(&tree) + COMPLETION_PRICE * coefficients;
        pace.admit(least_price, coefficients * size_of::<f64>() as u64)?;
        pace.begin(setup_price)?;
        Ok(Analysis::from_tree(tree, pace)?)
    }

    /// The rest of a metered solve.
    pub(crate) fn from_analysis_at_pace(
        analysis: &Analysis,
        pace: &mut Metered,
    ) -> Result<Self, BudgetError> {
        if analysis.rules().is_standard() {
            return Ok(Self { table: None });
        }
        let tree = &*analysis.tree;
        let mut solver = Solver::new(analysis);
        pace.note_positions(tree.decision_count() as u64);
        while needs_a_step(&solver) {
            pace.begin(step_price(tree))?;
            solver.step_at_pace(pace)?;
        }
        pace.begin(COMPLETION_PRICE * tree.coefficients() as u64)?;
        let table = solver.strategy_at_pace(pace)?;
        pace.pay()?;
        Ok(Self { table: Some(table) })
    }

    /// The rules that it is best for. Under others it merely stands a little under the target.
    pub fn rules(&self) -> &Rules {
        match &self.table {
            Some(table) => table.rules(),
            None => &Rules::STANDARD,
        }
    }
}

fn step_price(tree: &Tree) -> u64 {
    1 + tree.coefficients() as u64 / COEFFICIENTS_PER_STEP_UNIT
}

fn needs_a_step(solver: &Solver) -> bool {
    solver.bracket().gap() > GAP && solver.steps() < MAX_STEPS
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
