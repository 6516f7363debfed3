use alloc::vec::Vec;

use crate::table::{Counted, Move};
use crate::vocabulary::Card;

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
