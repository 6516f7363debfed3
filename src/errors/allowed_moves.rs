//! The moves that a refusal offers instead.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use crate::Moves;

/// The moves that were legal instead of a refused one, in a [`PlayError`](crate::PlayError). It
/// prints as a short phrase, such as "1 or 2" or "hit or stand", however many moves there are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AllowedMoves {
    /// On one count: how many numbers may be said.
    Steps(Moves),
    /// In a sum: any of the steps, from a heap that is large enough.
    #[non_exhaustive]
    Heaps {
        /// How many each heap holds.
        left: Vec<u64>,
        /// The steps of the sum.
        steps: Moves,
        /// Whether the last move loses.
        is_misere: bool,
    },
    /// In a card game, or for a seat that may not move.
    #[non_exhaustive]
    Cards {
        /// The stakes, if one is to be named.
        stakes: Option<RangeInclusive<u64>>,
        /// The moves that have no number, as they print, such as `hit`.
        others: Vec<&'static str>,
    },
}

impl fmt::Display for AllowedMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut phrases: Vec<String> = Vec::new();
        match self {
            Self::Steps(steps) => phrases.push(steps.in_words()),
            Self::Heaps { left, steps, .. } => {
                let is_limited = steps.remaining() < u64::MAX;
                let limit = if is_limited { format!(" ({})", steps.in_words()) } else { "".into() };
                if let Some((heap, step)) = example_take(left, steps) {
                    phrases
                        .push(format!("a heap and how many to take{limit}, as in {heap} {step}"));
                }
            }
            Self::Cards { stakes, others } => {
                if let Some((least, most)) = stakes.clone().map(RangeInclusive::into_inner) {
                    let range = if least < most { format!("{least} to ") } else { "".into() };
                    // A chat takes a bare number for chatter, so the example has a verb.
                    let example = example_stake(least, most);
                    phrases.push(format!("a stake of {range}{most} (as in \"bet {example}\")"));
                }
                phrases.extend(others.iter().map(|&name| name.into()));
            }
        }
        match phrases.split_last() {
            None => f.pad("nothing"),
            Some((only, [])) => f.pad(only),
            Some((last, others)) => f.pad(&format!("{} or {last}", others.join(", "))),
        }
    }
}

/// A stake to give as an example: 10, or the nearest to it that is allowed.
pub(crate) fn example_stake(least: u64, most: u64) -> u64 {
    most.min(10).max(least)
}

/// The first legal move on these heaps, to give as an example.
pub(crate) fn example_take(left: &[u64], steps: &Moves) -> Option<(Heap, u64)> {
    let step = steps.clone().next()?;
    let heap = left.iter().position(|&left| left >= step)?;
    Some((Heap::new(heap, left.len()), step))
}

/// A heap as people call it.
#[derive(Clone, Copy)]
pub(crate) enum Heap {
    Letter(char),
    /// From 0, when there are more heaps than letters.
    Number(usize),
}

impl Heap {
    pub(crate) fn new(heap: usize, heaps: usize) -> Self {
        match ('A'..='Z').nth(heap) {
            Some(letter) if heaps <= 26 => Self::Letter(letter),
            Some(_) | None => Self::Number(heap),
        }
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
