//! Tabulates the Grundy values of an impartial variant without limited uses. A row has a value for
//! each last move, or a single one if the last move does not matter.

use alloc::vec;
use alloc::vec::Vec;

use super::Rows;
use crate::counting::analysis::Sequence;
use crate::counting::games::VariantGame;
use crate::counting::rules::{Finish, Limits, MAX_LISTED};
use crate::vocabulary::{BudgetError, Meter};

/// What one value costs, besides the steps tried for it.
const WORK_PER_VALUE: u64 = 16;

pub(crate) struct GrundyRows {
    finish: Finish,
    /// Those that can ever fit.
    steps: Vec<u64>,
    columns: Vec<Column>,
    rows: Rows,
    values: Vec<u16>,
}

/// What one last move allows.
struct Column {
    most: u64,
    /// Indexes into the steps.
    barred: [Option<usize>; 2],
    /// The largest step that is allowed, whether or not it fits, or else 0.
    largest: u64,
}

impl GrundyRows {
    pub fn solve(game: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        let (rules, mover) = (game.rules(), game.position.mover);
        let steps = rules.base.steps().up_to(game.left());
        // So that every value fits a `u16`. More columns than this would take 8 GB in any case.
        if steps.remaining() > MAX_LISTED as u64 {
            return Err(meter.out_of_memory());
        }
        let steps: Vec<u64> = steps.collect();
        let mut lasts = vec![None];
        if rules.last_move_binds() && !steps.is_empty() {
            lasts = steps.iter().copied().map(Some).collect();
        }
        let rows = Rows::new(game, lasts.len());
        meter.foresee(rows.window.saturating_mul(WORK_PER_VALUE * lasts.len() as u64), 0)?;
        let columns = lasts.into_iter().map(|last| {
            let Limits { most, repeat, opposite } = rules.limits(mover, last);
            let barred = [repeat, opposite].map(|step| steps.binary_search(&step?).ok());
            Column { most, barred, largest: game.allowed(mover, last).next_back().unwrap_or(0) }
        });
        let columns = columns.collect();
        let mut this = Self { finish: rules.finish, steps, columns, rows, values: Vec::new() };
        this.rows = rows.tabulate(&mut this, meter)?;
        Ok(this)
    }

    /// The value of a position one move after the one that was solved.
    pub fn value(&self, game: &VariantGame) -> Option<u64> {
        Some(self.after(self.steps.binary_search(&game.last?).ok()?, game.left()) as u64)
    }

    /// The value when the step with that index has left `left`.
    #[inline]
    fn after(&self, step: usize, left: u64) -> usize {
        self.values[self.rows.start_of(left) + step.min(self.rows.width - 1)].into()
    }

    /// Adds the row for `left`. `counts` says how many moves lead to each value.
    ///
    /// A larger last move allows no fewer steps, so the columns share one pass over the steps. The
    /// one or two that a column bars are discounted for that column alone.
    fn add_row(&mut self, left: u64, counts: &mut [u32]) {
        counts.fill(0);
        // The value 0 is looked at separately, since a move that ends the game may supply it.
        let (mut tried, mut missing) = (0, 1);
        for column in 0..self.columns.len() {
            let Column { most, barred, largest } = self.columns[column];
            let value = |step: usize| self.after(step, left - self.steps[step]);
            while self.steps.get(tried).is_some_and(|&step| step <= left.min(most)) {
                counts[value(tried)] += 1;
                tried += 1;
            }
            while counts[missing] > 0 {
                missing += 1;
            }
            let barred = barred.map(|step| step.filter(|&step| step < tried).map(value));
            let discount =
                |value| u32::from(barred[0] == Some(value)) + u32::from(barred[1] == Some(value));
            let fits = tried > barred.iter().flatten().count();
            let can_end = left > 0 && largest > left && self.finish.ends_by_a_larger_step(fits);
            let is_missing =
                |&value: &usize| counts[value] == discount(value) && !(can_end && value == 0);
            let suspects = [0, barred[0].unwrap_or(0), barred[1].unwrap_or(0)];
            self.values
                .push(suspects.into_iter().filter(is_missing).fold(missing, usize::min) as u16);
        }
    }
}

impl Sequence for GrundyRows {
    const BYTES_PER_BATCH: u64 = size_of::<[u16; 64]>() as u64;

    fn len(&self) -> u64 {
        self.values.len() as u64
    }

    fn term(&self, n: u64) -> u64 {
        self.rows.term(n, self.values[n as usize].into())
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        let (width, rows) = (self.rows.width, self.rows.batch());
        meter.spend(rows as u64 * (WORK_PER_VALUE * width as u64 + self.steps.len() as u64))?;
        meter.reserve(&mut self.values, rows * width)?;
        let (first, mut counts) = (self.values.len() / width, vec![0; self.steps.len() + 3]);
        (first..first + rows).for_each(|left| self.add_row(left as u64, &mut counts));
        Ok(())
    }
}
