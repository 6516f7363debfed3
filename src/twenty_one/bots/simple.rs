//! Opponents that solve nothing.

use crate::twenty_one::solver::{Strategy, classic_total};
use crate::twenty_one::{Rules, View};

/// The classic opponent: it hits below a fixed total, 15 by default, and stands from there on.
///
/// ```
/// use tally_games::twenty_one::StandAt;
///
/// assert_eq!(StandAt::default(), StandAt::new(15));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StandAt(u32);

impl StandAt {
    /// Stands on `total` or more.
    pub const fn new(total: u32) -> Self {
        Self(total)
    }

    /// The classic opponent for any rules. It stands six under the target, or a third under a
    /// small one.
    ///
    /// ```
    /// # use tally_games::twenty_one::{Rules, StandAt};
    /// assert_eq!(StandAt::for_rules(&Rules::builder().target(31).build()?).total(), 25);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn for_rules(rules: &Rules) -> Self {
        Self(classic_total(rules))
    }

    /// The least total that it stands on.
    pub const fn total(&self) -> u32 {
        self.0
    }
}

impl Default for StandAt {
    fn default() -> Self {
        Self::for_rules(&Rules::STANDARD)
    }
}

impl Strategy for StandAt {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        f64::from(view.hand().total() < self.0)
    }

    fn ignores_order(&self) -> bool {
        true
    }
}

/// An opponent that tosses a coin.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Random, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// assert!(analysis.banker_win_chance(&Random::new(), &StandAt::default())? < 0.4);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Random;

impl Random {
    /// Hits half the time, whatever it holds.
    pub const fn new() -> Self {
        Self
    }
}

impl Strategy for Random {
    fn hit_chance(&self, _: &View) -> f64 {
        0.5
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
