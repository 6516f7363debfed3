use crate::counting::games::sum_move::SumMove;
use crate::counting::rules::moves::Moves;

/// Moves in a sum, from each heap's steps. A heap may have 2^64 - 1 of them, so every method that
/// need not walk them is overridden.
pub(crate) struct SumMoves<I> {
    heap: usize,
    steps: Moves,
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
