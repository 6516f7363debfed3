//! One position of the table of winning steps: its smallest few, and who wins if none is allowed.
//!
//! The mover can then win only by how the game ends. In normal play they need a larger step that
//! the finish lets them end it with. In misère play they must have no move at all.

use crate::counting::Convention;
use crate::counting::variant::{Finish, VariantRules};
use crate::{Moves, Player};

/// How a position stands for its mover.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// It is won after every last move.
    Won,
    /// It is lost *outright*: after every last move.
    Lost,
    /// It may depend on the last move.
    Open,
}

/// Such a position, under rules whose uses cannot run out.
#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    rules: &'a VariantRules,
    left: u64,
    mover: Player,
}

impl<'a> Ending<'a> {
    pub fn new(rules: &'a VariantRules, left: u64, mover: Player) -> Self {
        Self { rules, left, mover }
    }

    /// Whether the mover wins after the move `last`.
    pub fn wins_after(self, last: Option<u64>) -> bool {
        let Self { rules, left, mover } = self;
        let convention = rules.base().convention();
        if left == 0 {
            return convention.stuck_player_wins();
        }
        if convention == Convention::Normal && !self.may_end_early() {
            return false;
        }
        let steps = rules.steps(mover);
        let limits = rules.limits(mover, last);
        let allowed = || steps.up_to(limits.most).filter(|&step| limits.allow(step));
        // The smallest step is tried by itself first, since that is quick and usually enough.
        let some_step_fits = (steps.smallest() <= left && limits.allow(steps.smallest()))
            || allowed().next().is_some_and(|step| step <= left);
        let can_end = || {
            rules.finish().ends_by_a_larger_step(some_step_fits)
                && allowed().next_back().is_some_and(|step| step > left)
        };
        match convention {
            Convention::Normal => can_end(),
            Convention::Misere => !some_step_fits && !can_end(),
        }
    }

    /// What can be said without trying each last move.
    pub fn verdict(self, last_move_binds: bool) -> Verdict {
        if last_move_binds && self.may_depend_on_the_last_move() {
            Verdict::Open
        } else if self.wins_after(None) {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    /// The last move matters only if it rules out all the steps that fit, or all the larger ones.
    fn may_depend_on_the_last_move(self) -> bool {
        let may_end_early = self.may_end_early();
        let is_normal = self.rules.base().convention() == Convention::Normal;
        if self.left == 0 || (is_normal && !may_end_early) {
            return false;
        }
        if self.rules.growth().is_some() {
            return true;
        }
        let can_all_be_barred =
            |steps: Moves| (1..=MOST_BARRED as u64).contains(&steps.remaining());
        let [fitting, larger] = self.rules.steps(self.mover).iter().split_after(self.left);
        can_all_be_barred(fitting) || (may_end_early && can_all_be_barred(larger))
    }

    /// Whether the mover has a step that does not fit, and the finish may let it end the game.
    fn may_end_early(self) -> bool {
        self.rules.finish() != Finish::Exact && self.rules.steps(self.mover).largest() > self.left
    }
}

/// The last move bars at most this many steps: itself, and on a die its opposite.
const MOST_BARRED: usize = 2;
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

    pub fn is_empty(self) -> bool {
        self.cells[0] == UNUSED
    }

    /// Whether larger steps may have been dropped.
    pub fn is_full(self) -> bool {
        self.cells[KEPT - 1] != UNUSED
    }

    pub fn cell(&self, column: usize) -> u32 {
        self.cells[column]
    }

    /// The steps, ascending.
    pub fn steps(self) -> impl Iterator<Item = u64> {
        self.cells.into_iter().take_while(|&cell| cell != UNUSED).map(u64::from)
    }

    /// Adds a step that is not there yet, and drops the largest if that makes too many.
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
    pub fn one_row_later(self, largest_step: u64) -> Self {
        let later = |cell: u32| {
            if cell == UNUSED || u64::from(cell) == largest_step { UNUSED } else { cell + 1 }
        };
        Self { cells: self.cells.map(later) }
    }
}
