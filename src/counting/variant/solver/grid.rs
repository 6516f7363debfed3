//! Solves limited uses by backward induction over every combination of them, 64 at a time.
//!
//! The grid has a bit for each position, placed by the [`Layout`]. As in the plain sieve, a
//! [`Pass`] *picks* each candidate position that has no move to a picked one. The first pass picks
//! the lost positions, and each further pass those of the next Grundy value.
//!
//! # Example
//!
//! Take the steps 1 to 3, once each, with target 4 in normal play. Each step is a binary digit, and
//! all three fit in one word: playing 1, 2 or 3 adds 1, 2 or 4 to the bit.
//!
//! | bit | played | left | moves to the bits | picked by | Grundy value |
//! |---|---|---|---|---|---|
//! | 5 | 1, 3 | 0 | none | pass 1 | 0 |
//! | 4 | 3 | 1 | 5 | pass 2 | 1 |
//! | 3 | 1, 2 | 1 | none | pass 1 | 0 |
//! | 2 | 2 | 2 | 3 | pass 2 | 1 |
//! | 1 | 1 | 3 | 3, 5 | pass 2 | 1 |
//! | 0 | nothing | 4 | 1, 2, 4 | pass 1 | 0 |
//!
//! Bits 6 and 7 pass the target, so no move leads to them. The first pass picks bits 5 and 3, which
//! have no move. That rules out 4, 2 and 1. Bit 0 moves only to those, so it is picked, and the
//! first player loses.
//!
//! One shift tries a step on the whole word. Shifting the picks right by 1 brings bits 5 and 3 down
//! to 4 and 2, which are the positions that the step 1 wins. The result is masked to the
//! positions where that step is unused and fits, so nothing comes down from bits 6 and 7.

use alloc::vec::Vec;

use super::{Candidates, Layout, LegalMoves, Listing, Masks, Pass, Place, WORK_PER_STEP};
use crate::counting::variant::VariantGame;
use crate::{BudgetError, Meter, Moves};

pub(crate) struct Grid {
    layout: Layout,
    masks: Masks,
    /// What the latest pass picked: word by word, and within a word plane by plane. A plane
    /// is a copy of the word for one last move.
    picked: Vec<u64>,
}

impl Grid {
    /// Finds the lost positions.
    pub fn solve(layout: Layout, meter: &mut Meter) -> Result<Self, BudgetError> {
        let convention = layout.root.rules().base().convention();
        let picked = meter.zeros(layout.size())?;
        let mut grid = Self { masks: Masks::new(&layout), layout, picked };
        grid.pass(Candidates::NotWonByTheEnding(convention), meter)?;
        Ok(grid)
    }

    /// The Grundy value of the root, in normal play: the first whose pass picks none of its moves.
    pub fn grundy_value(layout: Layout, meter: &mut Meter) -> Result<u64, BudgetError> {
        let mut valued: Vec<u64> = meter.zeros(layout.size())?;
        let mut grid = Self::solve(layout, meter)?;
        let mut value = 0;
        while grid.root_has_a_move_to(value) {
            grid.pass(Candidates::Unvalued(&mut valued), meter)?;
            value += 1;
        }
        Ok(value)
    }

    /// Whether the mover wins, if the game has a bit of its own. The root may have none, since its
    /// last move need not have a plane.
    pub fn mover_wins(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<bool>, BudgetError> {
        let Some(place) = self.place_of(game, meter)? else { return Ok(None) };
        let Some(last) = game.last else { return Ok(None) };
        let Some(digit) = self.layout.digit_for(last) else { return Ok(None) };
        Ok(Some(!self.is_picked(place, digit)))
    }

    /// Those of the `fitting` moves that win, or `None` if the game cannot follow from the root.
    pub fn winning_moves(
        &self,
        game: &VariantGame,
        fitting: Moves,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, BudgetError> {
        let Some(place) = self.place_of(game, meter)? else { return Ok(None) };
        let is_misere = game.rules().base().convention().stuck_player_wins();
        let wins = |step: u64| {
            if step == game.left() { !is_misere } else { self.leads_to_a_pick(place, step) }
        };
        Listing::select(fitting, wins, meter).map(Some)
    }

    fn pass(&mut self, candidates: Candidates<'_>, meter: &mut Meter) -> Result<(), BudgetError> {
        Pass::new(&self.layout, &self.masks).run(&mut self.picked, candidates, meter)
    }

    /// Whether a move from the root leads to `value`, which the latest pass must have picked.
    fn root_has_a_move_to(&self, value: u64) -> bool {
        let root = &self.layout.root;
        let mut legal = LegalMoves::of(root);
        // A move that says all that is left ends the game, whose value is then 0.
        if value == 0 && legal.can_overshoot() {
            return true;
        }
        legal.fitting.any(|step| {
            if step == root.left() { value == 0 } else { self.leads_to_a_pick(Place::ROOT, step) }
        })
    }

    fn place_of(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<Place>, BudgetError> {
        // Each step that was played before the root is looked up in the game.
        meter.spend(self.layout.root.played.len() as u64 * WORK_PER_STEP)?;
        Ok(self.layout.place_of(game))
    }

    /// For a legal step that leaves some numbers unsaid. Every such step has a digit.
    fn leads_to_a_pick(&self, place: Place, step: u64) -> bool {
        let Some(digit) = self.layout.digit_for(step) else { return false };
        self.is_picked(self.layout.after(place, digit, 1), digit)
    }

    fn is_picked(&self, place: Place, last_digit: usize) -> bool {
        let plane = self.layout.plane_after(last_digit);
        let word = self.picked[place.word as usize * self.layout.planes + plane];
        (word >> place.bit) & 1 == 1
    }
}
