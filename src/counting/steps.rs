//! The set of steps that a game allows, and how people type it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::{Moves, ParseError, Setting, SetupError, normalize, parse_number};

/// The most steps in a set that is not one range. It lets a Grundy value fit a `u16`.
pub(crate) const MAX_LISTED: usize = u16::MAX as usize;

/// How many numbers a move may say: a range of any width, or a set of up to 65,535 steps.
///
/// Equal sets compare, hash and print alike, however they were written.
///
/// ```
/// use tally_games::counting::Steps;
///
/// let steps: Steps = "{4, 1, 3}".parse()?;
/// assert_eq!(steps, Steps::new([1, 3, 4])?);
/// assert_eq!(steps.to_string(), "1,3,4");
/// assert_eq!("3 2 1".parse::<Steps>()?, Steps::range(1..=3)?);
/// # Ok::<(), tally_games::Error>(())
/// ```
///
/// Text may separate steps by commas, spaces, `;`, `、` or `or`, write ranges as `1-3`, `1..=3`,
/// `1 to 3`, `1到3` or `2 or more`, and stand in brackets. `any` is every step. It may be up to 2 MiB long.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Steps(pub(crate) Shape);

impl Steps {
    /// The listed steps, in any order and with repeats.
    ///
    /// # Errors
    ///
    /// No steps, a zero, or more than 65,535 items. For a wide range use [`range`](Self::range).
    pub fn new(steps: impl IntoIterator<Item = u64>) -> Result<Self, SetupError> {
        let ranges: Vec<_> = steps.into_iter().take(MAX_LISTED + 1).map(|s| s..=s).collect();
        if ranges.len() > MAX_LISTED {
            return Err(Setting::Steps.over(MAX_LISTED as u64));
        }
        Self::union(ranges)
    }

    /// Every step in a range.
    ///
    /// # Errors
    ///
    /// A range that starts at zero or runs backward.
    pub fn range(steps: RangeInclusive<u64>) -> Result<Self, SetupError> {
        Self::union([steps].into())
    }

    /// Every step from 1 up, as in Nim.
    pub const fn any() -> Self {
        Self(Shape::Span(Span { min: 1, max: u64::MAX }))
    }

    /// Every step in any of the ranges, which may overlap and come in any order.
    pub(crate) fn union(mut ranges: Vec<RangeInclusive<u64>>) -> Result<Self, SetupError> {
        Setting::Steps.check(ranges.len() as u64, 1..=u64::MAX)?;
        ranges.sort_unstable_by_key(|range| *range.start());
        let mut spans: Vec<Span> = Vec::new();
        for range in ranges {
            let (start, end) = range.into_inner();
            if start > end {
                return Err(SetupError::Backward { start, end });
            }
            Setting::Step.check(start, 1..=u64::MAX)?;
            match spans.last_mut() {
                // A range that overlaps or touches the one before it joins that one.
                Some(last) if start - 1 <= last.max => last.max = last.max.max(end),
                _ => spans.push(Span { min: start, max: end }),
            }
        }
        match spans[..] {
            [span] => Ok(Self(Shape::Span(span))),
            _ if spans.iter().map(Span::width).sum::<u64>() > MAX_LISTED as u64 => {
                Err(Setting::Steps.over(MAX_LISTED as u64))
            }
            _ => Ok(Self(Shape::List(spans.iter().flat_map(|span| span.min..=span.max).collect()))),
        }
    }

    /// The smallest step.
    #[inline]
    pub fn smallest(&self) -> u64 {
        match &self.0 {
            Shape::Span(span) => span.min,
            Shape::List(list) => list[0],
        }
    }

    /// The largest step.
    pub fn largest(&self) -> u64 {
        match &self.0 {
            Shape::Span(span) => span.max,
            Shape::List(list) => list[list.len() - 1],
        }
    }

    /// Whether `step` is one of them.
    #[inline]
    pub fn contains(&self, step: u64) -> bool {
        match &self.0 {
            Shape::Span(span) => (span.min..=span.max).contains(&step),
            Shape::List(list) => list.binary_search(&step).is_ok(),
        }
    }

    /// The smallest of them that is larger than `step`, which must be one of them.
    #[inline]
    pub(crate) fn after(&self, step: u64) -> Option<u64> {
        match &self.0 {
            Shape::Span(span) => (step < span.max).then(|| step + 1),
            Shape::List(list) => list.get(list.partition_point(|&it| it <= step)).copied(),
        }
    }

    /// The steps, ascending.
    pub fn iter(&self) -> Moves {
        self.up_to(u64::MAX)
    }

    /// All the steps added up, or `None` if that passes `u64::MAX`.
    pub(crate) fn sum(&self) -> Option<u64> {
        match &self.0 {
            Shape::Span(span) => {
                let both_ends = u128::from(span.min) + u128::from(span.max);
                let twice = both_ends.checked_mul(span.width().into())?;
                (twice / 2).try_into().ok()
            }
            Shape::List(list) => list.iter().try_fold(0, |sum, &step| step.checked_add(sum)),
        }
    }

    /// The steps that fit when `left` numbers are left.
    #[inline]
    pub fn up_to(&self, left: u64) -> Moves {
        match &self.0 {
            Shape::Span(span) => Moves::between(span.min, span.max.min(left)),
            Shape::List(list) => Moves::listed(list.clone(), list.partition_point(|&s| s <= left)),
        }
    }

    /// A set that plays the same while at most `left` numbers are left, without the larger steps
    /// that would put its period out of reach.
    pub(crate) fn within(&self, left: u64) -> Self {
        match &self.0 {
            Shape::Span(_) => self.clone(),
            Shape::List(list) => {
                // A set may not be empty, so the smallest step stays even if it does not fit.
                let only_the_smallest = Self(Shape::Span(Span { min: list[0], max: list[0] }));
                Self::new(self.up_to(left)).unwrap_or(only_the_smallest)
            }
        }
    }
}

impl IntoIterator for &Steps {
    type Item = u64;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.iter()
    }
}

impl FromStr for Steps {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        read_steps(text)
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.iter(), f)
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Steps({self})")
    }
}

/// How a set of [`Steps`] is stored.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Span(Span),
    /// The steps ascend and are not all consecutive, so that each set has only one form.
    List(Arc<[u64]>),
}

/// The steps from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub min: u64,
    pub max: u64,
}

impl Span {
    /// How many steps there are.
    pub fn width(&self) -> u64 {
        self.max - self.min + 1
    }
}

/// Room for the longest set that can be printed.
const MAX_TEXT: usize = 2 << 20;
const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];
const SEPARATORS: [&str; 7] = [" ", ",", ";", "、", "､", "or", "或"];
const RANGE_MARKS: [&str; 7] = ["..=", "-", "~", "〜", "to", "到", "至"];
const ANY: [&str; 2] = ["any", "任意"];
const OR_MORE: [&str; 3] = [" or more", " 以上", "以上"];

fn read_steps(text: &str) -> Result<Steps, SetupError> {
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
