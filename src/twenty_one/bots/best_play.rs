use super::Expert;
use crate::twenty_one::analysis::{Analysis, SizeError, Solver, Strategy, StrategyTable, Tree};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::Rules;
use crate::vocabulary::{BudgetError, Meter};

/// The gap at which play counts as best.
const GAP: f64 = 1e-6;
/// Far more than any rules have needed. It only makes sure that solving ends.
const MAX_STEPS: u64 = 200_000;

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
pub struct BestPlay(Option<StrategyTable>);

impl BestPlay {
    /// It is ready at once for the standard rules. Others take from milliseconds to some seconds.
    ///
    /// # Errors
    ///
    /// The rules are too large to solve.
    pub fn new(rules: &Rules) -> Result<Self, SizeError> {
        if rules.is_standard() {
            return Ok(Self(None));
        }
        Ok(Self::from_analysis(&Analysis::new(rules)?))
    }

    pub(crate) fn from_analysis(analysis: &Analysis) -> Self {
        if analysis.rules().is_standard() {
            return Self(None);
        }
        let mut solver = Solver::new(analysis);
        while solver.bracket().gap() > GAP && solver.steps() < MAX_STEPS {
            solver.step();
        }
        Self(Some(solver.strategy()))
    }

    /// The same as [`new`](Self::new), within the meter's budget.
    pub(crate) fn solve<E>(rules: &Rules, meter: &mut Meter) -> Result<Self, E>
    where
        E: From<BudgetError> + From<SizeError>,
    {
        if rules.is_standard() {
            return Ok(Self(None));
        }
        let tree = Tree::new(rules)?;
        let coefficients = tree.coefficients() as u64;
        meter.spend(coefficients * 8)?;
        meter.hold(coefficients * size_of::<f64>() as u64)?;
        let mut solver = Solver::new(&Analysis::from_tree(tree));
        while solver.bracket().gap() > GAP && solver.steps() < MAX_STEPS {
            meter.spend(1 + coefficients / 16)?;
            solver.step();
        }
        Ok(Self(Some(solver.strategy())))
    }

    /// The rules that it is best for. Under others it merely stands a little under the target.
    pub fn rules(&self) -> &Rules {
        self.0.as_ref().map_or(&Rules::STANDARD, StrategyTable::rules)
    }
}

impl Strategy for BestPlay {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        self.0.as_ref().map_or_else(|| Expert.hit_chance(view), |table| table.hit_chance(view))
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
