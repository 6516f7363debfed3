//! The iterator over steps that every counting game and solution returns.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::{Range, RangeInclusive};
use core::{fmt, iter};

use super::CountTree;
use crate::vocabulary::Dice;

/// More items than this would bury a sentence.
const MAX_ITEMS_IN_WORDS: usize = 12;
/// More items than this would bury the message of a refusal.
const MAX_ITEMS_IN_BRIEF: usize = 21;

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
    /// The places of the steps that remain. Places count from 0, and skip the steps left out.
    places: Range<u64>,
    /// The steps to choose from, by index. Without a list they are 1, 2, 3 and so on.
    list: Option<Arc<[u64]>>,
    /// Plain games leave nothing out, and so pay for it with only this one test.
    left_out: Option<LeftOut>,
}

impl Moves {
    pub(crate) const NONE: Self = Self::new(0..0, None);

    #[inline]
    const fn new(places: Range<u64>, list: Option<Arc<[u64]>>) -> Self {
        Self { places, list, left_out: None }
    }

    /// `first..=last`, where `first` is at least 1.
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
        let mut gaps = CountTree::EMPTY;
        let mut last = 0;
        for run in runs {
            // The step after `last` has the index `last`.
            let skipped = run.start() - 1 - last;
            if skipped > 0 {
                gaps.set(last, skipped);
            }
            last = *run.end();
        }
        Self::between(1, last).without(&gaps)
    }

    /// Leaves out the steps whose indices are in `gaps`. None may have been left out yet.
    #[inline]
    pub(crate) fn without(mut self, gaps: &CountTree) -> Self {
        if !gaps.is_empty() {
            self.places = gaps.free_below(self.places.start)..gaps.free_below(self.places.end);
            self.left_out = Some(LeftOut::new(gaps.clone()));
        }
        self
    }

    /// Leaves out `step`, if it is among those that remain. This may be done at most twice.
    pub(crate) fn bar(&mut self, step: u64) {
        let place = self.place_after(step.saturating_sub(1));
        if place < self.places.end && self.at(place) == step {
            self.left_out.get_or_insert(LeftOut::new(CountTree::EMPTY)).bar(place);
            self.places.end -= 1;
        }
    }

    /// Those of the remaining steps that are at most `limit`, and the others.
    pub(crate) fn split_after(self, limit: u64) -> [Self; 2] {
        let Range { start, end } = self.places;
        let middle = self.place_after(limit);
        [Self { places: start..middle, ..self.clone() }, Self { places: middle..end, ..self }]
    }

    /// The place of the first remaining step that is more than `limit`, or else the end.
    fn place_after(&self, limit: u64) -> u64 {
        let index = match &self.list {
            Some(list) => list.partition_point(|&step| step <= limit) as u64,
            None => limit,
        };
        let place = self.left_out.as_ref().map_or(index, |left_out| left_out.places_below(index));
        place.clamp(self.places.start, self.places.end)
    }

    #[inline]
    fn at(&self, place: u64) -> u64 {
        let index = self.left_out.as_ref().map_or(place, |left_out| left_out.index_at(place));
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
    /// # Ok::<(), tally_games::counting::StepsError>(())
    /// ```
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let mut start = self.places.start;
        iter::from_fn(move || {
            if start == self.places.end {
                return None;
            }
            let first = self.at(start);
            let length = self.run_length(start, first);
            start += length;
            Some(first..=first + (length - 1))
        })
    }

    /// How many consecutive numbers follow from the step `first`, which is at the place `start`.
    fn run_length(&self, start: u64, first: u64) -> u64 {
        let remaining = self.places.end - start;
        let is_a_run =
            |length: u64| length <= remaining && self.at(start + length - 1) - first == length - 1;

        // Most runs are short, so the length is found by doubling, and then bit by bit.
        let mut length = 1_u64;
        while length.checked_mul(2).is_some_and(is_a_run) {
            length *= 2;
        }
        let mut bit = length / 2;
        while bit > 0 {
            if is_a_run(length + bit) {
                length += bit;
            }
            bit /= 2;
        }
        length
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
    /// # Ok::<(), tally_games::counting::StepsError>(())
    /// ```
    pub fn in_words(&self) -> String {
        let items = self.items(4, |first, last| match last {
            u64::MAX => format!("{first} or more"),
            _ => format!("{first} to {last}"),
        });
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

    /// The steps for the message of a refusal: the start of their printed form, or "none".
    pub(crate) fn in_brief(&self) -> String {
        let mut items: Vec<String> = self.printed_items().take(MAX_ITEMS_IN_BRIEF + 1).collect();
        if items.is_empty() {
            return "none".into();
        }
        if let Some(one_too_many) = items.get_mut(MAX_ITEMS_IN_BRIEF) {
            *one_too_many = "…".into();
        }
        items.join(",")
    }

    /// What stands between the commas of the printed form.
    fn printed_items(&self) -> impl Iterator<Item = String> {
        self.items(3, |first, last| format!("{first}-{last}"))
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

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = self.printed_items().collect();
        f.pad(&items.join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

/// The steps that a [`Moves`] skips, which make a step's place differ from its index.
#[derive(Clone)]
struct LeftOut {
    /// Their indices. A game shares its spent steps through this.
    gaps: CountTree,
    /// The places that up to two more steps had when they were left out, the later one first.
    /// They are kept apart from the gaps so that barring a step copies and allocates nothing.
    barred: [u64; 2],
}

impl LeftOut {
    /// It is past every place, so a slot that holds it bars nothing.
    const UNUSED: u64 = u64::MAX;

    fn new(gaps: CountTree) -> Self {
        Self { gaps, barred: [Self::UNUSED; 2] }
    }

    fn bar(&mut self, place: u64) {
        let [earlier, _] = self.barred;
        self.barred = [place, earlier];
    }

    /// How many of the steps below `index` are not left out.
    fn places_below(&self, index: u64) -> u64 {
        let mut places = self.gaps.free_below(index);
        for barred in self.barred.into_iter().rev() {
            if barred < places {
                places -= 1;
            }
        }
        places
    }

    /// The index of the step at `place`. The steps left out are put back, the latest first.
    #[inline]
    fn index_at(&self, mut place: u64) -> u64 {
        for barred in self.barred {
            if barred <= place {
                place += 1;
            }
        }
        self.gaps.nth_free(place)
    }
}

/// Makes a double-ended iterator of a type with a `places: Range<u64>` and an `at(place) -> u64`.
///
/// There may be 2^64 - 1 items, so every method that need not walk them is overridden.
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
