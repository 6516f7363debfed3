//! Tabulates a sequence until it is long enough or provably repeats.
//!
//! Each term follows from the `window` terms before it, where `window` is the largest step. So
//! once a window of terms has come twice, everything after it repeats too.

use alloc::format;
use core::fmt;
use core::ops::Range;

use crate::counting::rules::{Shape, Steps};
use crate::vocabulary::{BudgetError, Meter};

/// A sequence that is worked out in batches of 64 terms or more.
pub(crate) trait Sequence {
    /// The least memory that 64 terms take.
    const BYTES_PER_BATCH: u64;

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
        meter.look_up(steps.up_to(last).remaining())?;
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
    let least = window.min(last);
    meter.foresee(least, (least / 64).saturating_mul(S::BYTES_PER_BATCH))?;
    let mut next_look = window;
    while sequence.len() <= last {
        if let Err(error) = meter.spend(64).and_then(|()| sequence.extend(meter)) {
            // A table that has used up the budget may already hold a period.
            if error == BudgetError::Stopped {
                return Err(error);
            }
            return find_cycle(sequence, window, meter)?.map(Some).ok_or(error);
        }
        let len = sequence.len();
        meter.note_positions(len);
        if len > next_look && len <= last / WORTH_LOOKING {
            next_look = len * 2;
            if let Some(cycle) = find_cycle(sequence, window, meter)? {
                return Ok(Some(cycle));
            }
        }
    }
    Ok(None)
}

/// Finds the nearest earlier copy of the last window, whose distance is the least length.
///
/// A rolling hash proposes, and a comparison of every term proves.
fn find_cycle(
    sequence: &impl Sequence,
    window: u64,
    meter: &Meter,
) -> Result<Option<Cycle>, BudgetError> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let term = |n| sequence.term(n);
    let Some(last) = sequence.len().checked_sub(window) else { return Ok(None) };
    let (mut wanted, mut top_weight) = (0_u64, 1_u64);
    find_back(last..sequence.len(), meter, |n| {
        wanted = wanted.wrapping_mul(BASE).wrapping_add(term(n));
        top_weight = top_weight.wrapping_mul(BASE);
        false
    })?;

    let (mut hash, mut unsearched) = (wanted, last);
    // The cap keeps a run of hash collisions from making the search quadratic.
    for _ in 0..16 {
        let proposal = find_back(0..unsearched, meter, |n| {
            let change = term(n).wrapping_sub(term(n + window).wrapping_mul(top_weight));
            hash = hash.wrapping_mul(BASE).wrapping_add(change);
            hash == wanted
        })?;
        let Some(copy) = proposal else { break };
        let length = last - copy;
        match find_back(0..copy + window, meter, |n| term(n) != term(n + length))? {
            Some(differs) if differs >= copy => unsearched = copy,
            differs => return Ok(Some(Cycle { start: differs.map_or(0, |n| n + 1), length })),
        }
    }
    Ok(None)
}

/// The last of `terms` that is `wanted`. A table may be long, so the caller can stop this too.
fn find_back(
    mut terms: Range<u64>,
    meter: &Meter,
    mut wanted: impl FnMut(u64) -> bool,
) -> Result<Option<u64>, BudgetError> {
    loop {
        let start = terms.end.saturating_sub(1 << 20).max(terms.start);
        let found = (start..terms.end).rfind(|&n| wanted(n));
        if found.is_some() || start == terms.start {
            return Ok(found);
        }
        meter.poll()?;
        terms.end = start;
    }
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
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// The whole turns of the cycle before term `n`, and the first term like it.
    pub fn fold(cycle: Option<Self>, n: u64) -> (u64, u64) {
        match cycle {
            Some(Self { start, length }) if n >= start => {
                ((n - start) / length, start + (n - start) % length)
            }
            _ => (0, n),
        }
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
