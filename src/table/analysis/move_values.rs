//! A figure for each move, and which move's is highest.

use alloc::vec::Vec;

use crate::Card;
use crate::table::{Counted, Move};

/// Two returns that differ by less than this share are equal but for rounding, since they are sums
/// of different terms.
const ROUNDING: f64 = 1e-12;

/// The moves of a hand. Of those that are worth the same, the first is preferred.
const BY_PREFERENCE: [Move; 5] =
    [Move::Stand, Move::Hit, Move::Double, Move::Split, Move::Surrender];

/// The [weighted return](super::Round) of each move with one hand. It is `None` for a move that is
/// not allowed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MoveValues {
    pub weight: f64,
    pub stand: f64,
    pub hit: f64,
    pub double: Option<f64>,
    pub split: Option<f64>,
    pub surrender: Option<f64>,
}

impl MoveValues {
    pub fn of(&self, choice: Move) -> Option<f64> {
        match choice {
            Move::Stand => Some(self.stand),
            Move::Hit => Some(self.hit),
            Move::Double => self.double,
            Move::Split => self.split,
            Move::Surrender => self.surrender,
            Move::Stake(_) | Move::Pass => None,
        }
    }

    /// What one of these returns gains for a coin staked.
    pub fn gain(&self, weighted_return: f64) -> f64 {
        weighted_return / self.weight - 1.0
    }

    /// Adds the values of another hand, which is dealt with this `chance`.
    pub fn add(&mut self, other: &Self, chance: f64) {
        let add_if_allowed = |sum: &mut Option<f64>, value: Option<f64>| {
            if let Some(value) = value {
                *sum.get_or_insert(0.0) += chance * value;
            }
        };
        self.weight += chance * other.weight;
        self.stand += chance * other.stand;
        self.hit += chance * other.hit;
        add_if_allowed(&mut self.double, other.double);
        add_if_allowed(&mut self.split, other.split);
        add_if_allowed(&mut self.surrender, other.surrender);
    }

    pub fn highest(&self) -> f64 {
        BY_PREFERENCE.iter().filter_map(|&choice| self.of(choice)).fold(self.stand, f64::max)
    }

    pub fn best(&self) -> Move {
        self.best_of(&BY_PREFERENCE)
    }

    /// The moves that are allowed, from the best to the worst.
    pub fn ranking(&self) -> Vec<Move> {
        let mut unranked = Vec::from(BY_PREFERENCE);
        unranked.retain(|&choice| self.of(choice).is_some());
        let mut ranking = Vec::new();
        while !unranked.is_empty() {
            let best = self.best_of(&unranked);
            unranked.retain(|&choice| choice != best);
            ranking.push(best);
        }
        ranking
    }

    /// The first of the best of these moves, of which the first must be allowed.
    fn best_of(&self, moves: &[Move]) -> Move {
        let mut best = moves[0];
        for &choice in &moves[1..] {
            let (Some(value), Some(to_beat)) = (self.of(choice), self.of(best)) else { continue };
            if value > to_beat + ROUNDING * to_beat.max(self.weight) {
                best = choice;
            }
        }
        best
    }
}

/// One entry of [`Analysis::chart`](super::Analysis::chart).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartEntry {
    pub(super) pair: Option<Card>,
    pub(super) hand: Counted,
    pub(super) banker: Option<Card>,
    /// It always has a hit and a stand.
    pub(super) ranking: Vec<Move>,
}

impl ChartEntry {
    /// What the seat's hand counts.
    pub fn total(&self) -> u32 {
        self.hand.total.value.into()
    }

    /// Whether a soft ace is counting ten more in that total.
    pub fn is_soft(&self) -> bool {
        self.hand.total.soft
    }

    /// How many cards the hand has.
    pub fn cards(&self) -> usize {
        self.hand.cards.into()
    }

    /// In an entry for a pair that may be split: the first card in the pack of those that make it.
    pub fn pair(&self) -> Option<Card> {
        self.pair
    }

    /// The banker's open card, if the rules show one: the first in the pack of those that count alike.
    pub fn banker(&self) -> Option<Card> {
        self.banker
    }

    /// The move that gains most.
    pub fn best(&self) -> Move {
        self.ranking[0]
    }

    /// The moves that a hand which was not split may make, from the best to the worst. Where the
    /// best is not legal, as a surrender is not after a split, take the first that is.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.ranking.iter().copied()
    }
}
