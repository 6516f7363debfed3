use core::str::FromStr;

use crate::vocabulary::{Card, ParseError, Rank, Suit, parse_word};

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
