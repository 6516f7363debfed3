//! What the two tables for variants without limited uses share.
//!
//! Each has a row for each number left, which follows from as many rows before it as the largest
//! step. So the rows, read one after another, are a sequence of the kind whose period the plain
//! solver proves.

use crate::counting::analysis::{Cycle, Sequence, tabulate};
use crate::counting::games::VariantGame;
use crate::counting::rules::Moves;
use crate::vocabulary::{BudgetError, Meter, Player};

#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub width: usize,
    /// The largest step that can ever fit, or 1.
    pub window: u64,
    /// The last row that is wanted.
    pub last: u64,
    /// Counted in rows.
    cycle: Option<Cycle>,
}

impl Rows {
    pub fn new(game: &VariantGame, width: usize) -> Self {
        let fitting = Player::ALL.map(|player| game.rules().steps(player).up_to(game.left()));
        let window = fitting.into_iter().filter_map(Moves::max).fold(1, u64::max);
        Self { width, window, last: game.left(), cycle: None }
    }

    /// How many rows make a batch of the sequence.
    pub fn batch(self) -> usize {
        64_usize.div_ceil(self.width)
    }

    /// Term `n`, which holds `value`. It names its column, so that only whole rows can repeat. In
    /// the first rows some steps do not fit, so those follow another rule and match nothing.
    pub fn term(self, n: u64, value: u32) -> u64 {
        let width = self.width as u64;
        if n < self.window * width { !n } else { (n % width) << 32 | u64::from(value) }
    }

    /// Extends `table` until it has the last row or a proven cycle.
    pub fn tabulate(
        self,
        table: &mut impl Sequence,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let width = self.width as u64;
        let last_term = self.last.saturating_mul(width).saturating_add(width - 1);
        let cycle = tabulate(table, self.window.saturating_mul(width), last_term, meter)?;
        let in_rows =
            |it: Cycle| Cycle { start: it.start.div_ceil(width), length: it.length / width };
        Ok(Self { cycle: cycle.map(in_rows), ..self })
    }

    /// Where the row for `left` begins.
    pub fn start_of(self, left: u64) -> usize {
        Cycle::first_like(self.cycle, left) as usize * self.width
    }
}
