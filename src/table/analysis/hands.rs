//! Every hand that one side can draw to, each listed once.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::table::{Counted, Rules};
use crate::twenty_one::Role;
use crate::{BudgetError, Card, Meter};

/// Finding the hand that a draw leads to takes about this many units of work.
const WORK_PER_DRAW: u64 = 50;
/// An entry in the map of places, whose nodes may be half empty.
const BYTES_PER_PLACE: u64 = 56;

/// The hands that the seat or the banker can come to hold, and the draws that lead between them.
///
/// The first is the hand that it starts from, and shorter hands come before longer ones. So a draw
/// always leads to a later place. Bust hands are left out: a seat's get nothing back, and the banker's
/// are all that remains when the others have been counted.
#[derive(Clone)]
pub(super) struct Hands {
    role: Role,
    pub listed: Vec<HandNode>,
    draws: Vec<Draw>,
    places: BTreeMap<Counts, usize>,
    /// How many hands have had their draws listed.
    extended: usize,
}

/// One of the [`Hands`].
#[derive(Clone)]
pub(super) struct HandNode {
    /// The whole hand, with the cards that it started from.
    pub counted: Counted,
    /// What is left of the pile once this hand is drawn, and how many cards that is.
    pub rest: Counts,
    pub rest_len: u16,
    /// Whether it can take another card: by choice, by rule, or to complete the opening.
    pub can_draw: bool,
    draws: Range<usize>,
}

impl HandNode {
    /// The chance that the next card is of this class.
    pub fn chance_of(&self, class: usize) -> f64 {
        f64::from(self.rest.of(class)) / f64::from(self.rest_len)
    }

    /// The same hand with more cards gone from the pile, or `None` if too few of them are left.
    pub fn without(&self, gone: Removed) -> Option<Self> {
        if self.rest.of(gone.class) < gone.cards {
            return None;
        }
        let rest = self.rest.without(gone.counts());
        Some(Self { rest, rest_len: self.rest_len - gone.cards, ..self.clone() })
    }
}

/// One more card for a hand.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub class: usize,
    /// The place of the hand that it makes.
    pub to: usize,
    /// The chance that the next card is of this class.
    pub chance: f64,
}

impl Hands {
    /// A list of `start` alone, for [`extend`](Self::extend) to complete. A seat is the challenger.
    pub fn new(role: Role, start: Counted, pile: &Unseen, rules: &Rules) -> Self {
        let first = HandNode {
            counted: start,
            rest: pile.counts,
            rest_len: pile.len,
            can_draw: can_draw(role, start, rules),
            draws: 0..0,
        };
        Self {
            role,
            listed: vec![first],
            draws: Vec::new(),
            places: BTreeMap::from([(pile.counts, 0)]),
            extended: 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.extended == self.listed.len()
    }

    /// Lists the draws of one more hand, if any is waiting, and the new hands that they make.
    pub fn extend(
        &mut self,
        pile: &Unseen,
        rules: &Rules,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        let place = self.extended;
        let Some(hand) = self.listed.get(place).cloned() else {
            return Ok(());
        };
        self.extended += 1;
        if !hand.can_draw {
            return Ok(());
        }

        meter.reserve(&mut self.listed, pile.classes.len())?;
        meter.reserve(&mut self.draws, pile.classes.len())?;
        let first_draw = self.draws.len();
        for (class, &card) in pile.classes.iter().enumerate() {
            let total = rules.base.add(hand.counted.total, card);
            let counted = Counted { total, cards: hand.counted.cards + 1, ..hand.counted };
            if hand.rest.of(class) == 0 || rules.is_bust(counted) {
                continue;
            }
            meter.spend(WORK_PER_DRAW)?;
            let rest = hand.rest.without(Counts::NONE.with_one_more(class));
            let to = *self.places.entry(rest).or_insert(self.listed.len());
            if to == self.listed.len() {
                meter.hold(BYTES_PER_PLACE)?;
                let can_draw = can_draw(self.role, counted, rules);
                let rest_len = hand.rest_len - 1;
                self.listed.push(HandNode { counted, rest, rest_len, can_draw, draws: 0..0 });
            }
            self.draws.push(Draw { class, to, chance: hand.chance_of(class) });
        }
        self.listed[place].draws = first_draw..self.draws.len();
        Ok(())
    }

    pub fn draws_from(&self, place: usize) -> &[Draw] {
        &self.draws[self.listed[place].draws.clone()]
    }

    /// Whether drawing exactly `cards` gives a listed hand that can still draw.
    pub fn could_exhaust(&self, cards: Counts) -> bool {
        let rest = self.listed[0].rest.without(cards);
        self.places.get(&rest).is_some_and(|&place| self.listed[place].can_draw)
    }

    /// For each hand, the chance of holding it at some point, for one who takes a card whenever the
    /// rules allow.
    pub fn chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.listed.len()];
        chances[0] = 1.0;
        for place in 0..self.listed.len() {
            for draw in self.draws_from(place) {
                chances[draw.to] += chances[place] * draw.chance;
            }
        }
        chances
    }
}

fn can_draw(role: Role, hand: Counted, rules: &Rules) -> bool {
    if hand.cards < rules.opening {
        return true;
    }
    match role {
        Role::Banker => rules.banker_draws(hand),
        Role::Challenger => rules.may_draw(hand),
    }
}

/// The cards that nobody has seen. Those that count alike are one *class*, such as the tens and the
/// faces of blackjack. There are at most 14 classes, and they are known by their places.
#[derive(Clone)]
pub(super) struct Unseen {
    /// The first card of each class, which stands for them all. They are in order of points.
    pub classes: Vec<Card>,
    pub counts: Counts,
    pub len: u16,
}

impl Unseen {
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
pub(super) struct Removed {
    pub class: usize,
    pub cards: u16,
}

impl Removed {
    pub const NONE: Self = Self { class: 0, cards: 0 };

    pub fn counts(self) -> Counts {
        Counts(u128::from(self.cards) << (BITS_PER_CLASS * self.class))
    }
}
