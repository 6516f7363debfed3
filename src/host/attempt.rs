//! A cache for what came of solving one set of rules of 21.

use crate::twenty_one::Rules;
use crate::{AnalysisError, BudgetError};

/// The latest rules, with their solution or their refusal. A refusal is worth keeping, since it can
/// take the whole budget to reach, and would be reached again at every move.
#[derive(Clone)]
pub(super) struct LastAttempt<T>(Option<(Rules, Result<T, AnalysisError>)>);

impl<T> LastAttempt<T> {
    pub(super) const NONE: Self = Self(None);

    /// What is kept for these rules, or else what `solve` gives.
    pub(super) fn get_or_solve(
        &mut self,
        rules: &Rules,
        solve: impl FnOnce() -> Result<T, AnalysisError>,
    ) -> Result<&T, AnalysisError> {
        if let Some((latest, outcome)) = &self.0 {
            // A solver that the host stopped says nothing of how large the rules are.
            let was_stopped = matches!(outcome, Err(AnalysisError::Budget(BudgetError::Stopped)));
            if latest != rules || was_stopped {
                self.0 = None;
            }
        }
        let (_, outcome) = self.0.get_or_insert_with(|| (*rules, solve()));
        outcome.as_ref().map_err(Clone::clone)
    }

    /// Drops a refusal, but not a solution. It is for when the budget changes.
    pub(super) fn forget_refusal(&mut self) {
        if let Some((_, Err(_))) = self.0 {
            self.0 = None;
        }
    }
}
