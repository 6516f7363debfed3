//! The cards that nobody has seen.

use alloc::vec::Vec;

use crate::twenty_one::Rules;
use crate::twenty_one::analysis::{Class, set_of};
use crate::vocabulary::Card;

/// The cards that nobody has seen. Those that count alike are one *class*, such as the tens and the
/// faces of blackjack. There are at most 14 classes, and they are known by their places.
#[derive(Clone)]
pub(super) struct Pile {
    /// The first card of each class, which stands for them all.
    pub classes: Vec<Card>,
    pub counts: Counts,
    pub len: usize,
}

impl Pile {
    /// The pack without the cards in `seen`.
    pub fn new(rules: &Rules, seen: &[Card]) -> Self {
        let mut pile = Self { classes: Vec::new(), counts: Counts::NONE, len: 0 };
        let unseen = !set_of(seen);
        for (place, class) in Class::all(rules).iter().enumerate() {
            pile.classes.push(class.cards[0]);
            for _ in 0..class.count_in(unseen) {
                pile.counts = pile.counts.with_one_more(place);
                pile.len += 1;
            }
        }
        pile
    }
}

/// A set of cards, as how many it has of each class. A byte for each makes one number, which is
/// quick to compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counts(u128);

impl Counts {
    pub const NONE: Self = Self(0);

    pub fn of(self, class: usize) -> u8 {
        self.0.to_le_bytes()[class]
    }

    pub fn with_one_more(self, class: usize) -> Self {
        Self(self.0 + (1 << (8 * class)))
    }

    /// What is left when `part`, which must be a part of this set, is taken out.
    pub fn without(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }
}
