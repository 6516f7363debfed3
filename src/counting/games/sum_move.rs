/// A move in a [`Sum`](crate::counting::Sum).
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
