//! Solves limited uses by backward induction over every combination, 64 at a time.
//!
//! As in the plain sieve, a pass *picks* each candidate position that has no move to a picked one.
//! The first pass picks the lost positions, and each further pass those of the next Grundy value.
//! A move only ever raises a digit, so the words are done from the last to the first. If the last
//! move matters, each word has a *plane* for each step that could have been the last.

use alloc::vec;
use alloc::vec::Vec;

use super::{Layout, Masks, all_if, can_overshoot, values_after};
use crate::counting::games::VariantGame;
use crate::counting::rules::Convention;
use crate::vocabulary::{BudgetError, Meter};

pub(crate) struct Grid {
    pub layout: Layout,
    planes: usize,
    /// Word by word, and within a word plane by plane.
    picked: Vec<u64>,
}

impl Grid {
    fn planes(layout: &Layout) -> usize {
        if layout.root.rules().last_move_binds() { layout.digits.len().max(1) } else { 1 }
    }

    fn work_per_word(layout: &Layout) -> u64 {
        let depth: u64 = layout.digits[..layout.low].iter().map(|digit| digit.radix - 1).sum();
        16 + Self::planes(layout) as u64 * (layout.digits.len() as u64 + depth)
    }

    /// The work and the memory of one pass.
    pub fn cost(layout: &Layout) -> (u64, u64) {
        let bytes = (Self::planes(layout) * size_of::<u64>()) as u64;
        (layout.words * Self::work_per_word(layout), layout.words * bytes)
    }

    pub fn new(layout: Layout, meter: &mut Meter) -> Result<Self, BudgetError> {
        let planes = Self::planes(&layout);
        Ok(Self { picked: meter.zeros(layout.words * planes as u64)?, layout, planes })
    }

    /// 0 if the latest pass picked this position, which must come after the root, and else 1.
    pub fn value(&self, game: &VariantGame) -> Option<u64> {
        let (word, bit) = self.layout.find(game);
        let digit = self.layout.digits.iter().position(|digit| Some(digit.step) == game.last)?;
        Some(!self.picked[word * self.planes + digit % self.planes] >> bit & 1)
    }

    /// The root's Grundy value: the first for which a pass picks none of its moves.
    pub fn grundy_value(mut self, meter: &mut Meter) -> Result<u64, BudgetError> {
        let (root, mut valued) = (self.layout.root.clone(), meter.zeros(self.picked.len() as u64)?);
        let mut value = 0;
        loop {
            self.pass(Convention::Normal, (value > 0).then_some(&valued), meter)?;
            let after = values_after(&root, value, |game| self.value(game)).unwrap_or_default();
            if after.iter().all(|it| it.1 != 0) && !(value == 0 && can_overshoot(&root)) {
                return Ok(value);
            }
            valued.iter_mut().zip(&self.picked).for_each(|(valued, picked)| *valued |= picked);
            value += 1;
        }
    }

    /// Picks among the positions that earlier passes have not `valued`.
    pub fn pass(
        &mut self,
        convention: Convention,
        valued: Option<&[u64]>,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        let Self { layout, planes, picked } = self;
        let (planes, low, masks) = (*planes, layout.low, Masks::new(layout, *planes));
        let (left, finish) = (layout.root.left(), layout.root.rules().finish);
        let [ends_anyway, ends_if_stuck] =
            [true, false].map(|it| all_if(finish.ends_by_a_larger_step(it)));
        let (work, digits) = (Self::work_per_word(layout), &layout.digits[..]);

        let mut high: Vec<u64> = digits[low..].iter().map(|digit| digit.radix - 1).collect();
        let mut said = layout.said(low, &high);
        let mut moves: u64 = high.iter().sum();
        // By digit: where the step fits, where it is too large, and where it leads to a picked one.
        let mut by_digit = vec![[0; 3]; digits.len()];
        let mut candidates = vec![0; planes];
        for word in (0..layout.words as usize).rev() {
            meter.spend(work)?;
            meter.note_positions((layout.words - word as u64) * layout.bits);
            if let Some(room) = u128::from(left).checked_sub(said) {
                for (index, (digit, found)) in digits.iter().zip(&mut by_digit).enumerate() {
                    let unspent = match index.checked_sub(low) {
                        Some(place) => all_if(high[place] < digit.uses),
                        None => masks.unspent[index],
                    };
                    let fits = unspent & masks.within(room, digit.step);
                    let next = (word + digit.stride as usize) * planes + index.min(planes - 1);
                    let wins = if index >= low && fits != 0 { fits & picked[next] } else { 0 };
                    *found = [fits, unspent & !fits, wins];
                }

                let allowed = &masks.allowed[(moves % 2) as usize];
                for (plane, allowed) in allowed.iter().enumerate() {
                    let mut any = [0, allowed.larger, 0];
                    for (found, allowed) in by_digit.iter().zip(&allowed.steps) {
                        any = [0, 1, 2].map(|kind| any[kind] | found[kind] & allowed);
                    }
                    let [fits, too_large, wins] = any;
                    let can_end =
                        too_large & masks.within(room, 1) & (ends_anyway | ends_if_stuck & !fits);
                    candidates[plane] = !wins
                        & match valued {
                            Some(valued) => !valued[word * planes + plane],
                            None if convention.stuck_player_wins() => fits | can_end,
                            None => !can_end,
                        };
                }

                // Moves within the word only raise the bit, so this settles from the top bit down.
                let here = &mut picked[word * planes..][..planes];
                let mut settled = false;
                while !settled {
                    settled = true;
                    for (plane, allowed) in allowed.iter().enumerate() {
                        let wins = (0..low).fold(0, |wins, index| {
                            let after = here[index.min(planes - 1)] >> digits[index].stride;
                            wins | after & by_digit[index][0] & allowed.steps[index]
                        });
                        settled &= here[plane] == candidates[plane] & !wins;
                        here[plane] = candidates[plane] & !wins;
                    }
                }
            }

            // The digits count down as an odometer does.
            for (times, digit) in high.iter_mut().zip(&digits[low..]) {
                let next = times.checked_sub(1).unwrap_or(digit.radix - 1);
                said = said + u128::from(next * digit.step) - u128::from(*times * digit.step);
                moves = moves + next - *times;
                if core::mem::replace(times, next) > 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
