//! [`Steps`] to and from text.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Steps, StepsError};
use crate::vocabulary::{excerpt, normalize, parse_number};

/// Room for the longest set that can be printed.
const MAX_TEXT: usize = 2 << 20;
const SEPARATORS: [&str; 7] = [" ", ",", ";", "、", "､", "or", "或"];
const RANGE_MARKS: [&str; 7] = ["..=", "-", "~", "〜", "to", "到", "至"];

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

impl FromStr for Steps {
    type Err = StepsError;

    fn from_str(text: &str) -> Result<Self, StepsError> {
        if text.len() > MAX_TEXT {
            return Err(StepsError::TooLong { limit: MAX_TEXT });
        }
        let text = normalize(text);
        if text == "any" {
            return Ok(Self::any());
        }
        let mut rest = [('{', '}'), ('[', ']'), ('(', ')')]
            .into_iter()
            .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(&text);
        let mut ranges = Vec::new();
        loop {
            while let Some(after) = after_separator(rest) {
                rest = after;
            }
            if rest.is_empty() {
                return Self::union(ranges);
            }
            let unreadable = || StepsError::Unreadable { found: excerpt(rest) };
            let (start, after) = number(rest)?.ok_or_else(unreadable)?;
            let (end, after) = match after_range_mark(after) {
                Some(after) => number(after)?.ok_or_else(unreadable)?,
                None => {
                    after.strip_prefix(" or more").map_or((start, after), |after| (u64::MAX, after))
                }
            };
            if !after.is_empty() && after_separator(after).is_none() {
                return Err(unreadable());
            }
            ranges.push(start..=end);
            rest = after;
        }
    }
}

/// The number that `text` starts with, if any, and what follows it.
fn number(text: &str) -> Result<Option<(u64, &str)>, StepsError> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = unsigned.trim_start_matches(|c| matches!(c, '0'..='9' | '_' | '^' | '+'));
    let digits = &unsigned[..unsigned.len() - rest.len()];
    if text.starts_with('-') && !digits.is_empty() {
        return Err(StepsError::Negative { digits: excerpt(digits) });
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
