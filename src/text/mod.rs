//! Reads text as people type it.
//!
//! Every parser in this crate starts with [`normalize`]. It is public so that a program's own
//! commands can be as forgiving as its cards and steps.

mod numerals;

use alloc::string::String;

pub(crate) use numerals::read_number;

/// Lowers the case, turns full-width forms into ASCII, drops invisible marks (a byte-order mark,
/// zero-width spaces, marks of writing direction, emoji selectors) and trims white space. A later release may fold more.
///
/// ```
/// assert_eq!(tally_games::text::normalize("\u{feff} Ｑuit？\r\n"), "quit?");
/// ```
pub fn normalize(text: &str) -> String {
    let folded: String = text.chars().filter_map(fold).flat_map(char::to_lowercase).collect();
    folded.trim().into()
}

fn fold(c: char) -> Option<char> {
    match c {
        KEYCAP => None,
        _ if is_invisible(c) || shapes_its_neighbours(c) => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '\u{2010}'..='\u{2014}' | '−' => Some('-'),
        _ if c.is_whitespace() || is_blank(c) => Some(' '),
        _ => Some(c),
    }
}

/// The frame that makes an emoji of the digit before it.
pub(crate) const KEYCAP: char = '\u{20e3}';

/// Marks that come along when text is pasted, or that a chat client adds. Some of them reorder the text around them.
fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(
        c,
        '\u{ad}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{e0000}'
    );
    let sets_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    has_no_width || sets_direction
}

/// Joiners, variation selectors and tags. They cannot be seen alone, but emoji are made with them,
/// and Persian is misspelt without them.
fn shapes_its_neighbours(c: char) -> bool {
    let joins = matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}');
    joins || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
}

/// The Hangul fillers and the empty Braille cell, which people type where a space is not allowed.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// The traditional characters of the words of moves and commands, of numbers, and of the names of cards and games.
const TRADITIONAL: &str = "點搶過雙認輸註壓補來張從個離開險買夠報裡裏塊幣錢兩萬億紅傑賭場馬遊戲紙還這唄籌碼棄嗎問驚訝電腦規則幫莊";
/// Their simplified forms, in the same order.
const SIMPLIFIED: &str = "点抢过双认输注压补来张从个离开险买够报里里块币钱两万亿红杰赌场马游戏纸还这呗筹码弃吗问惊讶电脑规则帮庄";

fn simplified(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let mut pairs = TRADITIONAL.chars().zip(SIMPLIFIED.chars());
    pairs.find(|&(traditional, _)| traditional == c).map_or(c, |(_, simplified)| simplified)
}

/// The most bytes that a number, a card or an action may take, spaces included.
const MAX_WORD: usize = 1024;

/// The normal form in simplified characters, or `None` for text too long to be one short word.
pub(crate) fn folded(text: &str) -> Option<String> {
    if text.len() > MAX_WORD {
        return None;
    }
    Some(normalize(text).chars().map(simplified).collect())
}

/// The text without its closing punctuation or Chinese particles.
pub(crate) fn before_closing(text: &str) -> &str {
    const PUNCTUATION: [char; 12] = [' ', '.', ',', ';', '!', '?', '~', '。', '｡', '、', '…', '〜'];
    const PARTICLES: [char; 8] = ['吧', '啊', '呀', '啦', '呗', '哦', '喔', '了'];
    text.trim_end_matches(|c| PUNCTUATION.contains(&c) || PARTICLES.contains(&c))
}

/// One short word as the parsers compare it, or `None` for text too long to be one.
pub(crate) fn word(text: &str) -> Option<String> {
    Some(before_closing(&folded(text)?).into())
}

/// Reads one short word in its normal form, or says what was `expected`.
pub(crate) fn parse_word<T>(
    text: &str,
    expected: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseError> {
    let found = word(text).and_then(|word| read(&word));
    found.ok_or_else(|| ParseError::new(text, expected))
}

/// The text does not name a number, a card, a move or another such value. The message says what
/// would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { found: excerpt(text), expected }
    }
}

/// Reads a whole number: `30`, `３０`, `三十`, `1,000`, `1_000` or a power such as `10^18`. Closing
/// punctuation is ignored, here and in cards, moves and names.
///
/// # Errors
///
/// Anything else, a number past `u64::MAX`, and text longer than 1,024 bytes.
///
/// ```
/// use tally_games::text::parse_number;
///
/// assert_eq!(parse_number(" ３０\r\n"), Ok(30));
/// assert_eq!(parse_number("10^3"), Ok(1000));
/// assert!(parse_number("-1").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<u64, ParseError> {
    // A saved game may hold a million numbers, all in plain digits, which need no normal form.
    if let Some(number) = plain_digits(text) {
        return Ok(number);
    }
    let number = word(text).and_then(|word| read_number(&word));
    number.ok_or_else(|| ParseError::new(text, "a whole number from 0 to 18446744073709551615"))
}

fn plain_digits(text: &str) -> Option<u64> {
    if text.len() > MAX_WORD { None } else { text.parse().ok() }
}

/// The start of a user's text, fit to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => escape(&text[..end]) + "…",
        None => escape(text),
    }
}

/// A user's text as it looked when it was typed, but with nothing in it that can act on a
/// terminal, begin a line or reorder the sentence around it.
pub(crate) fn escape(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            shown.extend(c.escape_default());
        } else if !is_invisible(c) {
            shown.push(c);
        }
    }
    shown
}
