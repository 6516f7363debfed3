//! Picks, from the bottom up, each candidate position that has no move to one already picked.
//!
//! Among all positions that gives those lost for the mover. Among the positions left over it gives
//! those of Grundy value 1, and so on. With the steps 1, 3 and 4, picking 0 *rules out* 1, 3 and 4.
//! The lowest position that is still free is 2, and picking it rules out 3, 5 and 6. Then comes 7.
//!
//! Positions go 64 at a time, as the bits of a *word*. A step of `64 * words_back + shift` rules
//! out the picks made `words_back` words ago, moved up by `shift` bits, so it costs one shift for
//! all 64. What is shifted out at the top falls in the next word. There are three kinds of step:
//!
//! | kind | reaches back | is applied |
//! |---|---|---|
//! | near | less than a word | after each pick, since it rules out positions of the same word |
//! | middle | less than a run of words | to each word |
//! | far | a run or more | to a whole run at once |

use alloc::vec::Vec;
use core::array;

use crate::{BudgetError, Meter};

/// The words in a run. Reading one word for each of hundreds of steps misses the cache every time,
/// and reading a run of them does not.
const RUN: usize = 32;

/// Sieves for `LANES` successive Grundy values, whose words lie side by side so that vector
/// instructions serve them all. Each lane picks among what the lanes before it have left.
pub(crate) struct Sieve<'a, const LANES: usize> {
    /// What picking position 0 takes out of a word: itself, and a bit for each near step.
    near: u64,
    middle: Vec<SharedShift>,
    far: Vec<SharedShift>,
    /// How many steps `middle` and `far` hold.
    admitted: u64,
    /// The steps that still reach further back than the first word, ascending.
    waiting: &'a [u64],
    /// How many words back the largest step reaches.
    window: u64,
    /// The picks in the latest words: at least the window's.
    picked: Vec<[u64; LANES]>,
    /// What is known to be ruled out in this run of words, and in the word after it.
    ruled_out: [[u64; LANES]; RUN + 1],
    /// The next word's place in the run.
    place: usize,
}

/// Steps that are alike modulo 64. Their words are joined first, and then shifted only once.
struct SharedShift {
    shift: u64,
    words_back: Vec<usize>,
}

impl<'a, const LANES: usize> Sieve<'a, LANES> {
    /// A sieve for these steps, which must ascend.
    pub fn new(steps: &'a [u64]) -> Self {
        let (near, waiting) = steps.split_at(steps.partition_point(|&step| step < 64));
        Self {
            near: near.iter().fold(1, |bits, step| bits + (1 << step)),
            middle: Vec::new(),
            far: Vec::new(),
            admitted: 0,
            waiting,
            window: waiting.last().map_or(0, |step| step / 64),
            picked: Vec::new(),
            ruled_out: [[0; LANES]; RUN + 1],
            place: 0,
        }
    }

    /// Picks among the next 64 positions, and takes what it picks out of `candidates`.
    pub fn pick(
        &mut self,
        candidates: &mut u64,
        meter: &mut Meter,
    ) -> Result<[u64; LANES], BudgetError> {
        self.forget_words_out_of_reach();
        meter.reserve(&mut self.picked, 1)?;
        if self.place == RUN {
            self.start_run();
        }
        self.admit_steps(meter)?;
        meter.spend(self.admitted)?;

        let mut ruled_out = [self.ruled_out[self.place], self.ruled_out[self.place + 1]];
        for SharedShift { shift, words_back } in &self.middle {
            rule_out::<LANES, 1>(&mut ruled_out, &self.picked, *shift, words_back);
        }
        let [in_this_word, mut in_next_word] = ruled_out;

        let mut picked = [0; LANES];
        for lane in 0..LANES {
            let mut free = *candidates & !in_this_word[lane];
            while free != 0 {
                let lowest = free.trailing_zeros();
                picked[lane] += 1 << lowest;
                let reached = Shifted::new(self.near, lowest.into());
                free &= !reached.this_word;
                in_next_word[lane] |= reached.next_word;
            }
            *candidates -= picked[lane];
        }
        self.place += 1;
        self.ruled_out[self.place] = in_next_word;
        self.picked.push(picked);
        Ok(picked)
    }

    /// Waits until two windows are held, so that each word is moved only about once.
    fn forget_words_out_of_reach(&mut self) {
        if self.picked.len() as u64 / 2 > self.window {
            self.picked.drain(..self.picked.len() - self.window as usize);
        }
    }

    /// Begins the next run of words, and applies every far step to all of it.
    fn start_run(&mut self) {
        let carried_over = self.ruled_out[RUN];
        self.ruled_out = [[0; LANES]; RUN + 1];
        self.ruled_out[0] = carried_over;
        self.place = 0;
        for SharedShift { shift, words_back } in &self.far {
            rule_out::<LANES, RUN>(&mut self.ruled_out, &self.picked, *shift, words_back);
        }
    }

    /// Starts to use each waiting step that can be played from the next word.
    fn admit_steps(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        while let [step, rest @ ..] = self.waiting {
            if step / 64 > self.picked.len() as u64 {
                break;
            }
            let words_back = (step / 64) as usize;
            let shift = step % 64;
            if words_back < RUN {
                add_step(&mut self.middle, shift, words_back, meter)?;
            } else {
                add_step(&mut self.far, shift, words_back, meter)?;
                // The other far steps have already been applied to the rest of this run.
                for (ahead, place) in (self.place..RUN).enumerate() {
                    let ruled_out = &mut self.ruled_out[place..];
                    rule_out::<LANES, 1>(ruled_out, &self.picked, shift, &[words_back - ahead]);
                }
            }
            self.waiting = rest;
            self.admitted += 1;
        }
        Ok(())
    }
}

/// Lists a step with the others that have its shift.
fn add_step(
    groups: &mut Vec<SharedShift>,
    shift: u64,
    words_back: usize,
    meter: &mut Meter,
) -> Result<(), BudgetError> {
    let place = groups.iter().position(|group| group.shift == shift).unwrap_or(groups.len());
    if place == groups.len() {
        groups.push(SharedShift { shift, words_back: Vec::new() });
    }
    meter.reserve(&mut groups[place].words_back, 1)?;
    groups[place].words_back.push(words_back);
    Ok(())
}

/// Marks, in the `WORDS` words after `picked` and the one after them, the positions that have one
/// of these steps to a picked position.
fn rule_out<const LANES: usize, const WORDS: usize>(
    ruled_out: &mut [[u64; LANES]],
    picked: &[[u64; LANES]],
    shift: u64,
    words_back: &[usize],
) {
    let mut joined = [[0; LANES]; WORDS];
    for back in words_back {
        let earlier = picked[picked.len() - back..][..WORDS].as_flattened();
        for (all, word) in joined.as_flattened_mut().iter_mut().zip(earlier) {
            *all |= word;
        }
    }
    let ruled_out = &mut ruled_out[..=WORDS];
    for (place, lanes) in joined.into_iter().enumerate() {
        let shifted = lanes.map(|word| Shifted::new(word, shift));
        ruled_out[place] = array::from_fn(|lane| ruled_out[place][lane] | shifted[lane].this_word);
        ruled_out[place + 1] =
            array::from_fn(|lane| ruled_out[place + 1][lane] | shifted[lane].next_word);
    }
}

/// A word moved up by fewer than 64 bits, which spreads it over two.
struct Shifted {
    this_word: u64,
    next_word: u64,
}

impl Shifted {
    fn new(word: u64, by: u64) -> Self {
        // One shift by `64 - by` would overflow when `by` is 0.
        Self { this_word: word << by, next_word: word >> 1 >> (63 - by) }
    }
}
