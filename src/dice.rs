use core::fmt;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::Seed;

/// Seeded randomness for a [`Bot`](crate::Bot).
///
/// Dice never share a stream with the deals of the same seed, so one seed can serve both. They
/// cost nothing until first rolled. What a seed rolls may change between releases.
///
/// ```
/// use tally_games::Dice;
///
/// let roll = Dice::new(7).below(6);
/// assert!(roll < 6);
/// assert_eq!(roll, Dice::new(7).below(6));
/// ```
#[derive(Clone)]
#[doc(alias("rng", "random"))]
pub struct Dice {
    seed: Seed,
    number: u64,
    lane: u8,
    stream: Option<ChaCha8Rng>,
}

impl Dice {
    /// Users' dice take lane 0.
    pub(crate) const REDEAL_LANE: u8 = 1;
    /// A deal's two games have two seats each.
    pub(crate) const TOURNAMENT_LANES: [[u8; 2]; 2] = [[2, 3], [4, 5]];

    /// The first set of dice of a seed.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self::nth(seed, 0)
    }

    /// Another, independent set. Numbering the sets by move makes a bot play a resumed game
    /// as it would have played the unbroken one.
    pub fn nth(seed: impl Into<Seed>, number: u64) -> Self {
        Self::in_lane(seed.into(), number, 0)
    }

    /// Lanes keep apart the sets that share a seed and a number.
    #[inline]
    pub(crate) fn in_lane(seed: Seed, number: u64, lane: u8) -> Self {
        Self { seed, number, lane, stream: None }
    }

    /// A uniform number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        if bound <= 1 { 0 } else { self.stream().random_range(0..bound) }
    }

    /// True with the given chance: always from 1 up, and never for NaN or from 0 down.
    #[inline]
    pub fn chance(&mut self, chance: f64) -> bool {
        // No short circuit: whether a bot hits is hard to predict, whether it rolls is not.
        if (chance > 0.0) & (chance < 1.0) { self.fraction() < chance } else { chance >= 1.0 }
    }

    fn fraction(&mut self) -> f64 {
        self.stream().random()
    }

    fn stream(&mut self) -> &mut ChaCha8Rng {
        self.stream.get_or_insert_with(|| {
            let mut key = self.seed.to_key();
            for (byte, tag) in key[27..].iter_mut().zip([b'd', b'i', b'c', b'e', self.lane]) {
                *byte ^= tag;
            }
            Seed::from(key).with_stream(self.number, |stream| stream.clone())
        })
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice(..)")
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use rand::Rng;

    use super::*;

    #[test]
    fn no_two_sets_share_a_stream_with_each_other_or_with_a_deal() {
        let mut words = BTreeSet::new();
        for seed in [Seed::from(0), Seed::from([0xff; 32])] {
            for number in 0..3 {
                assert!(words.insert(seed.with_stream(number, |stream| stream.next_u64())));
                for lane in 0..6 {
                    assert!(words.insert(Dice::in_lane(seed, number, lane).stream().next_u64()));
                }
            }
        }
    }
}
