//! Numbers the combinations of uses, for the grid.
//!
//! Which steps have been played, and how often, settles the count and the mover. So a position is
//! a number with a digit for each step. The digits of the smallest steps, as many as make at most
//! 64 combinations, give a bit in a word. The other digits give the word.

use alloc::vec::Vec;

use crate::counting::games::VariantGame;
use crate::vocabulary::Player;

pub(crate) struct Layout {
    /// The position from which the digits count.
    pub root: VariantGame,
    /// By ascending step.
    pub digits: Vec<Digit>,
    /// How many of the digits pick the bit.
    pub low: usize,
    pub bits: u64,
    pub words: u64,
}

pub(crate) struct Digit {
    pub step: u64,
    pub uses: u64,
    /// One more than the times that the step can still be played.
    pub radix: u64,
    /// What playing it adds to the bit, or to the word.
    pub stride: u64,
}

impl Layout {
    /// `None` if there would be more than 2^40 words.
    pub fn new(root: &VariantGame) -> Option<Self> {
        let left = root.left();
        // Each digit at least doubles the size, so 64 of a player's steps are already too many.
        let unspent =
            Player::ALL.into_iter().flat_map(|player| root.allowed(player, None).take(64));
        let mut steps: Vec<u64> = unspent.filter(|&step| step <= left).collect();
        steps.sort_unstable();
        steps.dedup();

        let mut this = Self { root: root.clone(), digits: Vec::new(), low: 0, bits: 1, words: 1 };
        for step in steps {
            let uses = root.uses_left(step)?;
            let radix = uses.min(left / step).checked_add(1)?;
            let is_low = this.words == 1 && radix <= 64 / this.bits;
            let size = if is_low { &mut this.bits } else { &mut this.words };
            this.digits.push(Digit { step, uses, radix, stride: *size });
            *size = size.checked_mul(radix).filter(|&size| size <= 1 << 40)?;
            this.low += usize::from(is_low);
        }
        Some(this)
    }

    /// Whether `game` is the root or can come after it.
    pub fn covers(&self, game: &VariantGame) -> bool {
        self.root.usage.played.iter().all(|(&step, &times)| game.usage.of(step) >= times)
    }

    /// The word and the bit of an unfinished position that is covered.
    pub fn find(&self, game: &VariantGame) -> (usize, u64) {
        let number = |digits: &[Digit]| -> u64 {
            let played = |step| game.usage.of(step) - self.root.usage.of(step);
            digits.iter().map(|digit| played(digit.step) * digit.stride).sum()
        };
        let (low, high) = self.digits.split_at(self.low);
        (number(high) as usize, number(low))
    }

    /// The bits whose low digits pass a test.
    pub fn bits_where(&self, test: impl Fn(&[u64]) -> bool) -> u64 {
        (0..self.bits).filter(|&bit| test(&self.low_digits(bit))).map(|bit| 1 << bit).sum()
    }

    pub fn low_digits(&self, bit: u64) -> Vec<u64> {
        self.digits[..self.low].iter().map(|digit| bit / digit.stride % digit.radix).collect()
    }

    /// How many numbers some digits say, from the digit `first` up.
    pub fn said(&self, first: usize, played: &[u64]) -> u128 {
        let steps = self.digits[first..].iter().map(|digit| u128::from(digit.step));
        steps.zip(played).map(|(step, &times)| step * u128::from(times)).sum()
    }
}

/// What the rules allow in each bit of a word, for one plane.
pub(crate) struct Allowed {
    /// By digit: where the mover has that step and the last move does not forbid it.
    pub steps: Vec<u64>,
    /// Where the mover is allowed a step that is too large to have a digit.
    pub larger: u64,
}

/// What every word of a pass shares.
pub(crate) struct Masks {
    /// By the parity of the moves that the word's own digits make, and then by plane.
    pub allowed: [Vec<Allowed>; 2],
    /// By low digit: where that step has a use left.
    pub unspent: Vec<u64>,
    /// Ascending: the numbers that the low digits can say, with the bits that say no more.
    within: Vec<(u128, u64)>,
}

#[inline]
pub(crate) fn all_if(test: bool) -> u64 {
    if test { u64::MAX } else { 0 }
}

impl Masks {
    pub fn new(layout: &Layout, planes: usize) -> Self {
        let (root, rules) = (&layout.root, layout.root.rules());
        let odd = layout.bits_where(|played| played.iter().sum::<u64>() % 2 == 1);
        let allowed = [!odd, odd].map(|roots_turn| {
            let plane = |plane: usize| {
                let last = layout.digits.get(plane).filter(|_| rules.last_move_binds());
                let last = last.map(|digit| digit.step);
                let wherever = |test: &dyn Fn(Player) -> bool| {
                    let mover = root.position.mover;
                    roots_turn & all_if(test(mover)) | !roots_turn & all_if(test(mover.other()))
                };
                let steps = layout.digits.iter().map(|&Digit { step, .. }| {
                    wherever(&|it| {
                        rules.steps(it).contains(step) && rules.limits(it, last).allow(step)
                    })
                });
                let larger = wherever(&|it| root.allowed(it, last).next_back() > Some(root.left()));
                Allowed { steps: steps.collect(), larger }
            };
            (0..planes).map(plane).collect()
        });
        let unspent =
            (0..layout.low).map(|at| layout.bits_where(|it| it[at] < layout.digits[at].uses));
        let mut within: Vec<_> = (0..layout.bits)
            .map(|bit| (layout.said(0, &layout.low_digits(bit)), 1 << bit))
            .collect();
        within.sort_unstable();
        for place in 1..within.len() {
            within[place].1 |= within[place - 1].1;
        }
        Self { allowed, unspent: unspent.collect(), within }
    }

    /// Where `step` fits, in a word whose own digits leave `room`.
    #[inline]
    pub fn within(&self, room: u128, step: u64) -> u64 {
        let Some(room) = room.checked_sub(step.into()) else { return 0 };
        match self.within[self.within.len() - 1] {
            (most, all) if most <= room => all,
            _ => self.within[self.within.partition_point(|it| it.0 <= room) - 1].1,
        }
    }
}
