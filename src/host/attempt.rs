//! What came of solving one set of rules of 21.

use crate::twenty_one::Rules;
use crate::{AnalysisError, BudgetError};

/// The latest rules, with their solution or their refusal. A refusal is worth keeping, since it can
/// take the whole budget to reach, and would be reached again at every move.
#[derive(Clone)]
pub(super) struct Attempt<T>(pub Option<(Rules, Result<T, AnalysisError>)>);

impl<T> Attempt<T> {
    /// The solution for these rules. `solve` is called only if they were not the latest, or if it
    /// was stopped.
    pub(super) fn under(
        &mut self,
        rules: &Rules,
        solve: impl FnOnce() -> Result<T, AnalysisError>,
    ) -> Result<&T, AnalysisError> {
        self.0.take_if(|(latest, outcome)| {
            latest != rules || matches!(outcome, Err(AnalysisError::Budget(BudgetError::Stopped)))
        });
        let (_, outcome) = self.0.get_or_insert_with(|| (*rules, solve()));
        outcome.as_ref().map_err(Clone::clone)
    }

    /// Another budget may be enough.
    pub(super) fn forget_refusal(&mut self) {
        self.0.take_if(|(_, outcome)| outcome.is_err());
    }
}
