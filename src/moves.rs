//! A set of *steps*, which are the amounts that a move may add to a count or take from a heap.
//!
//! There may be 2^64 - 1 of them, so they are never listed one by one. Each has a *place*, and
//! `Moves::at` works the step out from that. It starts from some *candidates*, which are a list or
//! else all the numbers, and passes over the *gaps* in them.
//!
//! Say that the candidates are 1, 2, 3 and so on, and that 5 and 6 are left out. Places 0 to 3 hold
//! 1 to 4. From place 4 on, two candidates have been skipped, so place 4 holds 7.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::{Range, RangeInclusive};
use core::{fmt, iter};

use crate::{Dice, bisect};

/// More items than this would bury a sentence.
const MAX_ITEMS_IN_WORDS: usize = 12;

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
    /// The places of the steps that remain.
    places: Range<u64>,
    /// The candidates. Without a list they are 1, 2, 3 and so on.
    list: Option<Arc<[u64]>>,
    /// Where candidates are left out, ascending.
    gaps: Option<Arc<[Gap]>>,
}

/// Some candidates that are left out.
struct Gap {
    /// The place of the first step after them.
    place: u64,
    /// How many are left out, here and in all the earlier gaps.
    total_skipped: u64,
}

impl Moves {
    pub(crate) const NONE: Self = Self::new(0..0, None);

    #[inline]
    const fn new(places: Range<u64>, list: Option<Arc<[u64]>>) -> Self {
        Self { places, list, gaps: None }
    }

    /// The steps from `first` to `last`, or none if `first` is larger. It must be at least 1,
    /// because step `n` is at place `n - 1`.
    #[inline]
    pub(crate) fn between(first: u64, last: u64) -> Self {
        Self::new((first - 1).min(last)..last, None)
    }

    /// The first `len` steps of an ascending list.
    pub(crate) fn listed(list: Arc<[u64]>, len: usize) -> Self {
        Self::new(0..len as u64, Some(list))
    }

    /// These steps, which must ascend.
    pub(crate) fn from_list(steps: impl Iterator<Item = u64>) -> Self {
        let list: Arc<[u64]> = steps.collect();
        let len = list.len();
        Self::listed(list, len)
    }

    /// The steps in these runs, which must ascend.
    pub(crate) fn from_runs(runs: impl Iterator<Item = RangeInclusive<u64>>) -> Self {
        let mut gaps = Vec::new();
        let mut place = 0;
        for run in runs {
            // Of the numbers below this run, `place` are kept and the rest are skipped.
            gaps.push(Gap { place, total_skipped: run.start() - 1 - place });
            place += run.end() - run.start() + 1;
        }
        Self { places: 0..place, list: None, gaps: Some(gaps.into()) }
    }

    /// Leaves out any of the `unwanted` steps, which must ascend. It replaces the gaps, so it is
    /// only for a set that has none yet.
    pub(crate) fn without(mut self, unwanted: &[u64]) -> Self {
        let mut gaps = Vec::new();
        let mut total_skipped = 0;
        for &step in unwanted {
            let old_place = bisect(self.places.clone(), |place| self.at(place) < step);
            if old_place < self.places.end && self.at(old_place) == step {
                gaps.push(Gap {
                    place: old_place - total_skipped,
                    total_skipped: total_skipped + 1,
                });
                total_skipped += 1;
            }
        }
        if total_skipped > 0 {
            self.places.end -= total_skipped;
            self.gaps = Some(gaps.into());
        }
        self
    }

    /// Those of the remaining steps that are at most `limit`, and the others.
    pub(crate) fn split_after(self, limit: u64) -> [Self; 2] {
        let Range { start, end } = self.places;
        let middle = bisect(start..end, |place| self.at(place) <= limit);
        [Self { places: start..middle, ..self.clone() }, Self { places: middle..end, ..self }]
    }

    /// The step at a place.
    #[inline]
    fn at(&self, place: u64) -> u64 {
        let mut index = place;
        if let Some(gaps) = &self.gaps {
            let passed = &gaps[..gaps.partition_point(|gap| gap.place <= place)];
            index += passed.last().map_or(0, |gap| gap.total_skipped);
        }
        match &self.list {
            Some(list) => list[index as usize],
            None => index + 1,
        }
    }

    /// The remaining steps, as the longest ranges of consecutive numbers.
    ///
    /// ```
    /// use tally_games::counting::Steps;
    ///
    /// assert!("1-5,8".parse::<Steps>()?.iter().ranges().eq([1..=5, 8..=8]));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let mut start = self.places.start;
        iter::from_fn(move || {
            if start == self.places.end {
                return None;
            }
            let first = self.at(start);
            // The run lasts for as long as each place further on adds just one to the step.
            start = bisect(start..self.places.end, |place| self.at(place) - first == place - start);
            Some(first..=self.at(start - 1))
        })
    }

    /// How many items remain. Unlike `count`, this is exact on every platform.
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.places.end - self.places.start
    }

    /// One of the remaining steps, each as likely as another.
    pub(crate) fn pick(&self, dice: &mut Dice) -> Option<u64> {
        let place = self.places.start + dice.below(self.remaining());
        self.places.contains(&place).then(|| self.at(place))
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn in_words(&self) -> String {
        // Three steps read better as "1, 2 or 3" than as a range.
        let items = self.items(4, |first, last| match last {
            u64::MAX => format!("{first} or more"),
            _ => format!("{first} to {last}"),
        });
        // An item too many shows that the list is long. It then gives way to the largest step.
        let mut items: Vec<String> = items.take(MAX_ITEMS_IN_WORDS + 1).collect();
        let is_cut_short = items.len() > MAX_ITEMS_IN_WORDS;
        let Some(last_item) = items.pop() else { return "none".into() };
        if items.is_empty() {
            last_item
        } else if is_cut_short {
            format!("{} … or {}", items.join(", "), self.at(self.places.end - 1))
        } else {
            format!("{} or {last_item}", items.join(", "))
        }
    }

    /// Writes each run of at least `shortest_range` steps as one item, and each other step as an
    /// item of its own. It is lazy, so the first few items are cheap however many follow.
    fn items(
        &self,
        shortest_range: u64,
        write_range: fn(u64, u64) -> String,
    ) -> impl Iterator<Item = String> {
        self.ranges().flat_map(move |run| {
            if run.end() - run.start() + 1 >= shortest_range {
                vec![write_range(*run.start(), *run.end())]
            } else {
                run.map(|step| step.to_string()).collect()
            }
        })
    }
}

indexed_iterator!(Moves);

/// Two are equal when the same steps remain.
impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        self.ranges().eq(other.ranges())
    }
}

impl Eq for Moves {}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = self.items(3, |first, last| format!("{first}-{last}")).collect();
        f.pad(&items.join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

/// Makes a double-ended iterator of a type with a `places: Range<u64>` and an `at(place) -> u64`
/// that ascends. There may be 2^64 - 1 items, so every method that need not walk them is
/// overridden, and `count` stops at `usize::MAX`.
macro_rules! indexed_iterator {
    ($type:ty) => {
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
