//! The shape that the two tables for variants without limited uses share.
//!
//! Each table has a *row* for every number left, from 0 up, and all its rows hold equally many
//! *cells*. A row follows from the rows that one step can reach, which are its *window*. So once a
//! whole window of rows has come twice, every later row repeats too, and the table need go no
//! further.
//!
//! The plain solver proves such a period for a sequence of single numbers. To share that proof, a
//! table is read cell by cell, row after row, as one [`Sequence`].

use crate::counting::solver::{Cycle, Sequence, tabulate};
use crate::counting::variant::VariantGame;
use crate::{BudgetError, Meter, Player};

/// A [`Sequence`] grows by at least this many terms at a time.
const CELLS_PER_BATCH: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// How many cells a row has.
    pub width: usize,
    /// The largest step that can ever fit, or 1 if none can.
    pub window: u64,
    /// The root's row, which is the last that is wanted.
    pub most_left: u64,
    /// How the rows repeat, once that is proven.
    cycle: Option<Cycle>,
}

impl Rows {
    pub fn new(root: &VariantGame, width: usize) -> Self {
        let mut window = 1;
        for player in Player::ALL {
            if let Some(largest) = root.rules().steps(player).up_to(root.left()).next_back() {
                window = window.max(largest);
            }
        }
        Self { width, window, most_left: root.left(), cycle: None }
    }

    /// How many rows make a batch of the sequence.
    pub fn per_batch(self) -> usize {
        CELLS_PER_BATCH.div_ceil(self.width)
    }

    /// The term of the sequence for the cell with that `index`, which holds `value`.
    pub fn term(self, index: u64, value: u32) -> u64 {
        let width = self.width as u64;
        if index < self.window * width {
            // In the first window some steps do not fit, so its rows follow another rule and can
            // be no part of a period. Each of their cells gets a term that no other cell has.
            return u64::MAX - index;
        }
        // The term includes the cell's column, so that a period is always of whole rows.
        let column = index % width;
        (column << u32::BITS) | u64::from(value)
    }

    /// Extends `table` until it has the last row or provably repeats. Returns its finished shape.
    pub fn fill(self, table: &mut impl Sequence, meter: &mut Meter) -> Result<Self, BudgetError> {
        let width = self.width as u64;
        let cells_in_window = self.window.saturating_mul(width);
        let last_cell = self.most_left.saturating_mul(width).saturating_add(width - 1);
        let Some(cells) = tabulate(table, cells_in_window, last_cell, meter)? else {
            return Ok(self);
        };
        // The cells may start to repeat within a row. The next is then the first to repeat whole.
        let cycle = Cycle { start: cells.start.div_ceil(width), length: cells.length / width };
        Ok(Self { cycle: Some(cycle), ..self })
    }

    /// The row that stands for `left`: its own, or the first like it in the cycle.
    pub fn row_for(self, left: u64) -> usize {
        Cycle::first_like(self.cycle, left) as usize
    }
}
