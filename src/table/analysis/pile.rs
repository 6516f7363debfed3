//! The cards that nobody has seen.

use alloc::vec::Vec;

use crate::table::Rules;
use crate::vocabulary::Card;

/// The cards that nobody has seen. Those that count alike are one *class*, such as the tens and the
/// faces of blackjack. There are at most 14 classes, and they are known by their places.
#[derive(Clone)]
pub(super) struct Pile {
    /// The first card of each class, which stands for them all. They are in order of points.
    pub classes: Vec<Card>,
    pub counts: Counts,
    pub len: u16,
}

impl Pile {
    pub fn new(rules: &Rules, unseen: impl IntoIterator<Item = Card>) -> Self {
        let mut classes: Vec<Card> = rules.base.pack().collect();
        classes.sort_by_key(|&card| (rules.base.points(card), rules.worth(card).soft));
        classes.dedup_by_key(|card| rules.worth(*card));
        let mut pile = Self { classes, counts: Counts::NONE, len: 0 };
        for card in unseen {
            pile.counts = pile.counts.with_one_more(pile.class_of(card, rules));
            pile.len += 1;
        }
        pile
    }

    /// The class of a card that is in the pack.
    pub fn class_of(&self, card: Card, rules: &Rules) -> usize {
        self.classes.iter().take_while(|&&first| rules.worth(first) != rules.worth(card)).count()
    }
}

/// A set of cards, as how many it has of each class. They are packed into one number, which is
/// quick to compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counts(u128);

/// This is room for the 432 cards of the largest shoe, should they all count alike.
const BITS_PER_CLASS: usize = 9;

impl Counts {
    pub const NONE: Self = Self(0);

    pub fn of(self, class: usize) -> u16 {
        (self.0 >> (BITS_PER_CLASS * class)) as u16 % (1 << BITS_PER_CLASS)
    }

    pub fn with_one_more(self, class: usize) -> Self {
        Self(self.0 + (1 << (BITS_PER_CLASS * class)))
    }

    /// What is left when `part`, which must be a part of this set, is taken out.
    pub fn without(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }
}

/// Some cards of one class that are taken out of a pile, because other hands hold them.
#[derive(Clone, Copy)]
pub(super) struct Gone {
    pub class: usize,
    pub cards: u16,
}

impl Gone {
    pub const NONE: Self = Self { class: 0, cards: 0 };

    pub fn counts(self) -> Counts {
        Counts(u128::from(self.cards) << (BITS_PER_CLASS * self.class))
    }
}
