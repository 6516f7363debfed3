//! A move in a sum, and the iterator over such moves.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::counting::rules::Moves;
use crate::vocabulary::{ParseError, parse_number, parse_word};

/// A move in a [`Sum`](crate::counting::Sum). It prints as `heap:step`, and reads from that, from
/// the two numbers with a space between, or from words.
///
/// ```
/// use tally_games::counting::SumMove;
///
/// for text in ["0:2", "0 2", "take 2 from heap 0", "2 from 0"] {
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
}

impl fmt::Display for SumMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{}", self.heap, self.step))
    }
}

impl FromStr for SumMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a move: expected a heap and a step, as in 0:2 to take 2 from heap 0";
        parse_word(text, expected, read_move)
    }
}

/// Reads "take 2 from heap 0", where only "from" is needed, or the heap and then the step.
fn read_move(text: &str) -> Option<SumMove> {
    let (heap, step) = match text.split_once("from") {
        Some((step, heap)) => {
            (heap.trim_start().trim_start_matches("heap"), step.trim_start_matches("take"))
        }
        None => [':', ',', ' '].into_iter().find_map(|mark| text.split_once(mark))?,
    };
    let heap = parse_number(heap).ok()?.try_into().ok()?;
    let step = parse_number(step).ok()?;
    Some(SumMove::new(heap, step))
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
