use alloc::vec::Vec;

use crate::twenty_one::analysis::belief::Belief;
use crate::twenty_one::analysis::table::StrategyTable;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::role::Role;
use crate::vocabulary::player::Player;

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

impl StrategyTable {
    /// Every decision that the rules can pose to either role, in no promised order: the stuff of
    /// a chart or a lesson.
    ///
    /// ```
    /// use tally_games::twenty_one::{Analysis, Random, Role, Rules};
    ///
    /// let table = Analysis::new(&Rules::default())?.best_response(&Random::new())?;
    /// let bankers = table.decisions().filter(|d| d.view().role() == Role::Banker);
    /// assert_eq!(bankers.count(), 2196);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        let tree = &*self.tree;
        let weights = Role::ALL.map(|role| tree.weights(role, |_, d| self.chance_at(d)));
        tree.choices().flat_map(move |node| {
            let belief = Belief::new(tree, node, &weights[node.mover.other().index()]);
            let decisions = tree.posed_at(node).map(|(decision, holding)| Decision {
                view: tree.view(node, holding.hand.clone(), Player::First),
                hit_chance: self.chance_at(decision),
                frequency: weights[node.mover.index()].reach(decision) * belief.chance(holding),
            });
            decisions.collect::<Vec<_>>()
        })
    }
}
