use alloc::vec::Vec;
use core::array;

use crate::counting::analysis::budget::{BudgetError, Meter};

/// Picks, from the bottom up, each candidate position that has no move to one already picked.
///
/// Among all positions that gives those lost for the mover. Among the positions left over it
/// gives those of Grundy value 1, and so on for `LANES` values, which lie side by side for vector
/// instructions. Positions go 64 at a time, a bit each, so a step costs one shift for all 64.
pub(crate) struct Sieve<'a, const LANES: usize> {
    /// Bit 0, and a bit for each step under 64.
    near: u64,
    /// The other steps, while they reach further back than `picked` does.
    waiting: &'a [u64],
    /// And once they do not. Steps that are alike modulo 64 share a shift.
    shifts: Vec<SharedShift>,
    in_reach: u64,
    /// How many words back the largest step reaches.
    window: u64,
    /// The latest words: at least the window.
    picked: Vec<[u64; LANES]>,
    /// What the shifts made for the last word ruled out in the next.
    spill: [u64; LANES],
}

struct SharedShift {
    shift: u64,
    words_back: Vec<usize>,
}

impl<'a, const LANES: usize> Sieve<'a, LANES> {
    pub fn new(steps: &'a [u64]) -> Self {
        let (near, waiting) = steps.split_at(steps.partition_point(|&step| step < 64));
        let near = near.iter().fold(1, |near, step| near + (1 << step));
        let window = waiting.last().map_or(0, |step| step / 64);
        Self {
            near,
            waiting,
            shifts: Vec::new(),
            in_reach: 0,
            window,
            picked: Vec::new(),
            spill: [0; LANES],
        }
    }

    /// Picks among the next 64 positions, and takes what it picks out of `candidates`.
    pub fn pick(
        &mut self,
        candidates: &mut u64,
        meter: &mut Meter,
    ) -> Result<[u64; LANES], BudgetError> {
        if self.picked.len() as u64 / 2 > self.window {
            self.picked.drain(..self.picked.len() - self.window as usize);
        }
        meter.reserve(&mut self.picked, 1)?;
        self.admit_steps(meter)?;
        meter.spend(self.in_reach)?;

        let (mut here, mut next) = (self.spill, [0; LANES]);
        for SharedShift { shift, words_back } in &self.shifts {
            let mut earlier = [0; LANES];
            for back in words_back {
                let words = &self.picked[self.picked.len() - back];
                earlier = array::from_fn(|lane| earlier[lane] | words[lane]);
            }
            for lane in 0..LANES {
                let (low, high) = shifted(earlier[lane], *shift);
                here[lane] |= low;
                next[lane] |= high;
            }
        }
        self.spill = next;

        let mut picked = [0; LANES];
        for lane in 0..LANES {
            let mut free = *candidates & !here[lane];
            while free != 0 {
                let (low, high) = shifted(self.near, free.trailing_zeros().into());
                picked[lane] += 1 << free.trailing_zeros();
                free &= !low;
                self.spill[lane] |= high;
            }
            *candidates -= picked[lane];
        }
        self.picked.push(picked);
        Ok(picked)
    }

    /// Lists beside its shift each step that has come within reach.
    fn admit_steps(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        while let [step, rest @ ..] = self.waiting {
            let (words, shift) = (step / 64, step % 64);
            if words > self.picked.len() as u64 {
                break;
            }
            let place = self.shifts.iter().position(|it| it.shift == shift).unwrap_or_else(|| {
                self.shifts.push(SharedShift { shift, words_back: Vec::new() });
                self.shifts.len() - 1
            });
            meter.reserve(&mut self.shifts[place].words_back, 1)?;
            self.shifts[place].words_back.push(words as usize);
            self.waiting = rest;
            self.in_reach += 1;
        }
        Ok(())
    }
}

/// The low and the high word of `word << by`.
#[inline]
fn shifted(word: u64, by: u64) -> (u64, u64) {
    (word << by, word >> 1 >> (63 - by))
}
