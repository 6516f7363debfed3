//! What a shoe holds, and how long it is sure to last.

use alloc::vec::Vec;

use super::Rules;
use crate::{Card, SetupError};

/// The cards of the shoe, in its order, that are left once `taken` are out of it.
pub(super) fn without(
    rules: &Rules,
    taken: impl IntoIterator<Item = Card>,
) -> Result<Vec<Card>, SetupError> {
    let mut rest: Vec<Card> = rules.shoe().collect();
    for card in taken {
        match rest.iter().position(|&left| left == card) {
            Some(place) => rest.remove(place),
            None if rules.base.has(card) => {
                return Err(SetupError::Repeated { card, packs: rules.packs() });
            }
            None => return Err(SetupError::NotInPack { card }),
        };
    }
    Ok(rest)
}

/// The banker and this many other hands cannot draw more of `cards` than this between them.
///
/// A hand takes its last card only while it is under the target, or for the banker under the
/// standing total. So all the cards that are not last have few points between them, and they can be
/// no more than the lowest cards that have so few. In blackjack for seven, 7 × 20 + 16 points hold
/// the 33 lowest cards of the pack, and 8 last cards make 41.
pub(super) fn most_drawn(rules: &Rules, cards: impl Iterator<Item = Card>, hands: usize) -> usize {
    let base = &rules.base;
    // A second opening card is dealt whatever the first one counts.
    let highest_card = base.pack().map(|card| base.points(card)).max().unwrap_or(0);
    let first_card = if rules.opening == 2 { highest_card } else { 0 };
    let under = |limit: u32| (limit - 1).max(first_card);
    let mut room = hands as u32 * under(base.target()) + under(rules.banker_stands_at());

    let mut points: Vec<u32> = cards.map(|card| base.points(card)).collect();
    points.sort_unstable();
    let mut not_last = 0;
    while points.get(not_last).is_some_and(|&next| next <= room) {
        room -= points[not_last];
        not_last += 1;
    }
    let with_the_banker = hands + 1;
    (not_last + with_the_banker).min(with_the_banker * base.max_cards())
}
