use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::{ClosedForm, Cycle, GrundySearch, Period, steps_in_play, tabulate};
use crate::counting::rules::{Shape, Steps};
use crate::vocabulary::{BudgetError, Meter};

/// The Grundy values of a set of steps under normal play, from
/// [`Solver::grundy_values`](crate::counting::Solver::grundy_values).
///
/// A position's value is the least that none of its moves leads to. The mover loses at 0.
///
/// ```
/// use tally_games::counting::Solver;
///
/// let values = Solver::new().grundy_values(&"1,3,4".parse()?, u64::MAX)?;
/// assert_eq!(values.get(4), Some(2));
/// assert_eq!(values.get(7_000_000_000_000_000_005), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct GrundyValues {
    last: u64,
    pub(crate) source: Source,
}

impl GrundyValues {
    /// Solves the positions `0..=last`.
    pub(crate) fn solve(steps: &Steps, last: u64, meter: &mut Meter) -> Result<Self, BudgetError> {
        let steps = steps_in_play(steps, last, meter)?;
        let source = match &steps.0 {
            Shape::Span(span) => Source::Closed(ClosedForm::new(*span)),
            Shape::List(list) => {
                let mut search = GrundySearch::new(list);
                let cycle = tabulate(&mut search, steps.largest(), last, meter)?;
                let table = ValueTable { steps: list.clone(), values: search.values, cycle };
                Source::Tabulated(Arc::new(table))
            }
        };
        Ok(Self { last, source })
    }

    /// The value with `left` numbers left, in constant time, or `None` past what was asked for.
    pub fn get(&self, left: u64) -> Option<u64> {
        (left <= self.last).then(|| self.at(left))
    }

    /// The value of a position that was asked for.
    #[inline]
    pub(crate) fn at(&self, left: u64) -> u64 {
        match &self.source {
            Source::Closed(form) => form.grundy(left),
            Source::Tabulated(table) => {
                table.values[Cycle::first_like(table.cycle, left) as usize].into()
            }
        }
    }

    pub(crate) fn period(&self) -> Option<Period> {
        match &self.source {
            Source::Closed(form) => Some(form.period()),
            Source::Tabulated(table) => table.cycle.map(Period::from),
        }
    }
}

impl fmt::Debug for GrundyValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrundyValues").field("last", &self.last).finish_non_exhaustive()
    }
}

#[derive(Clone)]
pub(crate) enum Source {
    Closed(ClosedForm),
    Tabulated(Arc<ValueTable>),
}

/// The Grundy values of a list of steps, by how many numbers are left.
pub(crate) struct ValueTable {
    pub steps: Arc<[u64]>,
    pub values: Vec<u16>,
    cycle: Option<Cycle>,
}

impl ValueTable {
    pub fn steps_up_to(&self, left: usize) -> &[u64] {
        &self.steps[..self.steps.partition_point(|&step| step <= left as u64)]
    }

    /// A position in the table from which each step leads to the same value as it does from `left`.
    pub fn with_the_same_moves(&self, left: u64) -> usize {
        // The moves repeat only once the largest step, too, lands inside the cycle.
        let largest = self.steps[self.steps.len() - 1];
        let cycle = self.cycle.map(|cycle| Cycle { start: cycle.start + largest, ..cycle });
        Cycle::first_like(cycle, left) as usize
    }
}
