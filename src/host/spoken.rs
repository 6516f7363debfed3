//! The numbers of a count as a player says them: `4`, `4 5`, `4、5`, `4-6` or `四五`.

use alloc::string::String;
use alloc::vec::Vec;

use crate::vocabulary::{read_number, word};

const SEPARATORS: [char; 6] = [' ', ',', '、', ';', '/', '。'];
const RANGE_MARKS: [&str; 8] = ["...", "…", "-", "~", "〜", "to", "到", "至"];
/// The most characters in a Chinese numeral that is run together with the next.
const MAX_NUMERAL: usize = 16;

/// How many numbers the text says, if they count on in order from `next`.
pub(super) fn numbers_said(text: &str, next: u64) -> Option<u64> {
    let text = without_a_verb(text)?;
    if let Some((first, last)) = range(&text) {
        return (first == next && first <= last).then(|| last - first + 1);
    }
    // A comma may part two numbers or the thousands of one: 100,101 can be either.
    let in_thousands = || text.split([' ', '、']).map(|number| number.trim_end_matches(','));
    count_on(text.split(SEPARATORS), next).or_else(|| count_on(in_thousands(), next))
}

/// The first number, if the text is nothing but numbers, in whatever order.
pub(super) fn first_number(text: &str) -> Option<u64> {
    let text = without_a_verb(text)?;
    if let Some((first, _)) = range(&text) {
        return Some(first);
    }
    let pieces = text.split(SEPARATORS).filter(|piece| !piece.is_empty());
    let numbers: Option<Vec<u64>> = pieces.map(read_number).collect();
    numbers?.first().copied()
}

/// The normal form, with 我报5 read as 5.
fn without_a_verb(text: &str) -> Option<String> {
    Some(word(text)?.trim_start_matches(['我', '报', ' ']).into())
}

fn range(text: &str) -> Option<(u64, u64)> {
    let (first, last) = RANGE_MARKS.iter().find_map(|mark| text.split_once(mark))?;
    Some((read_number(first.trim())?, read_number(last.trim())?))
}

fn count_on<'a>(pieces: impl Iterator<Item = &'a str>, next: u64) -> Option<u64> {
    let mut said = 0;
    for mut piece in pieces {
        while !piece.is_empty() {
            piece = after_number(piece, next.checked_add(said)?)?;
            said += 1;
        }
    }
    (said > 0).then_some(said)
}

/// What follows `number` at the start of `piece`. Chinese numerals are often run together, and only
/// the number that is due can part them: after 8, 九十 is 9 and 10. Digits never are.
fn after_number(piece: &str, number: u64) -> Option<&str> {
    if read_number(piece) == Some(number) {
        return Some("");
    }
    if piece.contains(|c: char| c.is_ascii()) {
        return None;
    }
    for (end, _) in piece.char_indices().take(MAX_NUMERAL) {
        if read_number(&piece[..end]) == Some(number) {
            return Some(&piece[end..]);
        }
    }
    None
}
