use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::{ClosedForm, Cycle, Period, Sequence, Sieve, steps_in_play, tabulate};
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
        Cycle::fold(cycle, left).1 as usize
    }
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
                table.values[Cycle::fold(table.cycle, left).1 as usize].into()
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

const LANES: usize = 8;
/// A lane does 64 positions for the price of one, so past 64 lanes it is cheaper to take the
/// remaining positions one by one.
const MAX_SIEVES: usize = 64 / LANES;

pub(crate) struct GrundySearch<'a> {
    steps: &'a [u64],
    /// A lane for each value met so far.
    sieves: Vec<Sieve<'a, LANES>>,
    pub values: Vec<u16>,
    seen: Vec<bool>,
}

impl<'a> GrundySearch<'a> {
    pub fn new(steps: &'a [u64]) -> Self {
        Self { steps, sieves: Vec::new(), values: Vec::new(), seen: Vec::new() }
    }

    /// The least value that no move from `n` leads to.
    fn least_missing(&mut self, n: usize, meter: &mut Meter) -> Result<u16, BudgetError> {
        let steps = &self.steps[..self.steps.partition_point(|&step| step <= n as u64)];
        meter.spend(steps.len() as u64)?;
        self.seen.clear();
        self.seen.resize(steps.len() + 1, false);
        for &step in steps {
            self.seen[usize::from(self.values[n - step as usize])] = true;
        }
        Ok(self.seen.iter().take_while(|&&seen| seen).count() as u16)
    }

    fn fill_batch(&mut self, first: usize, meter: &mut Meter) -> Result<(), BudgetError> {
        let mut open = u64::MAX;
        for sieve in 0..MAX_SIEVES {
            if sieve == self.sieves.len() {
                if open == 0 {
                    break;
                }
                self.sieves.push(Sieve::new(self.steps));
            }
            for (lane, picked) in self.sieves[sieve].pick(&mut open, meter)?.into_iter().enumerate()
            {
                for offset in ones(picked) {
                    self.values[first + offset] = (sieve * LANES + lane) as u16;
                }
            }
        }
        for offset in ones(open) {
            self.values[first + offset] = self.least_missing(first + offset, meter)?;
        }
        Ok(())
    }
}

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(lowest)
    })
}

impl Sequence for GrundySearch<'_> {
    const BYTES_PER_BATCH: u64 = size_of::<[u16; 64]>() as u64;

    fn len(&self) -> u64 {
        self.values.len() as u64
    }

    fn term(&self, n: u64) -> u64 {
        self.values[n as usize].into()
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        let first = self.values.len();
        meter.reserve(&mut self.values, 64)?;
        self.values.resize(first + 64, 0);
        self.fill_batch(first, meter).inspect_err(|_| self.values.truncate(first))
    }
}
