//! A move in a sum, and the iterator over such moves.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::{Moves, ParseError, parse_number, parse_word};

/// A move in a [`Sum`](crate::counting::Sum). It prints as `heap:step`, and reads from that, from
/// the two with a space between, or from words.
///
/// A heap's number counts from 0. It can also be given as a letter, or in Chinese as an ordinal.
///
/// ```
/// use tally_games::counting::SumMove;
///
/// for text in ["0:2", "0 2", "take 2 from heap 0", "2 from 0", "a 2", "第1堆拿2个"] {
///     assert_eq!(text.parse(), Ok(SumMove::new(0, 2)));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SumMove {
    heap: usize,
    step: u64,
}

impl SumMove {
    /// Takes `step` from the heap with that index, from 0.
    pub fn new(heap: usize, step: u64) -> Self {
        Self { heap, step }
    }

    /// The heap's index, from 0.
    pub fn heap(self) -> usize {
        self.heap
    }

    /// How many are taken.
    pub fn step(self) -> u64 {
        self.step
    }

    /// The move that some words in their normal form name.
    pub(crate) fn from_words(text: &str) -> Option<Self> {
        let of = |heap: &str, step: &str| Some(Self::new(read_heap(heap)?, read_step(step)?));
        let text = text.trim_start_matches("from");
        if let Some((step, heap)) = text.split_once("from") {
            return of(heap, step.strip_prefix("take").unwrap_or(step));
        }
        let text = text.trim_start_matches([' ', '从']).trim_start_matches("heap").trim_start();
        if let Some((heap, step)) = text.split_once(['堆', '行']) {
            // A bare 2堆 could count from 0 or from 1, so it is not guessed at.
            let is_plain = heap.starts_with('第') || heap_of_letter(heap.trim()).is_some();
            return if is_plain { of(heap, step) } else { None };
        }
        for mark in [':', ',', ' '] {
            if let Some(choice) = text.split_once(mark).and_then(|(heap, step)| of(heap, step)) {
                return Some(choice);
            }
        }
        // A letter needs no mark after it, as in b2.
        let (letter, step) = text.split_at_checked(1)?;
        Some(Self::new(heap_of_letter(letter)?, read_step(step)?))
    }
}

impl fmt::Display for SumMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{}", self.heap, self.step))
    }
}

impl FromStr for SumMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected =
            "a move: expected a heap and a step, as in A 2 or 0:2 to take 2 from the first heap";
        parse_word(text, expected, Self::from_words)
    }
}

/// Reads `0`, `heap 0`, `a` or `第1`, which all name the first heap.
fn read_heap(text: &str) -> Option<usize> {
    let text = text.trim().trim_start_matches("heap").trim_start();
    let number = match text.strip_prefix('第') {
        Some(ordinal) => parse_number(ordinal).ok()?.checked_sub(1)?,
        None if text.contains(|c: char| c.is_ascii_digit()) => parse_number(text).ok()?,
        None => return heap_of_letter(text),
    };
    number.try_into().ok()
}

fn heap_of_letter(text: &str) -> Option<usize> {
    match text.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

/// Reads `2`, or `拿2个` and the like.
fn read_step(text: &str) -> Option<u64> {
    let text = text.trim_start_matches([' ', '里', '中', '拿', '取', '走', '出']);
    parse_number(text.trim_end().trim_end_matches(['个', '根'])).ok()
}

/// Moves in a sum, from each heap's steps. A heap may have 2^64 - 1 of them, so every method that
/// need not walk them is overridden.
pub(crate) struct SumMoves<I> {
    /// The heap whose moves come next.
    heap: usize,
    /// The steps that remain for that heap.
    steps: Moves,
    /// Each later heap, with its steps.
    later: I,
}

impl<I: DoubleEndedIterator<Item = (usize, Moves)>> SumMoves<I> {
    pub fn new(by_heap: I) -> Self {
        Self { heap: 0, steps: Moves::NONE, later: by_heap }
    }
}

impl<I: DoubleEndedIterator<Item = (usize, Moves)>> Iterator for SumMoves<I> {
    type Item = SumMove;

    fn next(&mut self) -> Option<SumMove> {
        self.nth(0)
    }

    fn nth(&mut self, mut n: usize) -> Option<SumMove> {
        loop {
            let here = self.steps.size_hint().0;
            if let Some(step) = self.steps.nth(n) {
                return Some(SumMove::new(self.heap, step));
            }
            n -= here;
            (self.heap, self.steps) = self.later.next()?;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps.size_hint().0, None)
    }

    fn count(self) -> usize {
        self.later.fold(self.steps.count(), |count, (_, steps)| count.saturating_add(steps.count()))
    }

    fn last(self) -> Option<SumMove> {
        let mut backward = self.later.rev().chain([(self.heap, self.steps)]);
        backward.find_map(|(heap, mut steps)| Some(SumMove::new(heap, steps.next_back()?)))
    }

    fn min(mut self) -> Option<SumMove> {
        self.next()
    }

    fn max(self) -> Option<SumMove> {
        self.last()
    }
}
