//! One player's cards and their total, and the verdict on two hands.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use super::{Reason, Rules, Total};
use crate::{Card, PACK, Player, Setting, SetupError};

/// The cards that one player holds. It prints them with spaces between, by symbol with `{:#}`.
///
/// ```
/// use tally_games::{Action, Deck, Player, TwentyOne};
///
/// let mut game = TwentyOne::new(Deck::from_seed(0), Player::First)?;
/// game.play(Action::Hit)?;
/// let hand = game.hand(Player::First);
/// assert_eq!((hand.to_string().as_str(), hand.total()), ("3H KD", 16));
/// assert_eq!(format!("{hand:>#7}"), "  3♥ K♦");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The places past `len` always hold the same filler, so the derived traits are right.
    cards: [Card; PACK.len() / 2],
    pub(crate) len: u8,
    pub(crate) total: Total,
}

impl Hand {
    pub(crate) const EMPTY: Self =
        Self { cards: [PACK[0]; PACK.len() / 2], len: 0, total: Total::ZERO };

    /// Totals real cards by these rules. A card may come twice, as it can from several packs.
    ///
    /// # Errors
    ///
    /// More cards than the hand limit, or one that the rules leave out.
    ///
    /// ```
    /// use tally_games::Hand;
    /// use tally_games::twenty_one::Rules;
    ///
    /// let hand = Hand::new(&Rules::default(), ["7H".parse()?, "QS".parse()?])?;
    /// assert_eq!(hand.total(), 19);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn new(rules: &Rules, cards: impl IntoIterator<Item = Card>) -> Result<Self, SetupError> {
        let mut hand = Self::EMPTY;
        for card in cards {
            if hand.len == rules.max_cards {
                return Err(Setting::Cards.over(rules.max_cards.into()));
            }
            if !rules.has(card) {
                return Err(SetupError::NotInPack { card });
            }
            hand.push(card, rules);
        }
        Ok(hand)
    }

    /// The hand of these cards, which must be within the hand limit.
    pub(crate) fn of(cards: impl IntoIterator<Item = Card>, rules: &Rules) -> Self {
        let mut hand = Self::EMPTY;
        for card in cards {
            hand.push(card, rules);
        }
        hand
    }

    /// The cards, in the order drawn.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    /// What the cards count under the game's rules.
    #[inline]
    pub fn total(&self) -> u32 {
        self.total.value.into()
    }

    /// Whether a soft ace is counting ten more, which it never does by the standard rules.
    pub fn is_soft(&self) -> bool {
        self.total.soft
    }

    /// 1 for an ace up to 13 for a king, and 0 past the last card. The filler is an ace, so this
    /// needs no branch on the number of cards.
    #[inline]
    pub(crate) fn rank_number(&self, place: u8) -> u8 {
        self.cards[usize::from(place)].rank_index() as u8 + u8::from(place < self.len)
    }

    /// Adds a card, which must be within the hand limit.
    #[inline]
    pub(crate) fn push(&mut self, card: Card, rules: &Rules) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
        self.total = rules.add(self.total, card);
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |card| if f.alternate() { format!("{card:#}") } else { format!("{card}") };
        let names: Vec<_> = self.cards().iter().map(name).collect();
        f.pad(&names.join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self} = {})", self.total())
    }
}

/// Who wins a game of 21, and why. There are no draws.
///
/// ```
/// use tally_games::twenty_one::Reason;
/// use tally_games::{Deck, Player, TwentyOne};
///
/// let game = TwentyOne::new(Deck::from_seed(0), Player::First)?;
/// let verdict = game.judge(Player::First); // a three against a queen
/// assert_eq!((verdict.winner(), verdict.reason()), (Player::Second, Reason::HigherTotal));
/// assert_eq!(verdict.to_string(), "the second player wins: their total is the higher");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("result"))]
pub struct Verdict {
    pub(crate) winner: Player,
    pub(crate) reason: Reason,
}

impl Verdict {
    /// Judges the first player's hand and the second's, without a game. Make both hands by the
    /// same `rules`.
    ///
    /// ```
    /// use tally_games::twenty_one::Rules;
    /// use tally_games::{Hand, Player, Verdict};
    ///
    /// let rules = Rules::default();
    /// let first = Hand::new(&rules, ["7H".parse()?, "6S".parse()?])?;
    /// let second = Hand::new(&rules, ["KD".parse()?])?;
    /// let banker = Player::Second;
    /// assert_eq!(Verdict::new(&rules, &first, &second, banker).winner(), banker); // a tie at 13
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn new(rules: &Rules, first: &Hand, second: &Hand, banker: Player) -> Self {
        let bankers_first = match banker {
            Player::First => [first, second],
            Player::Second => [second, first],
        };
        Self::on(bankers_first, banker, rules)
    }

    /// Judges two hands, the banker's first.
    #[inline]
    pub(crate) fn on(hands: [&Hand; 2], banker: Player, rules: &Rules) -> Self {
        let totals = hands.map(|hand| hand.total.value);
        let cards = hands.map(|hand| hand.len);
        let (role, reason) = rules.judge(totals, cards);
        Self { winner: role.player(banker), reason }
    }

    /// Who wins.
    #[inline]
    pub fn winner(&self) -> Player {
        self.winner
    }

    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("the {} player wins: {}", self.winner, self.reason))
    }
}
