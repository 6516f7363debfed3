//! Tabulates the Grundy values of an impartial variant without limited uses.
//!
//! A row has a column for each step that could have been the last move, or a single column if the
//! last move does not matter. A cell holds the least value that no allowed step leads to.

use alloc::vec::Vec;

use super::{LegalMoves, Rows, least_missing};
use crate::counting::MAX_LISTED;
use crate::counting::solver::Sequence;
use crate::counting::variant::{Finish, Limits, VariantGame};
use crate::{BudgetError, Meter};

/// What one value costs, besides the steps tried for it.
const WORK_PER_VALUE: u64 = 16;

pub(super) struct GrundyRows {
    finish: Finish,
    /// The steps that can ever fit, ascending.
    steps: Vec<u64>,
    columns: Vec<Column>,
    rows: Rows,
    /// Row by row, and column by column.
    values: Vec<u16>,
    /// By value, for the row in hand: how many of the steps tried so far lead to it.
    moves_to: Vec<u32>,
}

/// What one last move allows.
#[derive(Clone, Copy, Default)]
struct Column {
    /// No larger step is allowed.
    most: u64,
    /// The indices of the steps that are barred.
    repeat: Option<usize>,
    opposite: Option<usize>,
    /// The largest step that is allowed, whether or not it fits.
    largest: Option<u64>,
}

impl GrundyRows {
    /// The Grundy value of a game that is not over.
    pub fn value_of(game: &VariantGame, meter: &mut Meter) -> Result<u64, BudgetError> {
        let mut table = Self::new(game, meter)?;
        table.rows = table.rows.fill(&mut table, meter)?;

        // The game may have no last move, or one that has no column. So it is valued by its moves.
        let legal = LegalMoves::of(game);
        let mut values = Vec::new();
        meter.reserve(&mut values, legal.fitting.remaining() as usize + 1)?;
        if legal.can_overshoot() {
            values.push(0);
        }
        for step in legal.fitting {
            values.push(match table.steps.binary_search(&step) {
                Ok(index) => table.value_after(index, game.left()) as u64,
                // This is the move of a short finish, which ends the game.
                Err(_) => 0,
            });
        }
        Ok(least_missing(&mut values))
    }

    /// A table that has no rows yet.
    fn new(root: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        let rules = root.rules();
        let fitting = rules.base().steps().up_to(root.left());
        // With no more steps than this, every value fits a `u16`. A table with more columns would
        // take 8 GB in any case.
        if fitting.remaining() > MAX_LISTED as u64 {
            return Err(meter.out_of_memory());
        }
        let step_count = fitting.remaining() as usize;
        let has_column_per_step = rules.last_move_binds() && step_count > 0;
        let rows = Rows::new(root, if has_column_per_step { step_count } else { 1 });
        meter.foresee(rows.window.saturating_mul(WORK_PER_VALUE * rows.width as u64), 0)?;

        let mut steps = Vec::new();
        meter.reserve(&mut steps, step_count)?;
        steps.extend(fitting);
        let mut columns: Vec<Column> = meter.zeros(rows.width as u64)?;
        for (index, column) in columns.iter_mut().enumerate() {
            let last = if has_column_per_step { Some(steps[index]) } else { None };
            *column = Column::new(root, last, &steps);
        }
        // A value is at most the number of moves, which is one more than the steps if the game can
        // be ended. The search for a missing value may look one further.
        let moves_to = meter.zeros(step_count as u64 + 3)?;
        Ok(Self { finish: rules.finish(), steps, columns, rows, values: Vec::new(), moves_to })
    }

    /// The value that the step with that `index` leads to, when it is played with `left`.
    fn value_after(&self, index: usize, left: u64) -> usize {
        let row = self.rows.row_for(left - self.steps[index]);
        usize::from(self.values[cell(self.rows.width, row, index)])
    }

    /// Adds the row for `left`.
    ///
    /// A larger last move never lowers the cap on the steps, so the columns share one pass over
    /// them. The one or two that a column bars are discounted for that column alone.
    fn add_row(&mut self, left: u64) {
        self.moves_to.fill(0);
        let mut tried = 0;
        // The least value above 0 that none of the steps tried leads to.
        let mut missing = 1;
        for index in 0..self.columns.len() {
            let column = self.columns[index];
            let cap = left.min(column.most);
            // No cycle is known while rows are added, so each earlier row is in its own place.
            for &step in self.steps[tried..].iter().take_while(|&&step| step <= cap) {
                let value = self.values[cell(self.rows.width, (left - step) as usize, tried)];
                self.moves_to[usize::from(value)] += 1;
                tried += 1;
            }
            while self.moves_to[missing] > 0 {
                missing += 1;
            }
            let value = self.value_in(column, left, tried, missing);
            self.values.push(value as u16);
        }
    }

    /// The value of one cell, once the first `tried` steps are counted. It is `missing`, unless no
    /// move leads to 0, or only barred steps lead to some smaller value.
    fn value_in(&self, column: Column, left: u64, tried: usize, missing: usize) -> usize {
        let value_if_tried = |barred: Option<usize>| match barred {
            Some(index) if index < tried => Some(self.value_after(index, left)),
            _ => None,
        };
        let by_repeat = value_if_tried(column.repeat);
        let by_opposite = value_if_tried(column.opposite);

        let barred = usize::from(by_repeat.is_some()) + usize::from(by_opposite.is_some());
        let some_step_fits = tried > barred;
        let has_larger_step = left > 0 && column.largest.is_some_and(|step| step > left);
        let can_end = has_larger_step && self.finish.ends_by_a_larger_step(some_step_fits);

        let mut least = missing;
        for value in [0, by_repeat.unwrap_or(0), by_opposite.unwrap_or(0)] {
            let barred =
                u32::from(by_repeat == Some(value)) + u32::from(by_opposite == Some(value));
            let is_reached = self.moves_to[value] > barred || (value == 0 && can_end);
            if !is_reached {
                least = least.min(value);
            }
        }
        least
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
        let width = self.rows.width;
        let work_per_row = WORK_PER_VALUE * width as u64 + self.steps.len() as u64;
        meter.reserve(&mut self.values, self.rows.per_batch() * width)?;
        let first = self.values.len() / width;
        for left in first..first + self.rows.per_batch() {
            meter.spend(work_per_row)?;
            self.add_row(left as u64);
        }
        Ok(())
    }
}

impl Column {
    fn new(root: &VariantGame, last: Option<u64>, steps: &[u64]) -> Self {
        let mover = root.position.mover;
        let Limits { most, repeat, opposite } = root.rules().limits(mover, last);
        let index_of = |step: u64| steps.binary_search(&step).ok();
        Self {
            most,
            repeat: repeat.and_then(index_of),
            opposite: opposite.and_then(index_of),
            largest: root.allowed(mover, last).next_back(),
        }
    }
}

/// Where a row keeps its value for the last move with that `index` among the steps.
fn cell(width: usize, row: usize, index: usize) -> usize {
    if width == 1 { row } else { row * width + index }
}
