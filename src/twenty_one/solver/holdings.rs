//! The hands that a player can hold and play on with, without their order or suits.
//!
//! Cards that count alike form a *class*, and a *holding* says how many cards a hand has of each
//! class. By the standard rules 7♣ 2♦ and 2♠ 7♥ are the same holding. A set of cards is a `u64`
//! with a bit for each card.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use crate::Card;
use crate::twenty_one::{Hand, Rules, Total};

/// A byte for each class, and zeros after them: the size of a vector register.
pub(crate) type ByClass = [u8; 16];

/// Every holding with which a player can be asked to hit or stand, and the empty one.
pub(crate) struct Holdings {
    /// In the order of their points.
    pub classes: Vec<Class>,
    /// The whole pack, as a set.
    pub pack: u64,
    /// By number of cards, each in the order of `first`. A holding's index there is its *place*.
    pub by_size: Vec<Vec<Holding>>,
    /// One way to make each holding, by number of cards and then by place.
    origins: Vec<Vec<Origin>>,
}

impl Holdings {
    /// Lists the holdings, a card more at a time. Gives `None` once there are more than `limit`.
    pub fn new(rules: &Rules, limit: usize) -> Option<Self> {
        let mut this = Self {
            classes: Class::all(rules),
            pack: rules.pack().map(Card::bit).sum(),
            by_size: Vec::new(),
            // The empty holding has no origin.
            origins: vec![Vec::new()],
        };
        let mut hands = BTreeMap::from([(0, Hand::EMPTY)]);
        let mut count = 0;
        while !hands.is_empty() {
            count += hands.len();
            if count > limit {
                return None;
            }
            let mut level: Vec<Holding> =
                hands.into_values().map(|hand| this.holding(hand, rules)).collect();
            hands = this.larger_hands(&level, rules);
            let origins = this.link(&mut level, &hands, rules);
            this.origins.push(origins);
            this.by_size.push(level);
        }
        Some(this)
    }

    /// The holding of a hand whose cards are the first of their classes, not yet linked.
    fn holding(&self, hand: Hand, rules: &Rules) -> Holding {
        let first = set_of(hand.cards());
        let mut last = 0;
        let mut totals = Vec::with_capacity(self.classes.len());
        for class in &self.classes {
            let unheld = class.count_in(!first) as usize;
            last |= set_of(&class.cards[unheld..]);
            totals.push(rules.add(hand.total, class.cards[0]));
        }
        Holding { hand, first, last, counts: self.count_by_class(first), totals, next: Vec::new() }
    }

    /// A hand for each holding that has one card more than those of `level`, by its set of cards.
    fn larger_hands(&self, level: &[Holding], rules: &Rules) -> BTreeMap<u64, Hand> {
        let mut hands = BTreeMap::new();
        for holding in level {
            for (_, card) in self.draws(holding, rules) {
                hands.entry(holding.first | card.bit()).or_insert_with(|| {
                    let mut hand = holding.hand;
                    hand.push(card, rules);
                    hand
                });
            }
        }
        hands
    }

    /// Fills in each holding's draws, and returns the origins of the `larger` holdings.
    fn link(
        &self,
        level: &mut [Holding],
        larger: &BTreeMap<u64, Hand>,
        rules: &Rules,
    ) -> Vec<Origin> {
        let sets: Vec<u64> = larger.keys().copied().collect();
        let mut origins = vec![Origin::default(); sets.len()];
        for (smaller, holding) in level.iter_mut().enumerate() {
            let mut next = Vec::new();
            for (class, card) in self.draws(holding, rules) {
                let place = sets.partition_point(|&set| set < (holding.first | card.bit()));
                let held = holding.counts[class];
                origins[place] = Origin { smaller: smaller as u32, class: class as u8, held };
                next.push(Draw { class, place });
            }
            holding.next = next;
        }
        origins
    }

    /// The draws after which the player chooses again, as a class and its first free card.
    fn draws(&self, holding: &Holding, rules: &Rules) -> impl Iterator<Item = (usize, Card)> {
        let fills_hand = holding.hand.cards().len() + 1 >= rules.max_cards();
        self.classes.iter().enumerate().filter_map(move |(index, class)| {
            if fills_hand || rules.ends_game(holding.totals[index].value) {
                return None;
            }
            Some((index, class.free_card(holding.first, 0)?))
        })
    }

    /// The place of a hand's holding among those of its size.
    pub fn find(&self, cards: &[Card]) -> Option<usize> {
        let held = set_of(cards);
        let mut first = 0;
        for class in &self.classes {
            first |= set_of(&class.cards[..class.count_in(held) as usize]);
        }
        let level = self.by_size.get(cards.len())?;
        level.binary_search_by_key(&first, |holding| holding.first).ok()
    }

    /// How many ways there are to deal a holding's classes in one order, with `taken` gone: a
    /// factor for each card. From a whole pack, two sevens and a nine give 4, 3 and 4.
    pub fn ways(&self, holding: &Holding, taken: u64) -> impl Iterator<Item = u32> {
        self.classes.iter().flat_map(move |class| {
            let free = class.count_in(!taken);
            (0..class.count_in(holding.first)).map(move |dealt| free.saturating_sub(dealt))
        })
    }

    /// Sets `ways[size][place]` to the ways to deal one order of `own` and then one of that holding.
    ///
    /// Each takes one multiplication: the ways of its origin, times the cards that are then left
    /// of the class that it adds.
    pub fn ways_beside(&self, own: &Holding, ways: &mut Vec<Vec<f64>>) {
        let free = self.count_by_class(!own.first);
        ways.resize(self.by_size.len(), Vec::new());
        ways[0] = vec![product(self.ways(own, 0))];
        for size in 1..ways.len() {
            let (done, to_do) = ways.split_at_mut(size);
            let smaller = &done[size - 1];
            let these = &mut to_do[0];
            these.clear();
            these.extend(self.origins[size].iter().map(|origin| {
                let left = free[usize::from(origin.class)].saturating_sub(origin.held);
                smaller[origin.smaller as usize] * f64::from(left)
            }));
        }
    }

    /// How many cards of each class are in a set.
    pub fn count_by_class(&self, set: u64) -> ByClass {
        array::from_fn(|index| self.classes.get(index).map_or(0, |class| class.count_in(set) as u8))
    }

    /// How many ways there are to deal any `cards` cards in order: a factor for each.
    pub fn deals(&self, cards: usize) -> impl Iterator<Item = u32> {
        (1..=self.pack.count_ones()).rev().take(cards)
    }
}

/// All the hands with the same number of cards from each class.
pub(crate) struct Holding {
    /// One of them, in an order that play can reach.
    pub hand: Hand,
    /// The holding as a set of cards, taken from the front of each class. Two sevens are 7♣ 7♦.
    pub first: u64,
    /// The holding as a set of cards, taken from the back of each class. Two sevens are 7♥ 7♠.
    ///
    /// When one hand takes from the front and the other from the back, their sets overlap only if
    /// together they need more of a class than the pack has. The cards in neither set stand for
    /// those left in the deck.
    pub last: u64,
    /// How many cards it has of each class.
    pub counts: ByClass,
    /// The total after one more card, by class.
    pub totals: Vec<Total>,
    /// The draws after which the player chooses again.
    pub next: Vec<Draw>,
}

impl Holding {
    /// Whether the pack has the cards to deal both.
    pub fn fits_beside(&self, other: &Self) -> bool {
        self.first & other.last == 0
    }
}

/// A card more for a holding.
#[derive(Clone, Copy)]
pub(crate) struct Draw {
    pub class: usize,
    /// The place of the holding that it makes.
    pub place: usize,
}

/// A holding as a smaller one and one more card.
#[derive(Clone, Copy, Default)]
struct Origin {
    /// The place of the smaller one.
    smaller: u32,
    class: u8,
    /// How many of that class the smaller one has.
    held: u8,
}

/// Cards that count alike.
pub(crate) struct Class {
    pub cards: Vec<Card>,
    /// The same cards, as a set.
    pub set: u64,
}

impl Class {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut by_worth = BTreeMap::<_, Vec<Card>>::new();
        for card in rules.pack() {
            by_worth.entry(rules.worth(card)).or_default().push(card);
        }
        by_worth.into_values().map(|cards| Self { set: set_of(&cards), cards }).collect()
    }

    /// How many of its cards are in a set.
    pub fn count_in(&self, set: u64) -> u32 {
        (self.set & set).count_ones()
    }

    /// A card outside `taken`, searching from the `start`th and going round.
    pub fn free_card(&self, taken: u64, start: usize) -> Option<Card> {
        let (before, after) = self.cards.split_at(start % self.cards.len());
        after.iter().chain(before).copied().find(|card| card.bit() & taken == 0)
    }
}

pub(crate) fn set_of(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |set, card| set | card.bit())
}

pub(crate) fn product(factors: impl Iterator<Item = u32>) -> f64 {
    factors.map(f64::from).product()
}
