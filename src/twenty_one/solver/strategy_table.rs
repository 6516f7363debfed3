//! A strategy written out as a chance of hitting at every decision.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::{Belief, PerMove, Strategy, Tree, classic_hit_chance};
use crate::Player;
use crate::twenty_one::{Role, Rules, View};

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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct StrategyTable {
    pub(crate) tree: Arc<Tree>,
    billionths: Arc<[u32]>,
}

impl StrategyTable {
    /// From the chance of hitting at each of the tree's decisions.
    pub(crate) fn new(tree: Arc<Tree>, mut chances: Vec<f64>) -> Self {
        for deal in tree.nodes.iter().filter(|node| node.is_deal()) {
            chances[deal.decision(0)] = 1.0;
        }
        // What is never posed is not saved, so it must not set two tables apart.
        for (chance, &arises) in chances.iter_mut().zip(&tree.arises) {
            if !arises {
                *chance = 0.0;
            }
        }
        let billionths = chances.iter().map(|chance| (chance * SCALE + 0.5) as u32).collect();
        Self { tree, billionths }
    }

    /// The rules that it was made for.
    pub fn rules(&self) -> &Rules {
        &self.tree.rules
    }

    pub(crate) fn chance_at(&self, decision: usize) -> f64 {
        f64::from(self.billionths[decision]) / SCALE
    }

    /// Every decision that the rules can pose to either role, in no promised order: the stuff of
    /// a chart or a lesson.
    ///
    /// ```
    /// use tally_games::twenty_one::{Analysis, Random, Role, Rules};
    ///
    /// let table = Analysis::new(&Rules::default())?.best_response(&Random::new())?;
    /// let bankers = table.decisions().filter(|d| d.view().role() == Role::Banker);
    /// assert_eq!(bankers.count(), 2196);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        let tree = &*self.tree;
        let weights = Role::ALL
            .map(|role| PerMove::weights(tree, role, |_, decision| self.chance_at(decision)));
        tree.choices().flat_map(move |node| {
            let belief = Belief::new(tree, node, &weights[node.mover.other().index()]);
            let decisions = tree.posed_at(node).map(|(decision, holding)| Decision {
                view: tree.view(node, holding.hand, Player::First),
                hit_chance: self.chance_at(decision),
                frequency: weights[node.mover.index()].reach(decision) * belief.chance(holding),
            });
            decisions.collect::<Vec<_>>()
        })
    }
}

impl Strategy for StrategyTable {
    fn hit_chance(&self, view: &View) -> f64 {
        match self.tree.find(view) {
            Ok((node, place)) => self.chance_at(node.decision(place)),
            Err(_) => classic_hit_chance(view),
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

/// One entry of a [`StrategyTable`].
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    view: View,
    hit_chance: f64,
    frequency: f64,
}

impl Decision {
    /// One of the views that the entry covers. The others have the same points, in other orders
    /// and suits.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The table's chance of hitting.
    pub fn hit_chance(&self) -> f64 {
        self.hit_chance
    }

    /// The share of games in which it comes up when the table plays itself.
    pub fn frequency(&self) -> f64 {
        self.frequency
    }
}
