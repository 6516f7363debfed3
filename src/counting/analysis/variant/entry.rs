//! What the table of winning steps holds for one count and one mover.

/// The last move bars at most this many steps: itself, and on a die its opposite.
pub(super) const MOST_BARRED: usize = 2;
/// With this many steps kept, one is always left unbarred.
pub(super) const KEPT: usize = MOST_BARRED + 1;
/// What a cell without a step holds. No step is 0.
const UNUSED: u32 = 0;

/// The smallest few of a set of steps, each of which must fit a `u32`.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The steps in ascending order, and then the unused cells.
    cells: [u32; KEPT],
}

impl Entry {
    pub const EMPTY: Self = Self { cells: [UNUSED; KEPT] };

    #[inline]
    pub fn is_empty(self) -> bool {
        self.cells[0] == UNUSED
    }

    /// Whether larger steps may have been dropped.
    #[inline]
    pub fn is_full(self) -> bool {
        self.cells[KEPT - 1] != UNUSED
    }

    #[inline]
    pub fn cell(&self, column: usize) -> u32 {
        self.cells[column]
    }

    /// The steps, ascending.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = u64> {
        self.cells.into_iter().take_while(|&cell| cell != UNUSED).map(u64::from)
    }

    /// Adds a step that is not there yet, and drops the largest if that makes too many.
    #[inline]
    pub fn insert(&mut self, step: u64) {
        // Each cell keeps the smaller of its own step and the one in hand, and passes the other on.
        let mut in_hand = step as u32;
        for cell in &mut self.cells {
            if *cell == UNUSED {
                *cell = in_hand;
                return;
            }
            if in_hand < *cell {
                core::mem::swap(cell, &mut in_hand);
            }
        }
    }

    /// The steps that reach the same positions with one more number left, as far as `largest_step`.
    #[inline]
    pub fn one_row_later(self, largest_step: u64) -> Self {
        let later = |cell: u32| {
            if cell == UNUSED || u64::from(cell) == largest_step { UNUSED } else { cell + 1 }
        };
        Self { cells: self.cells.map(later) }
    }
}
