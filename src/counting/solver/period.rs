//! Tabulates a sequence until it is long enough or provably repeats.
//!
//! Each term follows from the `window` terms before it, where `window` is the largest step. So
//! once a window of terms has come twice, everything after it repeats too.

use alloc::format;
use core::fmt;
use core::ops::Range;

use crate::counting::{Shape, Steps};
use crate::{BudgetError, Meter};

/// A sequence that is worked out in batches of 64 terms or more.
pub(crate) trait Sequence {
    /// The least memory that 64 terms take.
    const BYTES_PER_BATCH: u64;

    /// How many terms are worked out.
    fn len(&self) -> u64;

    fn term(&self, n: u64) -> u64;

    /// Adds a batch. On failure, the terms that it leaves must still be right.
    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError>;
}

/// The steps that can be played with at most `last` left. Larger ones would widen the window, and
/// might put the period out of reach.
pub(crate) fn steps_in_play(
    steps: &Steps,
    last: u64,
    meter: &mut Meter,
) -> Result<Steps, BudgetError> {
    if steps.largest() <= last {
        return Ok(steps.clone());
    }
    if let Shape::List(_) = steps.0 {
        meter.spend(steps.up_to(last).remaining())?;
    }
    Ok(steps.within(last))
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
    let fewest_terms = window.min(last);
    meter.foresee(fewest_terms, (fewest_terms / 64).saturating_mul(S::BYTES_PER_BATCH))?;
    let mut next_look = window;
    // One look comes shortly before the budget ends, so that enough is left to read the answer.
    let mut work_left_at_last_look = meter.work_left() / 8;
    while sequence.len() <= last {
        match meter.spend(64).and_then(|()| sequence.extend(meter)) {
            Ok(()) => {}
            Err(BudgetError::Stopped) => return Err(BudgetError::Stopped),
            // A table that has used up the budget may already hold a period.
            Err(over_budget) => {
                let Some(cycle) = find_cycle(sequence, window, meter)? else {
                    return Err(over_budget);
                };
                return Ok(Some(cycle));
            }
        }
        let len = sequence.len();
        meter.note_positions(len);
        let is_running_out = meter.work_left() < work_left_at_last_look;
        if is_running_out {
            work_left_at_last_look = 0;
        }
        if is_running_out || (len > next_look && len <= last / WORTH_LOOKING) {
            next_look = len * 2;
            if let Some(cycle) = find_cycle(sequence, window, meter)? {
                return Ok(Some(cycle));
            }
        }
    }
    Ok(None)
}

/// The hash of the terms `t0, t1, t2 …` is `t0 + t1 * BASE + t2 * BASE^2 …`, modulo 2^64.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
/// This cap keeps a run of hash collisions from making the search quadratic.
const MAX_PROPOSALS: usize = 16;

/// Finds the nearest earlier copy of the last window, whose distance is the least length.
///
/// A rolling hash proposes a copy, and a comparison of every term proves it. That comparison goes
/// on towards term 0, and where it first fails is the least start.
fn find_cycle(
    sequence: &impl Sequence,
    window: u64,
    meter: &mut Meter,
) -> Result<Option<Cycle>, BudgetError> {
    let term = |n| sequence.term(n);
    let Some(last_window) = sequence.len().checked_sub(window) else { return Ok(None) };
    let mut wanted = 0_u64;
    let mut base_to_the_window = 1_u64;
    find_back(last_window..sequence.len(), meter, |n| {
        wanted = wanted.wrapping_mul(BASE).wrapping_add(term(n));
        base_to_the_window = base_to_the_window.wrapping_mul(BASE);
        // Every term of the window is to be visited.
        false
    })?;

    let mut hash = wanted;
    let mut unsearched = 0..last_window;
    for _ in 0..MAX_PROPOSALS {
        let proposal = find_back(unsearched.clone(), meter, |n| {
            // The window slides back by one: term `n` enters it, and term `n + window` leaves.
            let leaving = term(n + window).wrapping_mul(base_to_the_window);
            hash = hash.wrapping_mul(BASE).wrapping_add(term(n).wrapping_sub(leaving));
            hash == wanted
        })?;
        let Some(copy) = proposal else { break };
        let length = last_window - copy;
        let last_difference = find_back(0..copy + window, meter, |n| term(n) != term(n + length))?;
        let start = last_difference.map_or(0, |n| n + 1);
        if start <= copy {
            return Ok(Some(Cycle { start, length }));
        }
        unsearched.end = copy;
    }
    Ok(None)
}

/// How many terms are read before the meter is told.
const TERMS_AT_A_TIME: u64 = 1 << 14;

/// The last of `terms` that is wanted.
///
/// The terms were paid for when they were made, and the looks for a cycle read each only a few
/// times in all. So this is free, but a table may be long, and the caller can stop it.
fn find_back(
    mut terms: Range<u64>,
    meter: &mut Meter,
    mut is_wanted: impl FnMut(u64) -> bool,
) -> Result<Option<u64>, BudgetError> {
    while !terms.is_empty() {
        let start = terms.end.saturating_sub(TERMS_AT_A_TIME).max(terms.start);
        if let Some(found) = (start..terms.end).rfind(|&n| is_wanted(n)) {
            return Ok(Some(found));
        }
        meter.pace(terms.end - start)?;
        terms.end = start;
    }
    Ok(None)
}

/// How a sequence repeats: term `n + length` equals term `n` for every `n >= start`, with the
/// least such length and then the least start. Terms are indexed by how many numbers are left.
///
/// ```
/// use tally_games::counting::Solver;
///
/// let period = Solver::new().grundy_period(&"2,4,7".parse()?)?;
/// assert_eq!((period.start(), period.length()), (8, 3));
/// assert_eq!(period.to_string(), "period 3, from 8 left onward");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    pub(crate) start: u64,
    pub(crate) length: u128,
}

impl Period {
    /// The first term that repeats.
    pub fn start(self) -> u64 {
        self.start
    }

    /// The distance between repeats. That of a very wide range of steps passes `u64::MAX`.
    pub fn length(self) -> u128 {
        self.length
    }
}

/// The period of a table, which is short enough for `u64`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cycle {
    pub start: u64,
    pub length: u64,
}

impl Cycle {
    /// The first term that is like term `n`. With no cycle, that is `n` itself.
    pub fn first_like(cycle: Option<Self>, n: u64) -> u64 {
        match cycle {
            Some(Self { start, length }) if n >= start => start + (n - start) % length,
            _ => n,
        }
    }

    /// How many whole turns of the cycle lie between that term and term `n`.
    pub fn turns_before(cycle: Option<Self>, n: u64) -> u64 {
        cycle.map_or(0, |Self { start, length }| n.saturating_sub(start) / length)
    }
}

impl From<Cycle> for Period {
    fn from(cycle: Cycle) -> Self {
        Self { start: cycle.start, length: cycle.length.into() }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("period {}, from {} left onward", self.length, self.start))
    }
}
