use alloc::collections::BTreeMap;
use core::ops::Range;

use crate::counting::rules::VariantRules;
use crate::vocabulary::Player;

/// How often each step has been played, in a variant with limited uses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Usage {
    /// No count is 0.
    pub played: BTreeMap<u64, u64>,
    /// By player: the places of the steps that have no uses left.
    pub spent: [Runs; 2],
}

impl Usage {
    pub fn of(&self, step: u64) -> u64 {
        self.played.get(&step).copied().unwrap_or(0)
    }

    pub fn set(&mut self, step: u64, times: u64, rules: &VariantRules) {
        let before =
            if times == 0 { self.played.remove(&step) } else { self.played.insert(step, times) };
        let is_spent = |times: u64| rules.uses.is_some_and(|uses| times >= uses);
        let (was_spent, is_spent) = (before.is_some_and(is_spent), is_spent(times));
        for (runs, player) in self.spent.iter_mut().zip(Player::ALL) {
            match rules.steps(player).place_of(step) {
                Some(place) if is_spent && !was_spent => runs.insert(place),
                Some(place) if was_spent && !is_spent => runs.remove(place),
                _ => {}
            }
        }
    }
}

/// A set of places, as the start and end of each longest run. It finds the first step that is not
/// spent without walking a million that are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Runs(BTreeMap<u64, u64>);

impl Runs {
    pub fn iter(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().map(|(&start, &end)| start..end)
    }

    /// The first place from `place` on that is not in the set.
    pub fn first_free(&self, place: u64) -> u64 {
        self.run_at(place).map_or(place, |run| run.end)
    }

    fn run_at(&self, place: u64) -> Option<Range<u64>> {
        let (&start, &end) = self.0.range(..=place).next_back()?;
        (place < end).then_some(start..end)
    }

    fn insert(&mut self, place: u64) {
        let before = place.checked_sub(1).and_then(|before| self.run_at(before));
        let end = self.0.remove(&(place + 1)).unwrap_or(place + 1);
        self.0.insert(before.map_or(place, |run| run.start), end);
    }

    fn remove(&mut self, place: u64) {
        let Some(Range { start, end }) = self.run_at(place) else { return };
        self.0.remove(&start);
        self.0.extend([(start, place), (place + 1, end)].into_iter().filter(|(a, b)| a < b));
    }
}
