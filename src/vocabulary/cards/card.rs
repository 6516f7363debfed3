use core::fmt;

/// The rank of a card other than a joker. It prints as `A`, `2` … `10`, `J`, `Q`, `K`.
///
/// ```
/// use tally_games::cards::Rank;
///
/// assert_eq!("q".parse(), Ok(Rank::Queen));
/// assert_eq!(Rank::Ten.to_string(), "10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from the ace up.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    pub(crate) fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The suit of a card other than a joker. It prints as a letter, or with `{:#}` as a symbol.
///
/// ```
/// use tally_games::cards::Suit;
///
/// assert_eq!(format!("{0} {0:#}", Suit::Spades), "S ♠");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in the order of a new pack.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    fn name(self, symbol: bool) -> &'static str {
        let names = if symbol { ["♣", "♦", "♥", "♠"] } else { ["C", "D", "H", "S"] };
        names[self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(f.alternate()))
    }
}

/// One of the 54 cards. Cards compare in the order of a new pack.
///
/// A card prints as `AC`, `10D`, `BJ` or `RJ`, and with `{:#}` as `A♣`. It is read in any case,
/// with the suit before or after the rank, as a letter, a symbol or its Chinese name, or as one
/// of Unicode's playing cards.
///
/// ```
/// use tally_games::cards::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// for text in ["10H", "th", "♥10", " 10♡ ", "红桃十", "🂺"] {
///     assert_eq!(text.parse(), Ok(ten));
/// }
/// assert_eq!(format!("{ten} {ten:#}"), "10H 10♥");
/// assert_eq!("大王".parse(), Ok(Card::RED_JOKER));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// A new pack, in order.
pub(crate) const PACK: [Card; 54] = {
    let mut pack = [Card(0); 54];
    let mut index = 0;
    while index < pack.len() {
        pack[index] = Card(index as u8);
        index += 1;
    }
    pack
};

impl Card {
    /// The small joker, `BJ`.
    pub const BLACK_JOKER: Self = Self(52);
    /// The big joker, `RJ`.
    pub const RED_JOKER: Self = Self(53);

    /// The card of that rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    /// The rank, or `None` for a joker.
    #[inline]
    pub fn rank(self) -> Option<Rank> {
        Rank::ALL.get(self.rank_index()).copied()
    }

    /// The suit, or `None` for a joker.
    pub fn suit(self) -> Option<Suit> {
        self.rank().map(|_| Suit::ALL[usize::from(self.0 % 4)])
    }

    /// 0 for an ace up to 12 for a king, and 13 for a joker.
    #[inline]
    pub(crate) const fn rank_index(self) -> usize {
        self.0 as usize / 4
    }

    /// The card's place in a set of cards held as a `u64`.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rank().zip(self.suit()) {
            Some((rank, suit)) => f.pad(&[rank.name(), suit.name(f.alternate())].concat()),
            None => f.pad(if *self == Self::BLACK_JOKER { "BJ" } else { "RJ" }),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
