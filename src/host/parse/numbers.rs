//! Numbers as a player says them: those of a count, as in `4 5`, `4和5`, `4-6` or `四五`, and amounts
//! of coins.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Keyword;
use crate::read_number;

const SEPARATORS: [char; 6] = [' ', ',', '、', ';', '/', '。'];
const RANGE_MARKS: [&str; 5] = ["...", "…", "-", "~", "〜"];
/// The most characters in a numeral that is run together with the next.
const MAX_NUMERAL: usize = 16;

/// A text that is nothing but numbers.
#[derive(Clone, Copy)]
pub(super) enum Numbers {
    /// So many of them, which count on from the number that is due.
    InOrder(u64),
    Wrong {
        first: u64,
    },
}

/// The numbers that are said when `next` is due, or `None` if anything else is said.
pub(super) fn numbers_in(words: &str, has_keycaps: bool, next: u64) -> Option<Numbers> {
    let text = numbers_alone(words);
    if let Some((first, last)) = range(&text) {
        if first == next && first <= last {
            return Some(Numbers::InOrder(last - first + 1));
        }
        return Some(Numbers::Wrong { first });
    }
    // A comma may part two numbers or the thousands of one: 100,101 can be either.
    let in_thousands = text.split([' ', '、']).map(|number| number.trim_end_matches(','));
    let in_order = count_on(text.split(SEPARATORS), next, has_keycaps)
        .or_else(|| count_on(in_thousands, next, has_keycaps));
    if let Some(how_many) = in_order {
        return Some(Numbers::InOrder(how_many));
    }
    let pieces = text.split(SEPARATORS).filter(|piece| !piece.is_empty());
    let numbers: Option<Vec<u64>> = pieces.map(read_number).collect();
    Some(Numbers::Wrong { first: *numbers?.first()? })
}

/// The words, with 报4和5 read as "4 5".
fn numbers_alone(words: &str) -> String {
    let mut text = Keyword::Say.after(words).unwrap_or(words).replace(". ", " ");
    for and in Keyword::And.words() {
        text = text.replace(and, " ");
    }
    text
}

fn range(text: &str) -> Option<(u64, u64)> {
    let mut marks = RANGE_MARKS.into_iter().chain(Keyword::To.words());
    let (first, last) = marks.find_map(|mark| text.split_once(mark))?;
    Some((read_number(first.trim())?, read_number(last.trim())?))
}

fn count_on<'a>(
    pieces: impl Iterator<Item = &'a str>,
    next: u64,
    has_keycaps: bool,
) -> Option<u64> {
    let mut said = 0;
    for mut piece in pieces {
        while !piece.is_empty() {
            piece = after_number(piece, next.checked_add(said)?, has_keycaps)?;
            said += 1;
        }
    }
    (said > 0).then_some(said)
}

/// What follows `number` at the start of `piece`. Chinese numerals and keycaps are often run
/// together, and only the number that is due can part them: after 8, 九十 is 9 and 10. Plain digits
/// never are.
fn after_number(piece: &str, number: u64, has_keycaps: bool) -> Option<&str> {
    if read_number(piece) == Some(number) {
        return Some("");
    }
    if !has_keycaps && piece.contains(|c: char| c.is_ascii()) {
        return None;
    }
    for (end, _) in piece.char_indices().take(MAX_NUMERAL) {
        if read_number(&piece[..end]) == Some(number) {
            return Some(&piece[end..]);
        }
    }
    None
}

/// Reads a number of coins, which may also be written as in `5k`, `1m`, `1w5` or `1.5万`.
pub(super) fn read_amount(text: &str) -> Option<u64> {
    for (meaning, zeros) in
        [(Keyword::Million, 6), (Keyword::TenThousand, 4), (Keyword::Thousand, 3)]
    {
        let Some((before, after)) = meaning.around(text) else { continue };
        // 1.5w and 1w5 are the same number, with the unit in two different places.
        let (whole, decimals) = match before.split_once('.') {
            Some(parts) if after.is_empty() => parts,
            Some(_) | None if after.len() <= 1 => (before, after),
            Some(_) | None => break,
        };
        let are_decimals =
            decimals.len() <= zeros && decimals.bytes().all(|it| it.is_ascii_digit());
        if !whole.is_empty() && are_decimals {
            return format!("{whole}{decimals:0<zeros$}")
                .parse()
                .ok()
                .or_else(|| read_number(text));
        }
    }
    read_number(text)
}
