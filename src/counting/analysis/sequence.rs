//! Tabulates a sequence until it is long enough or provably repeats.
//!
//! Each term follows from the `window` terms before it, where `window` is the largest step. So
//! once a window of terms has come twice, everything after it repeats too.

use crate::counting::analysis::budget::{BudgetError, Meter};
use crate::counting::analysis::period::Cycle;

/// A sequence that is worked out 64 terms at a time.
pub(crate) trait Sequence {
    /// The least memory that 64 terms take.
    const BYTES_PER_BATCH: u64;

    fn len(&self) -> u64;
    fn term(&self, n: u64) -> u64;
    /// Adds 64 terms, or on failure none.
    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError>;
}

/// Looking for a repeat costs more than tabulating, so it must stand to save this many times the
/// terms already made.
const WORTH_LOOKING: u64 = 16;

/// Extends `sequence` until it holds term `last` or has a proven cycle.
pub(crate) fn tabulate<S: Sequence>(
    sequence: &mut S,
    window: u64,
    last: u64,
    meter: &mut Meter,
) -> Result<Option<Cycle>, BudgetError> {
    let least = window.min(last);
    meter.foresee(least, (least / 64).saturating_mul(S::BYTES_PER_BATCH))?;
    let mut next_look = window;
    while sequence.len() <= last {
        if let Err(error) = meter.spend(64).and_then(|()| sequence.extend(meter)) {
            return find_cycle(sequence, window).map(Some).ok_or(error);
        }
        let len = sequence.len();
        meter.report(len);
        if len > next_look && len <= last / WORTH_LOOKING {
            next_look = len * 2;
            if let Some(cycle) = find_cycle(sequence, window) {
                return Ok(Some(cycle));
            }
        }
    }
    Ok(None)
}

/// Finds the nearest earlier copy of the last window, whose distance is the least length.
///
/// A rolling hash proposes, and a comparison of every term proves.
fn find_cycle(sequence: &impl Sequence, window: u64) -> Option<Cycle> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let term = |n| sequence.term(n);
    let last = sequence.len().checked_sub(window)?;
    let (mut wanted, mut top_weight) = (0_u64, 1_u64);
    for n in (last..sequence.len()).rev() {
        wanted = wanted.wrapping_mul(BASE).wrapping_add(term(n));
        top_weight = top_weight.wrapping_mul(BASE);
    }

    let mut hash = wanted;
    let proposals = (0..last).rev().filter(|&n| {
        let change = term(n).wrapping_sub(term(n + window).wrapping_mul(top_weight));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        hash == wanted
    });
    // The cap keeps a run of hash collisions from making the search quadratic.
    let copy = proposals.take(16).find(|n| (0..window).all(|i| term(n + i) == term(last + i)))?;

    let length = last - copy;
    let start = (0..copy).rfind(|&n| term(n) != term(n + length)).map_or(0, |n| n + 1);
    Some(Cycle { start, length })
}
