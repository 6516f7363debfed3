use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Range, RangeInclusive};

use crate::vocabulary::Dice;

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

    /// The steps for a sentence: "1 or 2", "1, 3 or 4", "1 to 10", "1 or more", or "none".
    ///
    /// [`Steps`](crate::counting::Steps) reads it too, unless it is so long that its middle is
    /// left out.
    ///
    /// ```
    /// use tally_games::counting::Steps;
    ///
    /// assert_eq!("1-5,8,9".parse::<Steps>()?.iter().in_words(), "1 to 5, 8 or 9");
    /// # Ok::<(), tally_games::counting::StepsError>(())
    /// ```
    pub fn in_words(&self) -> String {
        let items = self.runs().flat_map(|run| match (*run.start(), *run.end()) {
            (first, u64::MAX) if u64::MAX - first > 2 => [format!("{first} or more")].into(),
            (first, last) if last - first > 2 => [format!("{first} to {last}")].into(),
            _ => run.map(|step| step.to_string()).collect::<Vec<_>>(),
        });
        let items: Vec<String> = items.take(MAX_ITEMS + 1).collect();
        match (items.split_last(), self.clone().max()) {
            (Some((only, [])), _) => only.clone(),
            (Some((last, others)), _) if others.len() < MAX_ITEMS => {
                format!("{} or {last}", others.join(", "))
            }
            (Some((_, others)), Some(last)) => format!("{} … or {last}", others.join(", ")),
            _ => "none".into(),
        }
    }
}

indexed_iterator!(Moves);

/// More items than this would bury a sentence.
const MAX_ITEMS: usize = 12;

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |first: u64, last: u64| match last - first {
            0 => format!("{first}"),
            1 => format!("{first},{last}"),
            _ => format!("{first}-{last}"),
        };
        let runs: Vec<_> = self.runs().map(|steps| run(*steps.start(), *steps.end())).collect();
        f.pad(&runs.join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

/// Makes a double-ended iterator of a type with a `places: Range<u64>` and an `at(place) -> u64`.
///
/// There may be 2^64 - 1 items, so every method that need not walk them is overridden.
macro_rules! indexed_iterator {
    ($type:ty) => {
        impl $type {
            /// How many items remain. Unlike `count`, this is exact on every platform.
            #[inline]
            pub fn remaining(&self) -> u64 {
                self.places.end - self.places.start
            }
        }

        impl Iterator for $type {
            type Item = u64;

            #[inline]
            fn next(&mut self) -> Option<u64> {
                self.places.next().map(|place| self.at(place))
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<u64> {
                self.places.nth(n).map(|place| self.at(place))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.places.size_hint()
            }

            fn count(self) -> usize {
                self.size_hint().0
            }

            fn last(mut self) -> Option<u64> {
                self.next_back()
            }

            fn min(mut self) -> Option<u64> {
                self.next()
            }

            fn max(mut self) -> Option<u64> {
                self.next_back()
            }
        }

        impl DoubleEndedIterator for $type {
            #[inline]
            fn next_back(&mut self) -> Option<u64> {
                self.places.next_back().map(|place| self.at(place))
            }

            fn nth_back(&mut self, n: usize) -> Option<u64> {
                self.places.nth_back(n).map(|place| self.at(place))
            }
        }

        impl core::iter::FusedIterator for $type {}
    };
}
pub(crate) use indexed_iterator;
