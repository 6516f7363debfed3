//! A card, and the ways in which people write one.

use core::fmt;
use core::str::FromStr;

use crate::{ParseError, parse_word};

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

const SUIT_NAMES: [(Suit, &[&str]); 4] = [
    (Suit::Clubs, &["c", "♣", "♧", "梅花", "草花"]),
    (Suit::Diamonds, &["d", "♦", "♢", "方块", "方片"]),
    (Suit::Hearts, &["h", "♥", "♡", "❤", "红桃", "红心"]),
    (Suit::Spades, &["s", "♠", "♤", "黑桃"]),
];

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "a card: expected a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), \
                        as in 10H, or a joker (BJ, RJ)";
        parse_word(text, expected, card)
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_word(text, "a rank: expected A, 2 to 10, J, Q or K", rank)
    }
}

fn card(word: &str) -> Option<Card> {
    match word {
        "bj" | "小王" | "小鬼" => Some(Card::BLACK_JOKER),
        "rj" | "大王" | "大鬼" => Some(Card::RED_JOKER),
        _ if word.starts_with(|c| ('🂠'..='🃟').contains(&c)) => picture(word.parse().ok()?),
        _ => SUIT_NAMES.iter().find_map(|&(suit, names)| {
            let rest = names
                .iter()
                .find_map(|name| word.strip_suffix(name).or(word.strip_prefix(name)))?;
            Some(Card::new(rank(rest.trim())?, suit))
        }),
    }
}

fn rank(word: &str) -> Option<Rank> {
    let word = if word == "t" { "10" } else { word };
    let chinese = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十"];
    let is_named = |rank: &Rank| {
        rank.name().eq_ignore_ascii_case(word) || chinese.get(*rank as usize) == Some(&word)
    };
    Rank::ALL.into_iter().find(is_named)
}

/// Unicode gives each suit a row of 16, with a knight between the jack and the queen.
fn picture(card: char) -> Option<Card> {
    let (row, column) = ((card as usize - '🂠' as usize) / 16, card as usize % 16);
    let suit = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs][row];
    match (card, column) {
        ('🂿', _) => Some(Card::RED_JOKER),
        ('🃏', _) => Some(Card::BLACK_JOKER),
        (_, 1..=11) => Some(Card::new(Rank::ALL[column - 1], suit)),
        (_, 13 | 14) => Some(Card::new(Rank::ALL[column - 2], suit)),
        _ => None,
    }
}
