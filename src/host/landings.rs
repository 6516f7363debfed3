//! The counts to land on, for a lesson: the winning positions that play can reach.
//!
//! With target 30 and steps 2 and 4, the count 5 is a winning position, but nobody can ever say it.
//! So the counts that can be reached are swept upward, a range at a time, and the winning ones
//! are picked out of each range.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::counting::CustomGame;
use crate::counting::solver::Outcomes;
use crate::{BudgetError, Meter};

/// The sweep gives up after noting this many ranges, which takes some milliseconds.
const MAX_RANGES: u64 = 100_000;
const WORK_PER_RANGE: u64 = 50;

pub(super) struct Landings {
    /// Ascending.
    pub counts: Vec<u64>,
    /// Whether they are known to be all that there are.
    pub is_complete: bool,
}

impl Landings {
    /// Up to `most` of the counts that come after the position of `game`.
    pub(super) fn find(
        game: &CustomGame,
        outcomes: &Outcomes,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let target = game.rules().target();
        let mut counts = Vec::new();
        // The first and the last count of each range that is reached and not yet swept.
        let mut reached = BTreeMap::from([(game.count(), game.count())]);
        let mut swept = game.count();
        let mut ranges = 0;
        while let Some((first, last)) = reached.pop_first() {
            if last > swept {
                let winning = winning_between(outcomes, target, first.max(swept + 1), last);
                counts.extend(winning.take(most + 1));
                swept = last;
            } else if ranges > 0 {
                continue;
            }
            if counts.len() > most || ranges > MAX_RANGES {
                counts.truncate(most);
                return Ok(Self { counts, is_complete: false });
            }
            for steps in game.rules().steps().up_to(target - first).ranges() {
                meter.spend(WORK_PER_RANGE)?;
                ranges += 1;
                let end = reached.entry(first + steps.start()).or_default();
                *end = last.saturating_add(*steps.end()).clamp(*end, target);
            }
        }
        Ok(Self { counts, is_complete: true })
    }
}

/// The winning counts from `first`, which is at least 1, to `last`.
fn winning_between(
    outcomes: &Outcomes,
    target: u64,
    first: u64,
    last: u64,
) -> impl Iterator<Item = u64> {
    let ranks = outcomes.losses_below(target - last)..outcomes.losses_below(target - first + 1);
    ranks.rev().map(move |rank| target - outcomes.nth_loss(rank))
}
