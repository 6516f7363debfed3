use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::{ClosedForm, Cycle, GrundySearch, Period, steps_in_play, tabulate};
use crate::counting::rules::{Shape, Steps};
use crate::vocabulary::{BudgetError, Meter, Moves};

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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct GrundyValues {
    last: u64,
    source: Source,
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
                let table = ValueTable { steps: steps.clone(), values: search.values, cycle };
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

    /// The steps from `left` to a position whose value is `wanted`.
    pub(crate) fn moves_to(&self, left: u64, wanted: u64) -> Moves {
        match &self.source {
            Source::Closed(form) => form.moves_to(left, wanted),
            Source::Tabulated(table) => Moves::from_list(
                table.steps.up_to(left).filter(|step| self.at(left - step) == wanted),
            ),
        }
    }

    /// The work that [`moves_to`](Self::moves_to) takes: a unit for each step that it tries.
    pub(crate) fn work_for_moves(&self, left: u64) -> u64 {
        match &self.source {
            Source::Closed(_) => 0,
            Source::Tabulated(table) => table.steps.up_to(left).remaining(),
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
enum Source {
    Closed(ClosedForm),
    Tabulated(Arc<ValueTable>),
}

/// The Grundy values of a list of steps, by how many numbers are left.
struct ValueTable {
    steps: Steps,
    values: Vec<u16>,
    cycle: Option<Cycle>,
}
