//! Advice on any position, worked out once for all of them.

use alloc::sync::Arc;
use core::fmt;

use super::BestPlay;
use crate::twenty_one::solver::{
    Advice, Analysis, Node, PerMove, Strategy, Tree, sensible_weights,
};
use crate::twenty_one::{Role, Rules, View};
use crate::{AnalysisError, Budget, Player};

/// The shares of games in which the other player is taken to be a sensible person, and to play at
/// random. Each is too small to matter wherever the one before it goes.
const SENSIBLE: f64 = 1e-4;
const RANDOM: f64 = 1e-10;
/// What a meter is charged for each coefficient, which is read once for each role's values.
const VALUES_PRICE: u64 = 2;

/// Hit or stand? Advice on every position that a game can reach, with no opponent to name.
///
/// It expects best play. If the other player has done what best play never does, such as standing
/// on one card, it takes them for a sensible person who stands a little under the target. If no
/// such person does it either, it takes them to play at random.
///
/// Making one solves the rules, so keep it. It is cheap to clone, and each answer is quick.
///
/// ```
/// use tally_games::twenty_one::{Adviser, Role, Rules};
/// use tally_games::{Action, View};
///
/// // I hold 7♥ 8♠, and she has three cards.
/// let rules = Rules::default();
/// let view = View::new(&rules, Role::Challenger, ["7♥".parse()?, "8♠".parse()?], 3, false)?;
/// let advice = Adviser::new(&rules)?.advice(&view)?;
/// assert_eq!(advice.optimal_move(), Action::Stand);
/// assert!(advice.win_chance(Action::Stand) > 0.4);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
#[doc(alias("advisor", "hint"))]
pub struct Adviser {
    tree: Arc<Tree>,
    expected: Arc<Expected>,
}

/// How each role is expected to play, and what that makes the other role's moves worth.
struct Expected {
    weights: PerMove,
    /// With the best replies after each move.
    values: PerMove,
}

impl Adviser {
    /// An adviser for these rules, however long they take. Where players choose the rules, use
    /// [`within`](Self::within).
    ///
    /// # Errors
    ///
    /// The rules are too large to solve.
    pub fn new(rules: &Rules) -> Result<Self, AnalysisError> {
        Self::within(rules, &Budget::unlimited())
    }

    /// The same adviser, if it can be made within a [`Budget`]. The standard rules
    /// need 20 million units of work.
    ///
    /// # Errors
    ///
    /// The rules are too large to solve, they lie past the budget, or the budget's stop said yes.
    pub fn within(rules: &Rules, budget: &Budget) -> Result<Self, AnalysisError> {
        let meter = &mut budget.meter();
        let analysis = BestPlay::analyse(rules, meter)?;
        let best = BestPlay::from_analysis(&analysis, meter)?;
        meter.spend(VALUES_PRICE * analysis.tree.coefficients() as u64)?;
        Ok(Self::from_weights(&analysis, weights_of(&best, &analysis.tree)))
    }

    /// An adviser that expects `opponent` in place of best play, and so solves nothing.
    ///
    /// # Errors
    ///
    /// An opponent that cannot be analysed.
    pub fn against(
        analysis: &Analysis,
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<Self, AnalysisError> {
        let banker = analysis.weights(opponent, Role::Banker)?;
        let challenger = analysis.weights(opponent, Role::Challenger)?;
        Ok(Self::from_weights(analysis, [banker, challenger]))
    }

    fn from_weights(analysis: &Analysis, by_role: [PerMove; 2]) -> Self {
        let Analysis { tree, payoffs } = analysis;
        let mut weights = PerMove::zeros(tree);
        let mut values = PerMove::zeros(tree);
        for (role, expected) in Role::ALL.into_iter().zip(by_role) {
            let sensible = sensible_weights(tree, role);
            let random = PerMove::random_weights(tree, role);
            for (share, player) in [(1.0, expected), (SENSIBLE, sensible), (RANDOM, random)] {
                weights
                    .combine(tree.decisions_of(role), &player, |sum, weight| sum + share * weight);
            }
            payoffs.add_values(tree, role.other(), &weights, &mut values);
            values.back_up_best(tree, role.other());
        }
        Self { tree: tree.clone(), expected: Arc::new(Expected { weights, values }) }
    }

    /// The rules that it advises on.
    pub fn rules(&self) -> &Rules {
        &self.tree.rules
    }

    /// The odds for the player to move.
    ///
    /// # Errors
    ///
    /// A view by other rules, or of a player who is not to move.
    pub fn advice(&self, view: &View) -> Result<Advice, AnalysisError> {
        let (node, place) = self.tree.find(view)?;
        Advice::new(&self.tree, node, place, &self.expected.weights, &self.expected.values)
    }
}

/// The weights of each role under best play.
fn weights_of(best: &BestPlay, tree: &Tree) -> [PerMove; 2] {
    let hit_chance = |node: &Node, decision: usize| {
        let hand = tree.holdings_at(node)[node.place(decision)].hand;
        best.hit_chance(&tree.view(node, hand, Player::First))
    };
    Role::ALL.map(|role| PerMove::weights(tree, role, hit_chance))
}

impl fmt::Debug for Adviser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Adviser").field("rules", &self.tree.rules).finish_non_exhaustive()
    }
}
