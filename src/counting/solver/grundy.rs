use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::{ClosedForm, Cycle, Period, Sequence, Sieve, steps_in_play, tabulate};
use crate::counting::{Shape, Steps};
use crate::{BudgetError, Meter, Moves};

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

// Tabulates the Grundy values of a list of steps, 64 positions at a time.
//
// The sieves pick the positions of value 0, then those of value 1, and so on. Few games need more
// values than they cover, and any position that they leave is valued by the definition.

/// The values that one sieve covers.
const LANES: usize = 8;
/// A lane does 64 positions for the price of one, so past 64 lanes it is cheaper to take the
/// remaining positions one by one.
const MAX_SIEVES: usize = 64 / LANES;

struct GrundySearch<'a> {
    steps: &'a [u64],
    /// Enough for the values met so far.
    sieves: Vec<Sieve<'a, LANES>>,
    /// By how many numbers are left.
    pub values: Vec<u16>,
    /// By value, whether a move leads to it. It is kept only to save allocating it anew.
    is_reached: Vec<bool>,
}

impl<'a> GrundySearch<'a> {
    /// A search for these steps, which must ascend.
    pub fn new(steps: &'a [u64]) -> Self {
        Self { steps, sieves: Vec::new(), values: Vec::new(), is_reached: Vec::new() }
    }

    /// Values the 64 positions from `first` on.
    fn fill_batch(&mut self, first: usize, meter: &mut Meter) -> Result<(), BudgetError> {
        let mut unvalued = u64::MAX;
        for sieve in 0..MAX_SIEVES {
            // A sieve that has begun must see every batch. One that has not can begin at any
            // batch, since no earlier position has its values.
            if sieve == self.sieves.len() {
                if unvalued == 0 {
                    break;
                }
                self.sieves.push(Sieve::new(self.steps));
            }
            let lanes = self.sieves[sieve].pick(&mut unvalued, meter)?;
            for (lane, picked) in lanes.into_iter().enumerate() {
                for offset in set_bits(picked) {
                    self.values[first + offset] = (sieve * LANES + lane) as u16;
                }
            }
        }
        for offset in set_bits(unvalued) {
            self.values[first + offset] = self.least_missing(first + offset, meter)?;
        }
        Ok(())
    }

    /// The least value that no move from `left` leads to.
    fn least_missing(&mut self, left: usize, meter: &mut Meter) -> Result<u16, BudgetError> {
        let steps = &self.steps[..self.steps.partition_point(|&step| step <= left as u64)];
        meter.spend(steps.len() as u64)?;
        // No position's value is more than its number of moves.
        self.is_reached.clear();
        self.is_reached.resize(steps.len() + 1, false);
        for &step in steps {
            self.is_reached[usize::from(self.values[left - step as usize])] = true;
        }
        Ok(self.is_reached.iter().take_while(|&&is_reached| is_reached).count() as u16)
    }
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

/// The places of the bits that are 1, ascending.
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}
