use alloc::vec::Vec;
use core::array;

use crate::vocabulary::{BudgetError, Meter};

/// How many words a far step is applied to at once. Reading one word for each of hundreds of
/// steps misses the cache every time, and reading a run of them does not.
const RUN: usize = 32;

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
    /// And once they do not: those that reach back less than a run of words, and the far ones.
    middle: Vec<SharedShift>,
    far: Vec<SharedShift>,
    in_reach: u64,
    /// How many words back the largest step reaches.
    window: u64,
    /// The latest words: at least the window.
    picked: Vec<[u64; LANES]>,
    /// What is known to be ruled out in this run of words, and in the word after it.
    ruled_out: [[u64; LANES]; RUN + 1],
    /// The next word's place in the run.
    at: usize,
}

/// Steps that are alike modulo 64.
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
            middle: Vec::new(),
            far: Vec::new(),
            in_reach: 0,
            window,
            picked: Vec::new(),
            ruled_out: [[0; LANES]; RUN + 1],
            at: 0,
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
        if self.at == RUN {
            let spill = self.ruled_out[RUN];
            (self.ruled_out, self.at) = ([[0; LANES]; RUN + 1], 0);
            self.ruled_out[0] = spill;
            for SharedShift { shift, words_back } in &self.far {
                rule_out::<LANES, RUN>(&mut self.ruled_out, &self.picked, *shift, words_back);
            }
        }
        self.admit_steps(meter)?;
        meter.spend(self.in_reach)?;

        let mut words = [self.ruled_out[self.at], self.ruled_out[self.at + 1]];
        for SharedShift { shift, words_back } in &self.middle {
            rule_out::<LANES, 1>(&mut words, &self.picked, *shift, words_back);
        }
        let [here, mut next] = words;

        let mut picked = [0; LANES];
        for lane in 0..LANES {
            let mut free = *candidates & !here[lane];
            while free != 0 {
                let (low, high) = shifted(self.near, free.trailing_zeros().into());
                picked[lane] += 1 << free.trailing_zeros();
                free &= !low;
                next[lane] |= high;
            }
            *candidates -= picked[lane];
        }
        self.at += 1;
        self.ruled_out[self.at] = next;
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
            let words = words as usize;
            let shifts = if words < RUN { &mut self.middle } else { &mut self.far };
            let place = shifts.iter().position(|it| it.shift == shift).unwrap_or_else(|| {
                shifts.push(SharedShift { shift, words_back: Vec::new() });
                shifts.len() - 1
            });
            meter.reserve(&mut shifts[place].words_back, 1)?;
            shifts[place].words_back.push(words);
            if words >= RUN {
                // The other far steps have already been applied to the rest of this run.
                for (ahead, at) in (self.at..RUN).enumerate() {
                    let ruled_out = &mut self.ruled_out[at..];
                    rule_out::<LANES, 1>(ruled_out, &self.picked, shift, &[words - ahead]);
                }
            }
            self.waiting = rest;
            self.in_reach += 1;
        }
        Ok(())
    }
}

/// Marks, in the `WORDS` words after `picked` and the one after them, the positions that have one
/// of these steps to a picked position.
#[inline]
fn rule_out<const LANES: usize, const WORDS: usize>(
    ruled_out: &mut [[u64; LANES]],
    picked: &[[u64; LANES]],
    shift: u64,
    words_back: &[usize],
) {
    let mut earlier = [[0; LANES]; WORDS];
    for back in words_back {
        let words = picked[picked.len() - back..][..WORDS].as_flattened();
        earlier.as_flattened_mut().iter_mut().zip(words).for_each(|(all, word)| *all |= word);
    }
    let ruled_out = &mut ruled_out[..=WORDS];
    for (word, earlier) in earlier.into_iter().enumerate() {
        let shifted = earlier.map(|lane| shifted(lane, shift));
        ruled_out[word] = array::from_fn(|lane| ruled_out[word][lane] | shifted[lane].0);
        ruled_out[word + 1] = array::from_fn(|lane| ruled_out[word + 1][lane] | shifted[lane].1);
    }
}

/// The low and the high word of `word << by`.
#[inline]
fn shifted(word: u64, by: u64) -> (u64, u64) {
    (word << by, word >> 1 >> (63 - by))
}
