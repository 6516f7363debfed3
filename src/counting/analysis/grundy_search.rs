//! Tabulates the Grundy values of a list of steps, 64 positions at a time.
//!
//! The sieves pick the positions of value 0, then those of value 1, and so on. Few games need more
//! values than they cover, and any position that they leave is valued by the definition.

use alloc::vec::Vec;
use core::iter;

use super::{Sequence, Sieve};
use crate::vocabulary::{BudgetError, Meter};

/// The values that one sieve covers.
const LANES: usize = 8;
/// A lane does 64 positions for the price of one, so past 64 lanes it is cheaper to take the
/// remaining positions one by one.
const MAX_SIEVES: usize = 64 / LANES;

pub(crate) struct GrundySearch<'a> {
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
