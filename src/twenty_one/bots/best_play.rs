use super::Expert;
use crate::twenty_one::analysis::{Analysis, SizeError, Solver, Strategy, StrategyTable};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::Rules;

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
        Self::solve(rules, || Analysis::new(rules), |_| Ok(()))
    }

    /// `before_step` may end the solving with an error.
    pub(crate) fn solve<E>(
        rules: &Rules,
        analysis: impl FnOnce() -> Result<Analysis, E>,
        mut before_step: impl FnMut(&Analysis) -> Result<(), E>,
    ) -> Result<Self, E> {
        if rules.is_standard() {
            return Ok(Self(None));
        }
        let analysis = analysis()?;
        let mut solver = Solver::new(&analysis);
        while solver.bracket().gap() > GAP && solver.steps() < MAX_STEPS {
            before_step(&analysis)?;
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
