use alloc::vec::Vec;

use crate::table::Rules;
use crate::twenty_one::Hand;
use crate::twenty_one::rules::Total;

/// A hand as a [policy](super::Analysis::value_of) sees it: what its cards count, without their
/// ranks, suits or order. The analysis tells hands apart by nothing else.
///
/// ```
/// use tally_games::Hand;
/// use tally_games::table::{Holding, Rules};
///
/// let rules = Rules::blackjack();
/// let holding = Holding::new(&rules, &Hand::new(rules.base(), ["KS".parse()?, "AH".parse()?])?);
/// assert_eq!((holding.points(), holding.total(), holding.is_soft()), (&[1, 10][..], 21, true));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    points: Vec<u32>,
    total: Total,
}

impl Holding {
    /// What a policy sees of a real hand, so that the same policy can play at a table.
    pub fn new(rules: &Rules, hand: &Hand) -> Self {
        let mut points: Vec<u32> =
            hand.cards().iter().map(|&card| rules.base.points(card)).collect();
        points.sort_unstable();
        Self { points, total: hand.total }
    }

    /// What each card counts, ascending, with a soft ace counting low.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// What the hand counts.
    pub fn total(&self) -> u32 {
        self.total.value.into()
    }

    /// Whether a soft ace is counting ten more in that total.
    pub fn is_soft(&self) -> bool {
        self.total.soft
    }
}
