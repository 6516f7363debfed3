//! The hands that a player can hold and play on with, without their order or suits.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::{array, mem};

use crate::twenty_one::games::Hand;
use crate::twenty_one::rules::{Rules, Total};
use crate::vocabulary::Card;

/// A byte for each class, and zeros after them: the size of a vector register.
pub(crate) type ByClass = [u8; 16];

/// Cards that count alike.
pub(crate) struct Class {
    pub cards: Vec<Card>,
    /// The same cards, as a set.
    pub set: u64,
}

impl Class {
    /// A card outside `taken`, searching from the `start`th.
    pub fn free_card(&self, taken: u64, start: usize) -> Option<Card> {
        let (before, after) = self.cards.split_at(start % self.cards.len());
        after.iter().chain(before).copied().find(|card| card.bit() & taken == 0)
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
    /// together they need more of a class than the pack has. So `a.first & b.last == 0` says that
    /// both can be dealt, and the cards in neither set stand for those left in the deck.
    pub last: u64,
    pub counts: ByClass,
    /// The total after one more card, by class.
    pub totals: Vec<Total>,
    /// The classes that the player can draw and choose again, each with the holding it makes.
    pub next: Vec<(usize, usize)>,
}

pub(crate) struct Holdings {
    pub classes: Vec<Class>,
    /// The whole pack, as a set.
    pub pack: u64,
    /// By number of cards, each in the order of `first`.
    pub by_size: Vec<Vec<Holding>>,
    /// Laid out like `by_size`.
    origins: Vec<Vec<Origin>>,
}

/// A holding as a smaller one and one more card.
#[derive(Clone, Copy, Default)]
struct Origin {
    smaller: u32,
    class: u8,
    /// How many of that class the smaller one has.
    held: u8,
}

impl Holdings {
    /// Gives up as soon as there are more than `limit`.
    pub fn new(rules: &Rules, limit: usize) -> Option<Self> {
        let mut by_worth = BTreeMap::<_, Vec<Card>>::new();
        for card in rules.pack() {
            by_worth.entry(rules.worth(card)).or_default().push(card);
        }
        let classes = by_worth.into_values().map(|cards| Class { set: set_of(&cards), cards });
        let pack = rules.pack().map(Card::bit).sum();
        let mut this =
            Self { classes: classes.collect(), pack, by_size: Vec::new(), origins: Vec::new() };
        let mut origins = vec![Origin::default()];

        let mut hands = BTreeMap::from([(0, Hand::EMPTY)]);
        let mut count = 0;
        while !hands.is_empty() {
            count += hands.len();
            if count > limit {
                return None;
            }
            let mut level: Vec<_> = hands.into_values().map(|h| this.holding(h, rules)).collect();
            hands = BTreeMap::new();
            for holding in &level {
                for (_, card) in this.draws(holding, rules) {
                    let cards = holding.hand.cards().iter().copied().chain([card]);
                    hands
                        .entry(holding.first + card.bit())
                        .or_insert_with(|| Hand::of(cards, rules));
                }
            }
            let keys: Vec<u64> = hands.keys().copied().collect();
            for holding in &mut level {
                let place =
                    |card: Card| keys.partition_point(|&key| key < holding.first + card.bit());
                holding.next =
                    this.draws(holding, rules).map(|(c, card)| (c, place(card))).collect();
            }
            this.origins.push(mem::replace(&mut origins, vec![Origin::default(); keys.len()]));
            for (holding, smaller) in level.iter().zip(0..) {
                for &(class, next) in &holding.next {
                    let held = (this.classes[class].set & holding.first).count_ones() as u8;
                    origins[next] = Origin { smaller, class: class as u8, held };
                }
            }
            this.by_size.push(level);
        }
        Some(this)
    }

    fn holding(&self, hand: Hand, rules: &Rules) -> Holding {
        let first = set_of(hand.cards());
        let last = self.classes.iter().map(|class| {
            let held = (class.set & first).count_ones() as usize;
            set_of(&class.cards[class.cards.len() - held..])
        });
        let totals = self.classes.iter().map(|class| rules.add(hand.total, class.cards[0]));
        Holding {
            counts: self.free_by_class(!first),
            first,
            last: last.sum(),
            totals: totals.collect(),
            next: Vec::new(),
            hand,
        }
    }

    /// The draws after which the player chooses again, as a class and its first free card.
    fn draws(&self, holding: &Holding, rules: &Rules) -> impl Iterator<Item = (usize, Card)> {
        let has_room = holding.hand.cards().len() + 1 < rules.max_cards();
        self.classes.iter().enumerate().filter_map(move |(index, class)| {
            let goes_on = has_room && !rules.ends_game(holding.totals[index].value);
            Some((index, class.free_card(holding.first, 0).filter(|_| goes_on)?))
        })
    }

    /// Where a hand's holding is among those of its size.
    pub fn find(&self, cards: &[Card]) -> Option<usize> {
        let held = set_of(cards);
        let first = self
            .classes
            .iter()
            .map(|class| set_of(&class.cards[..(class.set & held).count_ones() as usize]));
        let level = self.by_size.get(cards.len())?;
        level.binary_search_by_key(&first.sum(), |holding| holding.first).ok()
    }

    /// How many ways there are to deal a hand's classes in one order, with `taken` gone: a factor
    /// for each card.
    pub fn ways(&self, holding: &Holding, taken: u64) -> impl Iterator<Item = u32> {
        self.classes.iter().flat_map(move |class| {
            let free = (class.set & !taken).count_ones();
            (0..(class.set & holding.first).count_ones()).map(move |n| free.saturating_sub(n))
        })
    }

    /// For every holding, by size: the ways to deal one order of `own` and then one of that.
    pub fn ways_beside(&self, own: &Holding, ways: &mut Vec<Vec<f64>>) {
        let free = self.free_by_class(own.first);
        ways.resize(self.by_size.len(), Vec::new());
        ways[0] = vec![product(self.ways(own, 0))];
        for size in 1..ways.len() {
            let (smaller, these) = ways.split_at_mut(size);
            these[0].clear();
            these[0].extend(self.origins[size].iter().map(|origin| {
                let cards = free[usize::from(origin.class)].saturating_sub(origin.held);
                smaller[size - 1][origin.smaller as usize] * f64::from(cards)
            }));
        }
    }

    /// How many cards of each class are not `taken`.
    pub fn free_by_class(&self, taken: u64) -> ByClass {
        array::from_fn(|class| {
            self.classes.get(class).map_or(0, |it| (it.set & !taken).count_ones() as u8)
        })
    }

    /// How many ways there are to deal any `cards` cards in order: a factor for each.
    pub fn deals(&self, cards: usize) -> impl Iterator<Item = u32> {
        (1..=self.pack.count_ones()).rev().take(cards)
    }
}

pub(crate) fn set_of(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |set, card| set | card.bit())
}

pub(crate) fn product(factors: impl Iterator<Item = u32>) -> f64 {
    factors.map(f64::from).product()
}
