//! Numbers the combinations of uses, for the grid.
//!
//! Which steps have been played since the root, and how often, settles the count and the mover. So
//! a position is a number with a digit for each step. The *low* digits are those of the smallest
//! steps, as many as make at most 64 combinations, and they give a bit in a word. The other, *high*
//! digits give the word.

use alloc::vec::Vec;

use crate::Player;
use crate::counting::variant::VariantGame;

const BITS_PER_WORD: u64 = 64;
/// No budget could pay for more words than this, and the limit keeps the costs within a `u64`.
const MAX_WORDS: u64 = 1 << 40;
/// Each digit at least doubles the size, so this many are already far too many.
const TOO_MANY_DIGITS: usize = 64;
/// What a word costs, besides the steps tried for it.
const WORK_PER_WORD: u64 = 16;

pub(crate) struct Layout {
    /// The position from which the digits count.
    pub root: VariantGame,
    /// One for each step that fits at the root and has a use left, by ascending step.
    pub digits: Vec<Digit>,
    /// How many of the digits are low.
    pub low: usize,
    /// How many of a word's bits are used.
    pub bits: u64,
    pub words: u64,
    /// If the last move matters, each word is kept once for each digit that could have been played
    /// last. Each such copy is a *plane*.
    pub planes: usize,
}

pub(crate) struct Digit {
    pub step: u64,
    /// How many uses the step has left at the root.
    pub uses: u64,
    /// One more than the times that the step can still be played, as both its uses and the target
    /// allow.
    pub radix: u64,
    /// What playing it adds to the bit if the digit is low, and otherwise to the word.
    pub stride: u64,
}

/// Where a position is in the grid.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub word: u64,
    pub bit: u64,
}

impl Place {
    pub const ROOT: Self = Self { word: 0, bit: 0 };
}

impl Layout {
    /// `None` if the uses are not limited, or have too many combinations.
    pub fn new(root: &VariantGame) -> Option<Self> {
        let mut layout =
            Self { root: root.clone(), digits: Vec::new(), low: 0, bits: 1, words: 1, planes: 1 };
        for step in playable_steps(root) {
            let uses = root.uses_left(step)?;
            let radix = uses.min(root.left() / step).checked_add(1)?;
            if layout.words == 1 && radix <= BITS_PER_WORD / layout.bits {
                layout.digits.push(Digit { step, uses, radix, stride: layout.bits });
                layout.bits *= radix;
                layout.low += 1;
            } else {
                layout.digits.push(Digit { step, uses, radix, stride: layout.words });
                layout.words = layout.words.saturating_mul(radix);
                if layout.words > MAX_WORDS {
                    return None;
                }
            }
        }
        if root.rules().last_move_binds() {
            layout.planes = layout.digits.len().max(1);
        }
        Some(layout)
    }

    pub fn low_digits(&self) -> &[Digit] {
        &self.digits[..self.low]
    }

    pub fn high_digits(&self) -> &[Digit] {
        &self.digits[self.low..]
    }

    /// What a pass spends on one word. In each plane it tries every digit, and then takes a round
    /// for each move of the longest line of play within the word.
    pub fn work_per_word(&self) -> u64 {
        let longest_line: u64 = self.low_digits().iter().map(|digit| digit.radix - 1).sum();
        WORK_PER_WORD + self.planes as u64 * (self.digits.len() as u64 + longest_line)
    }

    /// What a whole pass spends.
    pub fn work(&self) -> u64 {
        self.words * self.work_per_word()
    }

    /// How many words the grid has, in all its planes.
    pub fn size(&self) -> u64 {
        self.words * self.planes as u64
    }

    pub fn bytes(&self) -> u64 {
        self.size() * size_of::<u64>() as u64
    }

    /// The plane of the positions in which the digit with that `index` was played last.
    pub fn plane_after(&self, index: usize) -> usize {
        if self.planes == 1 { 0 } else { index }
    }

    /// The index of the digit for `step`, if it has one.
    pub fn digit_for(&self, step: u64) -> Option<usize> {
        self.digits.binary_search_by_key(&step, |digit| digit.step).ok()
    }

    /// The place of a game that is not over, or `None` if its uses cannot follow from the root's.
    pub fn place_of(&self, game: &VariantGame) -> Option<Place> {
        for (&step, &times) in self.root.played.iter() {
            if game.times_played(step) < times {
                return None;
            }
        }
        let mut place = Place::ROOT;
        for (index, digit) in self.digits.iter().enumerate() {
            let times = game.times_played(digit.step) - self.root.times_played(digit.step);
            place = self.after(place, index, times);
        }
        Some(place)
    }

    /// Where playing the digit with that `index` so many `times` leads.
    pub fn after(&self, mut place: Place, index: usize, times: u64) -> Place {
        let distance = times * self.digits[index].stride;
        if index < self.low {
            place.bit += distance;
        } else {
            place.word += distance;
        }
        place
    }
}

/// The steps of either player that fit and have a use left, ascending.
fn playable_steps(root: &VariantGame) -> Vec<u64> {
    let mut steps = Vec::new();
    for player in Player::ALL {
        let unspent = root.allowed(player, None).take(TOO_MANY_DIGITS);
        steps.extend(unspent.filter(|&step| step <= root.left()));
    }
    steps.sort_unstable();
    steps.dedup();
    steps
}
