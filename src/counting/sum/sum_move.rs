//! A move in a sum, and the iterator over such moves.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::{Keyword, Moves, ParseError, ParsedInput, parse_number};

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

    pub(crate) fn said_in(said: &ParsedInput) -> Option<Self> {
        read_move(&said.words)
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
        Self::said_in(&ParsedInput::new(text)).ok_or_else(|| ParseError::new(text, expected))
    }
}

fn read_move(mut text: &str) -> Option<SumMove> {
    let of = |heap: &str, step: &str| Some(SumMove::new(read_heap(heap)?, read_step(step)?));
    match Keyword::From.around(text) {
        Some(("", rest)) => text = rest,
        Some((step, heap)) => return of(heap, Keyword::Take.after(step).unwrap_or(step)),
        None => {}
    }
    match Keyword::Heap.around(text) {
        Some(("", rest)) => text = rest,
        Some((heap, step)) => {
            // In Chinese a bare 2堆 could count from 0 or from 1, so it is not guessed at.
            let is_plain = Keyword::Ordinal.after(heap).is_some() || heap_of_letter(heap).is_some();
            return if is_plain { of(heap, step) } else { None };
        }
        None => {}
    }
    for mark in [':', ',', ' '] {
        if let Some(choice) = text.split_once(mark).and_then(|(heap, step)| of(heap, step)) {
            return Some(choice);
        }
    }
    // A letter needs no mark after it, as in b2.
    let (letter, step) = text.split_at_checked(1)?;
    Some(SumMove::new(heap_of_letter(letter)?, read_step(step)?))
}

/// Reads `0`, `heap 0`, `a` or `第1`, which all name the first heap.
fn read_heap(text: &str) -> Option<usize> {
    let text = text.trim();
    let text = Keyword::Heap.after(text).unwrap_or(text);
    let number = match Keyword::Ordinal.after(text) {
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
    let mut text = text.trim();
    while let Some(rest) = Keyword::TakeOut.after(text) {
        text = rest;
    }
    parse_number(Keyword::Pieces.before(text).unwrap_or(text)).ok()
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
