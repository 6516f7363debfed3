use alloc::vec::Vec;

use super::BudgetError;
use super::budget::Meter;

/// Picks, from the bottom up, each candidate position that has no move to one already picked.
///
/// Among all positions that gives those lost for the mover. Among the positions left over it
/// gives those of Grundy value 1, and so on. Positions go 64 at a time, a bit each, so a step
/// costs one shift for all 64.
pub(super) struct Sieve<'a> {
    steps: &'a [u64],
    /// How many of the steps reach no further back than `picked` does.
    in_reach: usize,
    /// Bit 0, and a bit for each step that stays inside a word.
    near: u64,
    /// The latest words, after a word of zeros at first.
    picked: Vec<u64>,
    /// How many words the largest step needs.
    window: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(steps: &'a [u64]) -> Self {
        let near = steps.iter().take_while(|&&step| step < 64).map(|step| 1 << step).sum::<u64>();
        let window = steps[steps.len() - 1] / 64 + 1;
        Self { steps, in_reach: 0, near: near + 1, picked: [0].into(), window }
    }

    /// Picks among the next 64 positions.
    pub fn pick(&mut self, candidates: u64, meter: &mut Meter) -> Result<u64, BudgetError> {
        if self.picked.len() as u64 / 2 > self.window {
            self.picked.drain(..self.picked.len() - self.window as usize);
        }
        meter.reserve(&mut self.picked, 1)?;
        let now = self.picked.len();
        self.picked.push(0);
        if candidates == 0 {
            return Ok(0);
        }

        while self.steps.get(self.in_reach).is_some_and(|step| step / 64 < now as u64) {
            self.in_reach += 1;
        }
        meter.spend(self.in_reach as u64)?;
        let mut free = candidates;
        for step in &self.steps[..self.in_reach] {
            let word = now - (step / 64) as usize;
            let pair = u128::from(self.picked[word]) << 64 | u128::from(self.picked[word - 1]);
            free &= !((pair << (step % 64) >> 64) as u64);
        }

        let mut picked = 0;
        while free != 0 {
            let lowest = free.trailing_zeros();
            picked += 1 << lowest;
            free &= !(self.near << lowest);
        }
        self.picked[now] = picked;
        Ok(picked)
    }
}
