//! One pass over the grid, which picks each candidate position that has no move to a picked one.
//!
//! A move only ever raises a digit, so the words are done from the last to the first. A word is
//! done in three stages, each on all its bits at once:
//!
//! 1. Find where each step can be played, and where a high digit's step leads to a picked position.
//! 2. Find the candidates that no such step rules out.
//! 3. Settle the moves of the low digits, which stay within the word.

use alloc::vec;
use alloc::vec::Vec;

use super::{Allowed, Digit, Layout, Masks, all_if};
use crate::counting::Convention;
use crate::{BudgetError, Meter};

/// Which positions a pass may pick.
pub(super) enum Candidates<'a> {
    /// All but those that the mover wins by how the game ends: by ending it with a step that does
    /// not fit in normal play, or by having no move in misère play. The pass picks the lost ones.
    NotWonByTheEnding(Convention),
    /// Those that no earlier pass has picked. The pass picks those of the next Grundy value.
    ///
    /// The slice marks the picks of all passes but the latest, whose own are added on the way.
    Unvalued(&'a mut [u64]),
}

pub(super) struct Pass<'a> {
    layout: &'a Layout,
    masks: &'a Masks,
    /// All bits if a step that does not fit can end the game even when another fits.
    ends_anyway: u64,
    /// All bits if it can when no other fits.
    ends_if_none_fits: u64,
    /// By digit, for the word in hand.
    steps: Vec<StepMasks>,
    /// By plane, for the word in hand: the candidates that no high digit rules out.
    open: Vec<u64>,
}

/// Where in a word a step, or any of several, has a use left and does each of these.
#[derive(Clone, Copy, Default)]
struct StepMasks {
    fits: u64,
    passes_the_target: u64,
    /// This is known only for the high digits, which lead to words that are done.
    reaches_a_pick: u64,
}

impl<'a> Pass<'a> {
    pub fn new(layout: &'a Layout, masks: &'a Masks) -> Self {
        let finish = layout.root.rules().finish();
        Self {
            layout,
            masks,
            ends_anyway: all_if(finish.ends_by_a_larger_step(true)),
            ends_if_none_fits: all_if(finish.ends_by_a_larger_step(false)),
            steps: vec![StepMasks::default(); layout.digits.len()],
            open: vec![0; layout.planes],
        }
    }

    /// Replaces the contents of `picked` with this pass's picks.
    pub fn run(
        mut self,
        picked: &mut [u64],
        mut candidates: Candidates<'_>,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        let Self { layout, masks, .. } = self;
        let root_left = u128::from(layout.root.left());
        let work = layout.work_per_word();
        let mut odometer = Odometer::at_the_last_word(layout.high_digits());
        for word in (0..layout.words as usize).rev() {
            meter.spend(work)?;
            meter.note_positions((layout.words - word as u64) * layout.bits);
            // No game reaches a word whose high digits alone pass the target.
            if odometer.said <= root_left {
                let left = (root_left - odometer.said) as u64;
                let allowed = masks.allowed(odometer.moves);
                self.find_steps(word, left, &odometer, picked);

                let first = word * layout.planes;
                let planes = &mut picked[first..first + layout.planes];
                for (plane, allowed) in allowed.iter().enumerate() {
                    let any_step = self.any_step(allowed);
                    let eligible = match &mut candidates {
                        Candidates::NotWonByTheEnding(convention) => {
                            !self.won_by_the_ending(any_step, left, *convention)
                        }
                        Candidates::Unvalued(valued) => {
                            valued[first + plane] |= planes[plane];
                            !valued[first + plane]
                        }
                    };
                    self.open[plane] = eligible & !any_step.reaches_a_pick;
                }
                self.settle(planes, allowed);
            }
            odometer.count_down();
        }
        Ok(())
    }

    /// Fills in `steps` for a word whose high digits leave `left` numbers.
    fn find_steps(&mut self, word: usize, left: u64, odometer: &Odometer<'_>, picked: &[u64]) {
        let Self { layout, masks, .. } = *self;
        let (low_steps, high_steps) = self.steps.split_at_mut(layout.low);
        let low = layout.low_digits().iter().zip(&masks.unspent);
        for (step, (digit, &unspent)) in low_steps.iter_mut().zip(low) {
            *step = StepMasks::new(unspent, masks.fitting(digit.step, left));
        }
        let high = layout.high_digits().iter().zip(&odometer.times);
        for (index, (step, (digit, &times))) in high_steps.iter_mut().zip(high).enumerate() {
            *step = StepMasks::new(all_if(times < digit.uses), masks.fitting(digit.step, left));
            if step.fits != 0 {
                // The move keeps the low digits, so it leads to the same bit of a later word.
                let next_word = word + digit.stride as usize;
                let plane = layout.plane_after(layout.low + index);
                step.reaches_a_pick = step.fits & picked[next_word * layout.planes + plane];
            }
        }
    }

    /// The union of the masks of the steps that are allowed.
    fn any_step(&self, allowed: &Allowed) -> StepMasks {
        let mut any = StepMasks { passes_the_target: allowed.larger_step, ..StepMasks::default() };
        for (step, &is_allowed) in self.steps.iter().zip(&allowed.steps) {
            any.fits |= step.fits & is_allowed;
            any.passes_the_target |= step.passes_the_target & is_allowed;
            any.reaches_a_pick |= step.reaches_a_pick & is_allowed;
        }
        any
    }

    /// Where the mover wins without playing a step that fits.
    fn won_by_the_ending(&self, any_step: StepMasks, left: u64, convention: Convention) -> u64 {
        let numbers_remain = self.masks.fitting(1, left);
        let finish_allows = self.ends_anyway | (self.ends_if_none_fits & !any_step.fits);
        let can_end = any_step.passes_the_target & numbers_remain & finish_allows;
        match convention {
            Convention::Normal => can_end,
            Convention::Misere => !(any_step.fits | can_end),
        }
    }

    /// Picks each open position of a word that has no move to a picked one in the same word.
    ///
    /// Such a move only raises the bit. So whatever the word holds at first, one round gets the
    /// positions without such a move right, the next those that lead only to them, and so on. A
    /// round that changes nothing shows that all are right.
    fn settle(&self, planes: &mut [u64], allowed: &[Allowed]) {
        let low_digits = self.layout.low_digits();
        let low_steps = &self.steps[..low_digits.len()];
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for (plane, allowed) in allowed.iter().enumerate() {
                let is_allowed = &allowed.steps[..low_digits.len()];
                let mut reaches_a_pick = 0;
                for (index, digit) in low_digits.iter().enumerate() {
                    // The shift brings each position's bit down to the one that moves to it.
                    let picked_after = planes[self.layout.plane_after(index)] >> digit.stride;
                    reaches_a_pick |= picked_after & low_steps[index].fits & is_allowed[index];
                }
                let picks = self.open[plane] & !reaches_a_pick;
                is_settled &= planes[plane] == picks;
                planes[plane] = picks;
            }
        }
    }
}

impl StepMasks {
    fn new(unspent: u64, fitting: u64) -> Self {
        Self { fits: unspent & fitting, passes_the_target: unspent & !fitting, reaches_a_pick: 0 }
    }
}

/// The high digits of the word in hand. Counting them down saves dividing for each word.
struct Odometer<'a> {
    digits: &'a [Digit],
    /// By digit: how often its step has been played.
    times: Vec<u64>,
    /// How many moves that makes.
    moves: u64,
    /// How many numbers those moves say.
    said: u128,
}

impl<'a> Odometer<'a> {
    fn at_the_last_word(digits: &'a [Digit]) -> Self {
        let times: Vec<u64> = digits.iter().map(|digit| digit.radix - 1).collect();
        let moves = times.iter().sum();
        let said = digits.iter().map(|digit| u128::from(digit.step * (digit.radix - 1))).sum();
        Self { digits, times, moves, said }
    }

    /// Goes to the word before.
    fn count_down(&mut self) {
        for (times, digit) in self.times.iter_mut().zip(self.digits) {
            if *times > 0 {
                *times -= 1;
                self.moves -= 1;
                self.said -= u128::from(digit.step);
                return;
            }
            // A digit at 0 rolls over to its highest value, and borrows from the next.
            *times = digit.radix - 1;
            self.moves += *times;
            self.said += u128::from(digit.step * *times);
        }
    }
}
