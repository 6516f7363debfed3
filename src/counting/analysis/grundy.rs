use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::counting::analysis::budget::{BudgetError, Meter};
use crate::counting::analysis::grundy_search::GrundySearch;
use crate::counting::analysis::period::{Cycle, Period};
use crate::counting::analysis::sequence::tabulate;
use crate::counting::rules::span::Span;
use crate::counting::rules::steps::{Shape, Steps};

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

#[derive(Clone)]
pub(crate) enum Source {
    Closed(Span),
    Tabulated { steps: Steps, values: Arc<Vec<u16>>, cycle: Option<Cycle> },
}

impl GrundyValues {
    /// Solves the positions `0..=last`.
    pub(crate) fn solve(steps: &Steps, last: u64, mut meter: Meter) -> Result<Self, BudgetError> {
        let source = match &steps.0 {
            Shape::Span(span) => Source::Closed(*span),
            Shape::List(list) => {
                let mut search = GrundySearch::new(list);
                let cycle = tabulate(&mut search, steps.largest(), last, &mut meter)?;
                Source::Tabulated { steps: steps.clone(), values: Arc::new(search.values), cycle }
            }
        };
        Ok(Self { last, source })
    }

    /// The value with `left` numbers left, in constant time, or `None` past what was asked for.
    pub fn get(&self, left: u64) -> Option<u64> {
        (left <= self.last).then(|| self.at(left))
    }

    pub(crate) fn at(&self, left: u64) -> u64 {
        match &self.source {
            Source::Closed(span) => span.grundy(left),
            Source::Tabulated { values, cycle, .. } => {
                values[Cycle::fold(*cycle, left).1 as usize].into()
            }
        }
    }

    pub(crate) fn period(&self) -> Option<Period> {
        match &self.source {
            Source::Closed(span) => Some(Period { start: 0, length: span.cycle() }),
            Source::Tabulated { cycle, .. } => cycle.map(Period::from),
        }
    }
}

impl fmt::Debug for GrundyValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrundyValues").field("last", &self.last).finish_non_exhaustive()
    }
}
