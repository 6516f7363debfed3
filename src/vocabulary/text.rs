//! Reads text as people type it.
//!
//! Every parser in this crate starts with [`normalize`]. It is public so that a program's own
//! commands can be as forgiving as its cards and steps.

use alloc::string::String;

/// Lowers the case, turns full-width forms into ASCII, drops invisible marks (a byte-order mark,
/// zero-width spaces, emoji selectors) and trims white space. A later release may fold more.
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
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '\u{2010}'..='\u{2014}' | '−' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The most bytes that a number, a card or an action may take, spaces included.
const MAX_WORD: usize = 1024;

/// The normal form of one short word, or `None` for text too long to be one.
pub(crate) fn word(text: &str) -> Option<String> {
    (text.len() <= MAX_WORD).then(|| normalize(text))
}

/// Reads one short word in its normal form, or says what was `expected`.
pub(crate) fn parse_word<T>(
    text: &str,
    expected: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseError> {
    let found = word(text).and_then(|word| read(&word));
    found.ok_or_else(|| ParseError { found: excerpt(text), expected })
}

/// The text does not name a move, a player or another such value. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

/// Reads a whole number: `30`, `３０`, `1_000` or a power such as `10^18`.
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
pub fn parse_number(text: &str) -> Result<u64, ParseNumberError> {
    let number = word(text).and_then(|word| match word.split_once('^') {
        Some((base, power)) => digits(base)?.checked_pow(digits(power)?.try_into().ok()?),
        None => digits(&word),
    });
    number.ok_or_else(|| ParseNumberError { found: excerpt(text) })
}

fn digits(text: &str) -> Option<u64> {
    text.replace('_', "").parse().ok()
}

/// The text given to [`parse_number`] is not a number that it reads.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not a whole number from 0 to {}", u64::MAX)]
pub struct ParseNumberError {
    found: String,
}

/// The start of a user's text with its control characters escaped, fit to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(24).flat_map(char::escape_debug).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
