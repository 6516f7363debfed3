use crate::twenty_one::analysis::strategy::Strategy;
use crate::twenty_one::games::view::View;

/// An opponent that tosses a coin.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Random, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// assert!(analysis.banker_win_chance(&Random::new(), &StandAt::default())? < 0.4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
