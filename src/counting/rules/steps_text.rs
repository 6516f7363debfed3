//! Reads [`Steps`] as people type them.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Steps;
use crate::vocabulary::{ParseError, Setting, SetupError, normalize, parse_number};

/// Room for the longest set that can be printed.
const MAX_TEXT: usize = 2 << 20;
const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];
const SEPARATORS: [&str; 7] = [" ", ",", ";", "、", "､", "or", "或"];
const RANGE_MARKS: [&str; 7] = ["..=", "-", "~", "〜", "to", "到", "至"];
const ANY: [&str; 2] = ["any", "任意"];
const OR_MORE: [&str; 3] = [" or more", " 以上", "以上"];

pub(super) fn read_steps(text: &str) -> Result<Steps, SetupError> {
    if text.len() > MAX_TEXT {
        return Err(Setting::StepsText.over(MAX_TEXT as u64));
    }
    let text = normalize(text);
    if ANY.contains(&text.as_str()) {
        return Ok(Steps::any());
    }
    let mut ranges = Vec::new();
    let mut rest = inside_brackets(&text);
    while !rest.is_empty() {
        if let Some(after) = after_separator(rest) {
            rest = after;
        } else {
            let (range, after) = range(rest)?;
            ranges.push(range);
            rest = after;
        }
    }
    Steps::union(ranges)
}

fn inside_brackets(text: &str) -> &str {
    let inside = |&(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    BRACKETS.iter().find_map(inside).unwrap_or(text)
}

/// The step or range that `text` starts with, and what follows it.
fn range(text: &str) -> Result<(RangeInclusive<u64>, &str), ParseError> {
    let expected = "a step or a range: expected whole numbers under 2^64, as in 1,3,4 or 1-3";
    let unreadable = || ParseError::new(text, expected);
    let (start, after_start) = number(text)?.ok_or_else(unreadable)?;
    let (end, rest) = if let Some(after_mark) = after_range_mark(after_start) {
        number(after_mark)?.ok_or_else(unreadable)?
    } else if let Some(rest) = OR_MORE.iter().find_map(|words| after_start.strip_prefix(words)) {
        (u64::MAX, rest)
    } else {
        (start, after_start)
    };
    if !rest.is_empty() && after_separator(rest).is_none() {
        return Err(unreadable());
    }
    Ok((start..=end, rest))
}

/// The number that `text` starts with, if any, and what follows it.
fn number(text: &str) -> Result<Option<(u64, &str)>, ParseError> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = unsigned.trim_start_matches(|c| matches!(c, '0'..='9' | '_' | '^' | '+'));
    let digits = &unsigned[..unsigned.len() - rest.len()];
    if text.starts_with('-') && !digits.is_empty() {
        return Err(ParseError::new(
            &text[..=digits.len()],
            "a step: every step must be 1 or more",
        ));
    }
    Ok(parse_number(digits).ok().map(|number| (number, rest)))
}

fn after_separator(text: &str) -> Option<&str> {
    SEPARATORS.iter().find_map(|mark| text.strip_prefix(mark))
}

fn after_range_mark(text: &str) -> Option<&str> {
    let trimmed = text.trim_start();
    let after = RANGE_MARKS.iter().find_map(|mark| trimmed.strip_prefix(mark))?;
    // In "1 -3" the dash belongs to the 3.
    let is_minus = text.starts_with(' ') && trimmed.starts_with('-') && !after.starts_with(' ');
    (!is_minus).then(|| after.trim_start())
}
