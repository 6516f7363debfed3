use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::counting::rules::indexed::indexed_iterator;
use crate::vocabulary::dice::Dice;

/// Some steps, ascending: the legal ones, say, or the winning ones.
///
/// It borrows nothing, `nth` takes constant time, and it prints in the form that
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
}

impl Moves {
    pub(crate) const NONE: Self = Self { places: 0..0, list: None };

    /// `first..=last`, where `first` is at least 1.
    #[inline]
    pub(crate) fn between(first: u64, last: u64) -> Self {
        Self { places: (first - 1).min(last)..last, list: None }
    }

    /// The first `len` steps of an ascending list.
    pub(crate) fn listed(list: Arc<[u64]>, len: usize) -> Self {
        Self { places: 0..len as u64, list: Some(list) }
    }

    /// These steps, which must ascend.
    pub(crate) fn from_list(steps: impl Iterator<Item = u64>) -> Self {
        let list: Arc<[u64]> = steps.collect();
        let len = list.len();
        Self::listed(list, len)
    }

    /// One of the remaining steps, each as likely as another, in constant time.
    pub fn pick(&self, dice: &mut Dice) -> Option<u64> {
        let place = self.places.start + dice.below(self.remaining());
        self.places.contains(&place).then(|| self.at(place))
    }

    #[inline]
    fn at(&self, place: u64) -> u64 {
        self.list.as_ref().map_or(place + 1, |list| list[place as usize])
    }
}

indexed_iterator!(Moves);

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |first: u64, last: u64| match last - first {
            0 => format!("{first}"),
            1 => format!("{first},{last}"),
            _ => format!("{first}-{last}"),
        };
        let Range { start, end } = self.places;
        let runs: Vec<_> = match &self.list {
            None => (start < end).then(|| run(start + 1, end)).into_iter().collect(),
            Some(list) => list[start as usize..end as usize]
                .chunk_by(|a, b| b - a == 1)
                .map(|steps| run(steps[0], steps[steps.len() - 1]))
                .collect(),
        };
        f.pad(&runs.join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
