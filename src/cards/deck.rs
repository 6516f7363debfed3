use core::fmt;
use core::hash::{Hash, Hasher};

use rand::Rng;

use crate::{Card, PACK, Seed, SetupError};

/// A face-down pile of distinct cards.
///
/// A seed and a deal number name the same order on every platform and in every release. A deck
/// holds its remaining cards and nothing else: two are equal when those are, and `Debug` prints
/// only how many there are.
///
/// ```
/// use tally_games::Deck;
///
/// let mut deck = Deck::from_seed(0);
/// assert_eq!(deck.draw(), Some("3H".parse()?));
/// assert_eq!(deck.len(), 53);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Deck {
    cards: [Card; PACK.len()],
    top: u8,
    end: u8,
}

impl Deck {
    /// Deal 0 of a seed: all 54 cards, shuffled. Use this for one game, and
    /// [`shuffled`](Self::shuffled) for later deals or a secret key.
    #[inline]
    pub fn from_seed(seed: u64) -> Self {
        Self::nth_deal(seed, 0)
    }

    /// Any deal of a `u64` seed. Prefer [`shuffled`](Self::shuffled), which takes a key as well.
    ///
    /// ```
    /// # use tally_games::Deck;
    /// assert_eq!(Deck::nth_deal(42, 0), Deck::from_seed(42));
    /// assert_ne!(Deck::nth_deal(42, 1), Deck::from_seed(42));
    /// ```
    #[inline]
    pub fn nth_deal(seed: u64, number: u64) -> Self {
        Self::shuffled(seed, number)
    }

    /// Any deal of any [`Seed`], at the same cost as the first. This is the constructor to use for
    /// more than one game. Give it a secret 32-byte key when something is at stake.
    ///
    /// ```
    /// # use tally_games::{Deck, Seed};
    /// assert_eq!(Deck::shuffled(Seed::from(42), 7), Deck::nth_deal(42, 7));
    /// ```
    pub fn shuffled(seed: impl Into<Seed>, number: u64) -> Self {
        let mut cards = PACK;
        shuffle_deal(&mut cards, seed.into(), number, PACK.len());
        Self { cards, top: 0, end: PACK.len() as u8 }
    }

    /// A deck of exactly these cards.
    ///
    /// # Errors
    ///
    /// A repeated card. No more than 55 are read, since the 55th is always one.
    ///
    /// ```
    /// # use tally_games::{Card, Deck};
    /// assert_eq!(Deck::from_cards([Card::RED_JOKER])?.draw(), Some(Card::RED_JOKER));
    /// assert!(Deck::from_cards([Card::RED_JOKER; 2]).is_err());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn from_cards(top_first: impl IntoIterator<Item = Card>) -> Result<Self, SetupError> {
        let mut deck = Self { cards: PACK, top: 0, end: 0 };
        for (index, card) in top_first.into_iter().enumerate() {
            if deck.cards().contains(&card) {
                return Err(SetupError::Repeated { card, packs: 1 });
            }
            deck.cards[index] = card;
            deck.end += 1;
        }
        Ok(deck)
    }

    /// Takes the top card, if there is one.
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        let card = *self.cards().first()?;
        self.top += 1;
        Some(card)
    }

    /// How many cards remain.
    #[inline]
    pub fn len(&self) -> usize {
        self.cards().len()
    }

    /// Whether no card remains.
    pub fn is_empty(&self) -> bool {
        self.cards().is_empty()
    }

    #[inline]
    pub(crate) fn cards(&self) -> &[Card] {
        &self.cards[self.top.into()..self.end.into()]
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for Deck {}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards().hash(state);
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").field("len", &self.len()).finish_non_exhaustive()
    }
}

// The deal. It is part of the saved format, so it must not depend on `rand`'s own shuffle or
// range sampling, which may change between versions.

/// Gives the top `wanted` cards their places in deal `number`. The rest are left half mixed.
#[inline]
pub(crate) fn shuffle_deal(cards: &mut [Card], seed: Seed, number: u64, wanted: usize) {
    seed.with_stream(number, |stream| {
        shuffle(cards, wanted, |bound| below(bound, || stream.next_u32()))
    });
}

/// The Fisher–Yates shuffle, stopped once the top `wanted` cards have their places.
#[inline]
pub(crate) fn shuffle(cards: &mut [Card], wanted: usize, mut below: impl FnMut(u32) -> u32) {
    for place in 0..wanted.min(cards.len().saturating_sub(1)) {
        let offset = below((cards.len() - place) as u32);
        cards.swap(place, place + offset as usize);
    }
}

/// Lemire's unbiased multiply-and-reject.
#[inline]
fn below(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(next_word()) * u64::from(bound);
        let low = product as u32;
        // The first test only spares the division, since the remainder is below `bound`.
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::below;

    #[test]
    fn a_word_is_rejected_exactly_below_the_remainder() {
        // 2^32 mod 7 is 4. Times 7, these words have the low halves 3 and 4.
        let (rejected, accepted) = (0x2492_4925, 0xdb6d_b6dc);
        let mut words = [rejected, accepted, 1].into_iter();
        assert_eq!(below(7, || words.next().unwrap()), 6);
    }
}
