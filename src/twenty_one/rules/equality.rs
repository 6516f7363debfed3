//! When two sets of rules are the same.

use core::array;
use core::hash::{Hash, Hasher};

use crate::twenty_one::rules::role::Role;
use crate::twenty_one::rules::rules::{KINDS, Rules};
use crate::twenty_one::rules::total::SOFT_BONUS;
use crate::vocabulary::cards::card::Rank;

impl Rules {
    /// Every setting, as it was given.
    #[inline]
    fn settings(&self) -> (u16, u16, [u16; KINDS], u8, bool, bool, Role) {
        let Self { target, kinds, points, max_cards, soft_aces, full_hand_wins, ties } = *self;
        (target, kinds, points, max_cards, soft_aces, full_hand_wins, ties)
    }

    /// Every card and setting matters in the standard rules, so nothing else is equal to them.
    #[inline]
    pub(crate) fn is_standard(&self) -> bool {
        self.settings() == Self::STANDARD.settings()
    }

    /// The same rules, with one value for each setting that no hand can show.
    fn canonical(&self) -> Self {
        let points = array::from_fn(|kind| self.points[kind] * u16::from(self.has_kind(kind)));
        let ace = points[Rank::Ace as usize];
        let soft_aces = self.soft_aces && ace > 0 && ace + SOFT_BONUS <= self.target;
        Self { points, soft_aces, ..*self }
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // The first test spares a bot the second at every move.
        self.settings() == other.settings()
            || self.canonical().settings() == other.canonical().settings()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.canonical().settings().hash(state);
    }
}
