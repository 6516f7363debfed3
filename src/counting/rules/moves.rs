use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use crate::counting::rules::indexed::indexed_iterator;
use crate::vocabulary::dice::Dice;

/// Some steps, ascending: the legal ones, say, or the winning ones.
///
/// It borrows nothing, `nth` does not walk the steps that it skips, and it prints in the form that
/// [`Steps`](crate::counting::Steps) reads.
///
/// ```
/// use tally_games::CountingGame;
///
/// let mut moves = CountingGame::<{ u64::MAX }, 1_000_000>::new().legal_moves();
/// assert_eq!(moves.nth(499), Some(500));
/// assert_eq!(format!("{moves:>12}"), " 501-1000000");
/// ```
#[derive(Clone)]
pub struct Moves {
    places: Range<u64>,
    /// Without a list, place `n` is the step `n + 1`.
    list: Option<Arc<[u64]>>,
    /// Ascending. They let a variant leave a few steps out of a range of any width.
    gaps: Option<Arc<[Gap]>>,
}

/// From `place` on, a step is found `skipped` places further along.
struct Gap {
    place: u64,
    skipped: u64,
}

impl Moves {
    pub(crate) const NONE: Self = Self { places: 0..0, list: None, gaps: None };

    /// `first..=last`, where `first` is at least 1.
    #[inline]
    pub(crate) fn between(first: u64, last: u64) -> Self {
        Self { places: (first - 1).min(last)..last, list: None, gaps: None }
    }

    /// The first `len` steps of an ascending list.
    pub(crate) fn listed(list: Arc<[u64]>, len: usize) -> Self {
        Self { places: 0..len as u64, list: Some(list), gaps: None }
    }

    /// These steps, which must ascend.
    pub(crate) fn from_list(steps: impl Iterator<Item = u64>) -> Self {
        let list: Arc<[u64]> = steps.collect();
        let len = list.len();
        Self::listed(list, len)
    }

    /// The steps in these runs, which must ascend.
    pub(crate) fn from_runs(runs: impl Iterator<Item = RangeInclusive<u64>>) -> Self {
        let mut last = 0;
        let gaps = runs.map(|run| core::mem::replace(&mut last, *run.end())..run.start() - 1);
        let gaps: Vec<_> = gaps.collect();
        Self::between(1, last).without(gaps)
    }

    /// Leaves out some places, which may overlap but must ascend by their starts. There must be
    /// no gaps yet.
    pub(crate) fn without(self, places: Vec<Range<u64>>) -> Self {
        let Range { start, end } = self.places;
        let (mut gaps, mut skipped, mut done) = (Vec::new(), 0, start);
        for gap in places {
            let gap = gap.start.max(done)..gap.end.min(end);
            if !gap.is_empty() {
                let place = gap.start - skipped;
                (skipped, done) = (skipped + (gap.end - gap.start), gap.end);
                gaps.push(Gap { place, skipped });
            }
        }
        Self { places: start..end - skipped, gaps: (skipped > 0).then(|| gaps.into()), ..self }
    }

    /// Those of the remaining steps that are at most `limit`, and the others.
    pub(crate) fn split_after(self, limit: u64) -> [Self; 2] {
        let middle = self.first_place(self.places.start, |place| self.at(place) > limit);
        let Range { start, end } = self.places;
        [Self { places: start..middle, ..self.clone() }, Self { places: middle..end, ..self }]
    }

    /// The remaining steps, as the longest runs of consecutive numbers.
    pub(crate) fn runs(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let mut start = self.places.start;
        core::iter::from_fn(move || {
            let first = self.places.contains(&start).then(|| self.at(start))?;
            start = self.first_place(start, |place| self.at(place) - first > place - start);
            Some(first..=self.at(start - 1))
        })
    }

    /// The first place from `low` that is `past`, by binary search, or else the end.
    fn first_place(&self, mut low: u64, past: impl Fn(u64) -> bool) -> u64 {
        let mut high = self.places.end;
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if past(middle) { (low, middle) } else { (middle + 1, high) };
        }
        low
    }

    /// One of the remaining steps, each as likely as another.
    pub fn pick(&self, dice: &mut Dice) -> Option<u64> {
        let place = self.places.start + dice.below(self.remaining());
        self.places.contains(&place).then(|| self.at(place))
    }

    #[inline]
    fn at(&self, place: u64) -> u64 {
        let gaps = self.gaps.as_deref().unwrap_or_default();
        let passed = &gaps[..gaps.partition_point(|gap| gap.place <= place)];
        let place = place + passed.last().map_or(0, |gap| gap.skipped);
        self.list.as_ref().map_or(place + 1, |list| list[place as usize])
    }
}

indexed_iterator!(Moves);
