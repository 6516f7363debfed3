use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::twenty_one::analysis::rule_of_thumb::classic_hit_chance;
use crate::twenty_one::analysis::strategy::Strategy;
use crate::twenty_one::analysis::tree::Tree;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::rules::Rules;

/// Chances are kept in billionths, so that a table is the same after a trip through decimal text.
const SCALE: f64 = 1e9;

/// A strategy written out in full, for both roles: a best response, or the solver's best play.
///
/// It is cheap to clone. Shown a game by other rules than its own, it merely stands a little
/// under the target. Two tables are equal when their rules and all their chances are.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let classic = StandAt::default();
/// let counter = analysis.best_response(&classic)?;
/// let countered = analysis.banker_win_chance(&counter, &classic)?;
/// assert!(countered > analysis.banker_win_chance(&classic, &classic)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct StrategyTable {
    pub(crate) tree: Arc<Tree>,
    billionths: Arc<[u32]>,
}

impl StrategyTable {
    /// From the chance of hitting at each of the tree's decisions.
    pub(crate) fn new(tree: Arc<Tree>, mut chances: Vec<f64>) -> Self {
        for deal in tree.nodes.iter().filter(|node| node.size() == 0) {
            chances[deal.decisions.start] = 1.0;
        }
        // What is never posed is not saved, so it must not set two tables apart.
        for (chance, _) in chances.iter_mut().zip(&tree.arises).filter(|&(_, arises)| !arises) {
            *chance = 0.0;
        }
        Self { tree, billionths: chances.iter().map(|c| (c * SCALE + 0.5) as u32).collect() }
    }

    /// The rules that it was made for.
    pub fn rules(&self) -> &Rules {
        &self.tree.rules
    }

    pub(crate) fn chance_at(&self, decision: usize) -> f64 {
        f64::from(self.billionths[decision]) / SCALE
    }
}

impl Strategy for StrategyTable {
    fn hit_chance(&self, view: &View) -> f64 {
        match self.tree.find(view).filter(|_| view.rules() == self.rules()) {
            Some((node, place)) => self.chance_at(node.decisions.start + place),
            None => classic_hit_chance(view),
        }
    }

    fn ignores_order(&self) -> bool {
        true
    }
}

impl PartialEq for StrategyTable {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules() && self.billionths == other.billionths
    }
}

impl Eq for StrategyTable {}

impl fmt::Debug for StrategyTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StrategyTable").field("rules", self.rules()).finish_non_exhaustive()
    }
}
