use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Cycle, GrundyValues, Source};
use crate::counting::rules::{Moves, Steps};

const BATCH: usize = 64;
/// 16 MB of steps.
const MAX_KEPT: usize = 1 << 20;

/// Finds, for heap after heap, the steps that change its Grundy value `g` to `wanted(g)`.
///
/// Trying 65,535 steps on each of a million heaps would take minutes. So the steps are tried on a
/// batch of neighbouring positions at once, and only once, which costs about what solving did.
pub(crate) struct ValueSearch<'a, F> {
    values: &'a GrundyValues,
    wanted: F,
    batches: BTreeMap<usize, Batch>,
    kept: usize,
}

struct Batch {
    /// A bit for each position that has such a step.
    any: u64,
    /// The steps, each with a bit for the positions that it serves, if there was room for them.
    steps: Option<Vec<(u64, u64)>>,
}

impl<'a, F: Fn(u64) -> u64> ValueSearch<'a, F> {
    pub fn new(values: &'a GrundyValues, wanted: F) -> Self {
        Self { values, wanted, batches: BTreeMap::new(), kept: 0 }
    }

    pub fn moves_from(&mut self, left: u64) -> Moves {
        let wanted = (self.wanted)(self.values.at(left));
        let (steps, table, cycle) = match &self.values.source {
            Source::Closed(span) => return span.moves_to(left, wanted),
            Source::Tabulated { steps, values, cycle } => (steps, values, cycle),
        };
        // A position's moves repeat one window later than its value does.
        let cycle = cycle.map(|cycle| Cycle { start: cycle.start + steps.largest(), ..cycle });
        let at = Cycle::fold(cycle, left).1 as usize;
        let scan = || {
            let fitting = steps.up_to(at as u64);
            Moves::from_list(fitting.filter(|&step| u64::from(table[at - step as usize]) == wanted))
        };
        if steps.iter().remaining() <= BATCH as u64 {
            return scan();
        }
        let (first, bit) = (at - at % BATCH, 1 << (at % BATCH));
        let batch = self.batches.entry(first).or_insert_with(|| {
            let found = try_steps(steps, &table[..first + BATCH], &self.wanted);
            let any = found.iter().fold(0, |any, (_, served)| any | served);
            self.kept = self.kept.saturating_add(found.len());
            Batch { any, steps: (self.kept <= MAX_KEPT).then_some(found) }
        });
        match &batch.steps {
            _ if batch.any & bit == 0 => Moves::NONE,
            Some(found) => {
                Moves::from_list(found.iter().filter(|it| it.1 & bit != 0).map(|it| it.0))
            }
            None => scan(),
        }
    }
}

/// The steps that serve any of the last batch of `table`, each with a bit for those that it does.
fn try_steps(steps: &Steps, table: &[u16], wanted: impl Fn(u64) -> u64) -> Vec<(u64, u64)> {
    let first = table.len() - BATCH;
    // An exclusive or of values of 16 bits has 16 bits too.
    let wanted: Vec<u16> =
        table[first..].iter().map(|&value| wanted(value.into()) as u16).collect();
    let served = |step: u64| {
        let too_low = (step as usize).saturating_sub(first);
        let pairs = wanted[too_low..].iter().zip(&table[first + too_low - step as usize..]);
        // This first pass becomes vector instructions, and most steps need no other.
        let any = pairs.clone().fold(false, |any, (a, b)| any | (a == b));
        let bits = || pairs.rfold(0, |bits, (a, b)| bits << 1 | u64::from(a == b)) << too_low;
        any.then(|| (step, bits()))
    };
    steps.up_to(table.len() as u64 - 1).filter_map(served).collect()
}
