//! Finds the winning steps of a sum, heap by heap.
//!
//! A step wins if it brings its heap to one particular Grundy value. With a range of steps that
//! has a closed form. With a list, each step is looked up in the table: a *scan*.
//!
//! Scanning 65,535 steps for each of a million heaps would take minutes. But so many heaps lie
//! near each other in the table, and trying a step on a *batch* of 64 neighbouring positions costs
//! only as much as trying it on a few. So a batch that holds many heaps is worked out whole, once.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem;

use super::{GrundyValues, NimSum, Source, ValueTable};
use crate::counting::games::Sum;
use crate::counting::rules::{Convention, Moves};

/// The positions in a batch. A table holds a whole number of batches.
const BATCH: usize = 64;
/// A scan of this many steps costs about as much as finding a batch that is already worked out.
const FEW_STEPS: usize = 32;
/// Working out a batch costs about as much as this many scans.
const SCANS_PER_BATCH: usize = 8;
/// The most steps that all the batches together remember: 16 MB of them.
const MAX_REMEMBERED: usize = 1 << 20;

pub(crate) struct ValueSearch<'a> {
    values: &'a GrundyValues,
    nim_sum: NimSum,
    convention: Convention,
    /// How many heaps may be asked about.
    heaps: usize,
    /// The batches that a heap has fallen in, by their first positions.
    batches: BTreeMap<usize, Batch>,
    /// How many more steps the batches may remember.
    room: usize,
    /// The work that has not yet been [taken](Self::take_work).
    work: u64,
}

enum Batch {
    /// It has had too few heaps to be worth working out.
    Sparse { heaps: usize },
    /// Every step that wins from any of its positions.
    Listed(Vec<WinningStep>),
    /// There was no room for the steps. This has a bit for each position that has a winning one.
    Marked(u64),
}

struct WinningStep {
    step: u64,
    /// A bit for each position of the batch that it wins from.
    positions: u64,
}

impl<'a> ValueSearch<'a> {
    pub fn new(sum: &Sum, nim_sum: NimSum, values: &'a GrundyValues) -> Self {
        Self {
            values,
            nim_sum,
            convention: sum.convention(),
            heaps: sum.open_heaps().len(),
            batches: BTreeMap::new(),
            room: MAX_REMEMBERED,
            work: 0,
        }
    }

    /// The work done since this was last asked, for a caller who has a meter to charge.
    pub fn take_work(&mut self) -> u64 {
        mem::take(&mut self.work)
    }

    /// The steps that win from one of the sum's heaps, which has `left` in it.
    pub fn winning_steps(&mut self, left: u64) -> Moves {
        let wanted = self.nim_sum.winning_value(self.values.at(left), self.convention);
        match &self.values.source {
            Source::Closed(form) => form.moves_to(left, wanted),
            Source::Tabulated(table) => self.search(table, table.with_the_same_moves(left), wanted),
        }
    }

    /// The steps from `position` of the table to a position whose value is `wanted`.
    fn search(&mut self, table: &ValueTable, position: usize, wanted: u64) -> Moves {
        if table.steps.len() <= FEW_STEPS || self.heaps <= SCANS_PER_BATCH {
            return self.scan(table, position, wanted);
        }
        let bit = 1 << (position % BATCH);
        match self.visit_batch(table, position - position % BATCH) {
            Batch::Listed(steps) => {
                let listed = steps.len() as u64;
                let winning = steps.iter().filter(|it| it.positions & bit != 0);
                let winning = collect_moves(winning.map(|it| it.step));
                self.work += listed / SCANS_PER_BATCH as u64;
                winning
            }
            Batch::Marked(positions) if positions & bit == 0 => Moves::NONE,
            Batch::Marked(_) | Batch::Sparse { .. } => self.scan(table, position, wanted),
        }
    }

    fn scan(&mut self, table: &ValueTable, position: usize, wanted: u64) -> Moves {
        let fitting = table.steps_up_to(position);
        self.work += (fitting.len() / SCANS_PER_BATCH) as u64;
        let wins = |&step: &u64| u64::from(table.values[position - step as usize]) == wanted;
        collect_moves(fitting.iter().copied().filter(wins))
    }

    /// Counts a heap in the batch that begins at `first`, and works the batch out once its scans
    /// have cost as much as that will. If the average batch is that crowded, it does not wait.
    fn visit_batch(&mut self, table: &ValueTable, first: usize) -> &Batch {
        let is_crowded = self.heaps / SCANS_PER_BATCH >= table.values.len() / BATCH;
        let batch = self.batches.entry(first).or_insert(Batch::Sparse { heaps: 0 });
        let Batch::Sparse { heaps } = batch else { return batch };
        *heaps += 1;
        if *heaps > SCANS_PER_BATCH || is_crowded {
            let steps = winning_steps_of_batch(table, first, self.nim_sum, self.convention);
            self.work += table.steps_up_to(first + BATCH - 1).len() as u64;
            if steps.len() <= self.room {
                self.room -= steps.len();
                *batch = Batch::Listed(steps);
            } else {
                *batch = Batch::Marked(steps.iter().fold(0, |all, it| all | it.positions));
            }
        }
        batch
    }
}

/// Most heaps have no winning step, and this allocates nothing for them.
fn collect_moves(mut steps: impl Iterator<Item = u64>) -> Moves {
    match steps.next() {
        Some(first) => Moves::from_list([first].into_iter().chain(steps)),
        None => Moves::NONE,
    }
}

/// Tries every step on all the positions of the batch that begins at `first`.
fn winning_steps_of_batch(
    table: &ValueTable,
    first: usize,
    nim_sum: NimSum,
    convention: Convention,
) -> Vec<WinningStep> {
    // An exclusive or of values of 16 bits has 16 bits too.
    let wanted: Vec<u16> = table.values[first..first + BATCH]
        .iter()
        .map(|&value| nim_sum.winning_value(value.into(), convention) as u16)
        .collect();

    let mut winning = Vec::new();
    for &step in table.steps_up_to(first + BATCH - 1) {
        // Near the start of the table, the step does not fit the batch's lowest positions.
        let too_low = (step as usize).saturating_sub(first);
        let reached = &table.values[first + too_low - step as usize..];
        let pairs = wanted[too_low..].iter().zip(reached);
        // Without a short circuit this becomes vector instructions, and most steps end here.
        let wins_somewhere = pairs.clone().fold(false, |any, (a, b)| any | (a == b));
        if wins_somewhere {
            let positions = pairs.rfold(0, |bits, (a, b)| bits << 1 | u64::from(a == b));
            winning.push(WinningStep { step, positions: positions << too_low });
        }
    }
    winning
}
