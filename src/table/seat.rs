//! A seat at an open table, its hands, and what the rules need to know of a hand.

use alloc::vec::Vec;

use super::{Move, Reason, Rules};
use crate::Card;
use crate::twenty_one::{Hand, Role, Total};

/// One seat in a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(super) coins: u64,
    /// The rules' least stake, which is kept so that a caller needs no rules to ask if it is out.
    min_stake: u64,
    pub(super) has_resigned: bool,
    /// What it has said of the next round.
    pub(super) answer: Option<Answer>,
    /// Its part in the latest round.
    pub(super) hands: Vec<SeatHand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Answer {
    Stake(u64),
    Pass,
}

impl Seat {
    pub(super) fn new(coins: u64, rules: &Rules) -> Self {
        Self {
            coins,
            min_stake: rules.min_stake,
            has_resigned: false,
            answer: None,
            hands: Vec::new(),
        }
    }

    /// Its coins. A stake changes hands when its round is settled.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// Whether it has resigned.
    pub fn has_resigned(&self) -> bool {
        self.has_resigned
    }

    /// Whether it has resigned or has less than the least stake. It then plays no further round,
    /// unless it is [reseated](super::Table::reseat) or [joined](super::Table::join).
    pub fn is_out(&self) -> bool {
        self.has_resigned || self.coins < self.min_stake
    }

    /// What it has said of the next round: a [`Move::Stake`], a [`Move::Pass`], or nothing yet.
    pub fn answer(&self) -> Option<Move> {
        Some(match self.answer? {
            Answer::Stake(coins) => Move::Stake(coins),
            Answer::Pass => Move::Pass,
        })
    }

    /// Its hands in the latest round, in the order of play: none if it sat that round out, and more
    /// than one if it split.
    pub fn hands(&self) -> &[SeatHand] {
        &self.hands
    }

    /// Its hand in the latest round, if it played in that. After a split, this is the first of its
    /// [`hands`](Self::hands).
    pub fn hand(&self) -> Option<&Hand> {
        self.hands.first().map(SeatHand::hand)
    }

    /// Its stake in the latest round, after any doubling. After a split, this is the sum of its
    /// hands' stakes.
    pub fn stake(&self) -> Option<u64> {
        self.hands.iter().map(SeatHand::stake).reduce(u64::saturating_add)
    }

    /// The stake that it named for the latest round, before any doubling or splitting. This is the
    /// one to offer again for the next round.
    pub fn opening_stake(&self) -> Option<u64> {
        self.hands.first().map(SeatHand::opening_stake)
    }

    /// Takes `choice` as its answer if that is a legal one, and returns whether it was.
    #[cfg(feature = "serde")]
    pub(super) fn keep_answer(&mut self, choice: Move, rules: &Rules) -> bool {
        let stakes = rules.min_stake..=rules.largest_stake(self.coins);
        self.answer = match choice {
            _ if self.is_out() => None,
            Move::Pass => Some(Answer::Pass),
            Move::Stake(coins) if stakes.contains(&coins) => Some(Answer::Stake(coins)),
            _ => None,
        };
        self.answer.is_some()
    }

    pub(super) fn has_answered_or_left(&self) -> bool {
        self.answer.is_some() || self.has_resigned
    }

    pub(super) fn is_to_answer(&self) -> bool {
        !self.is_out() && self.answer.is_none()
    }
}

/// One of the hands of a [`Seat`], with its stake and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeatHand {
    hand: Hand,
    pub(super) origin: Origin,
    /// After any doubling.
    pub(super) stake: u64,
    pub(super) is_doubled: bool,
    pub(super) is_surrendered: bool,
    /// These two follow from the cards. They are kept so that a caller needs no rules to ask.
    is_natural: bool,
    is_bust: bool,
    settlement: Option<Settlement>,
}

impl SeatHand {
    /// A hand that has no cards yet.
    pub(super) fn new(stake: u64, origin: Origin) -> Self {
        Self {
            hand: Hand::EMPTY,
            origin,
            stake,
            is_doubled: false,
            is_surrendered: false,
            is_natural: false,
            is_bust: false,
            settlement: None,
        }
    }

    /// Its cards and their total. A split hand has one card until its turn comes.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Its stake, after any doubling.
    pub fn stake(&self) -> u64 {
        self.stake
    }

    /// How it ended, once the round is settled.
    pub fn settlement(&self) -> Option<Settlement> {
        self.settlement
    }

    /// Whether it was dealt on the target with an opening of two cards. A split hand never is.
    pub fn is_natural(&self) -> bool {
        self.is_natural
    }

    /// Whether it is over the target.
    pub fn is_bust(&self) -> bool {
        self.is_bust
    }

    /// Whether its stake was doubled.
    pub fn is_doubled(&self) -> bool {
        self.is_doubled
    }

    /// Whether it was given up.
    pub fn is_surrendered(&self) -> bool {
        self.is_surrendered
    }

    pub(super) fn opening_stake(&self) -> u64 {
        if self.is_doubled { self.stake / 2 } else { self.stake }
    }

    pub(super) fn counted(&self) -> Counted {
        Counted::new(&self.hand, self.origin)
    }

    /// Whether it gives the banker a reason to draw.
    pub(super) fn waits(&self) -> bool {
        !self.is_bust && !self.is_natural && !self.is_surrendered
    }

    pub(super) fn push(&mut self, card: Card, rules: &Rules) {
        self.hand.push(card, &rules.base);
        self.is_natural = rules.is_natural(self.counted());
        self.is_bust = rules.is_bust(self.counted());
    }

    /// The hand that begins with one `card` of this pair.
    pub(super) fn split_off(&self, card: Card, rules: &Rules) -> Self {
        let mut split = Self::new(self.stake, rules.origin_of_a_split(card));
        split.push(card, rules);
        split
    }

    /// Settles it against the banker's finished hand, and returns the coins that it gains.
    pub(super) fn settle(&mut self, banker: &Hand, rules: &Rules) -> i128 {
        let settlement = if self.is_surrendered {
            Settlement { gain: -i128::from(self.stake.div_ceil(2)), reason: Reason::Surrender }
        } else {
            let (winner, reason) = rules.settle(self.counted(), Counted::dealt(banker));
            let gain = match winner {
                Some(Role::Challenger) => rules.payout(self.counted()).on(self.stake) as i128,
                Some(Role::Banker) => -i128::from(self.stake),
                None => 0,
            };
            Settlement { gain, reason }
        };
        self.settlement = Some(settlement);
        settlement.gain
    }
}

/// How a round ended for one hand, or for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settlement {
    pub(super) gain: i128,
    pub(super) reason: Reason,
}

impl Settlement {
    /// The coins that the seat won. A loss is negative, and a push is 0.
    pub fn gain(&self) -> i128 {
        self.gain
    }

    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

/// All that the rules need to know of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counted {
    pub total: Total,
    pub cards: u8,
    pub origin: Origin,
}

impl Counted {
    #[inline]
    pub fn new(hand: &Hand, origin: Origin) -> Self {
        Self { total: hand.total, cards: hand.len, origin }
    }

    /// A hand that was not split, as the banker's never is.
    #[inline]
    pub fn dealt(hand: &Hand) -> Self {
        Self::new(hand, Origin::Dealt)
    }
}

/// How a hand began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Origin {
    Dealt,
    /// It began with one card of a pair.
    Split,
    /// It began with one of a pair of soft aces, and so has no choice.
    SplitAce,
}
