//! Lists winning moves, and charges for that.
//!
//! A position may have millions of moves, so the winning ones are kept as runs of consecutive
//! steps.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::counting::variant::VariantGame;
use crate::{BudgetError, Meter, Moves};

/// What it costs to look up whether one step wins.
pub(super) const WORK_PER_STEP: u64 = 4;
/// A run's share of the growing list, and of the [`Moves`] that is made from it.
const BYTES_PER_RUN: u64 = 80;
/// So many runs are kept free of charge, so that a table may take the whole memory budget.
const FREE_RUNS: usize = 64;

/// The legal moves of a position, split at the target.
pub(super) struct LegalMoves {
    pub fitting: Moves,
    /// These pass the target, so each ends the game.
    pub overshooting: Moves,
}

impl LegalMoves {
    pub fn of(game: &VariantGame) -> Self {
        let [fitting, overshooting] = game.legal_moves().split_after(game.left());
        Self { fitting, overshooting }
    }

    pub fn can_overshoot(&self) -> bool {
        self.overshooting.remaining() > 0
    }
}

/// Steps that are gathered in ascending order.
#[derive(Default)]
pub(super) struct Listing {
    runs: Vec<RangeInclusive<u64>>,
}

impl Listing {
    /// Those of `steps` that pass a test, which must take about constant time.
    pub fn select(
        steps: Moves,
        is_wanted: impl Fn(u64) -> bool,
        meter: &mut Meter,
    ) -> Result<Moves, BudgetError> {
        let mut listing = Self::default();
        for step in steps {
            meter.spend(WORK_PER_STEP)?;
            if is_wanted(step) {
                listing.push(step..=step, meter)?;
            }
        }
        Ok(listing.finish())
    }

    /// The steps of both, where all of `lower` are below all of `upper`.
    pub fn join(lower: &Moves, upper: &Moves, meter: &mut Meter) -> Result<Moves, BudgetError> {
        let mut listing = Self::default();
        for run in lower.ranges().chain(upper.ranges()) {
            meter.spend(WORK_PER_STEP)?;
            listing.push(run, meter)?;
        }
        Ok(listing.finish())
    }

    /// Adds steps that are larger than all those before.
    pub fn push(&mut self, run: RangeInclusive<u64>, meter: &mut Meter) -> Result<(), BudgetError> {
        if let Some(latest) = self.runs.last_mut() {
            if *latest.end() == run.start() - 1 {
                *latest = *latest.start()..=*run.end();
                return Ok(());
            }
        }
        if self.runs.len() >= FREE_RUNS {
            meter.hold(BYTES_PER_RUN)?;
        }
        self.runs.push(run);
        Ok(())
    }

    pub fn finish(self) -> Moves {
        Moves::from_runs(self.runs.into_iter())
    }
}
