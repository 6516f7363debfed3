use crate::twenty_one::Hand;
use crate::twenty_one::rules::Total;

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
