use alloc::sync::Arc;
use core::fmt;

use super::BestPlay;
use crate::twenty_one::analysis::{
    Advice, AdviceError, Analysis, PerMove, SizeError, Strategy, StrategyError, Tree,
    sensible_weights,
};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{Role, Rules};
use crate::vocabulary::Player;

/// The shares of games in which the other player is taken to be a sensible person, and to play at
/// random. Each is too small to matter wherever the one before it goes.
const SENSIBLE: f64 = 1e-4;
const RANDOM: f64 = 1e-10;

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Adviser {
    tree: Arc<Tree>,
    /// Each role's expected weights, and each role's best values against the other's.
    expected: Arc<(PerMove, PerMove)>,
}

impl Adviser {
    /// An adviser for these rules.
    ///
    /// # Errors
    ///
    /// The rules are too large to solve.
    pub fn new(rules: &Rules) -> Result<Self, SizeError> {
        let analysis = Analysis::new(rules)?;
        let best = BestPlay::from_analysis(&analysis);
        let tree = &*analysis.tree;
        let weights = |role| {
            tree.weights(role, |node, decision| {
                let hand = tree.holdings_at(node)[decision - node.decisions.start].hand.clone();
                best.hit_chance(&tree.view(node, hand, Player::First))
            })
        };
        Ok(Self::from_weights(&analysis, Role::ALL.map(weights)))
    }

    /// An adviser that expects `opponent` in place of best play, and so solves nothing.
    ///
    /// # Errors
    ///
    /// An opponent that cannot be analysed.
    pub fn against(
        analysis: &Analysis,
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<Self, StrategyError> {
        let [banker, challenger] = Role::ALL.map(|role| analysis.weights(opponent, role));
        Ok(Self::from_weights(analysis, [banker?, challenger?]))
    }

    fn from_weights(analysis: &Analysis, by_role: [PerMove; 2]) -> Self {
        let tree = &*analysis.tree;
        let (mut weights, mut values) = (PerMove::zeros(tree), PerMove::zeros(tree));
        for (role, expected) in Role::ALL.into_iter().zip(by_role) {
            let (sensible, random) = (sensible_weights(tree, role), tree.weights(role, |_, _| 0.5));
            for (share, more) in [(1.0, expected), (SENSIBLE, sensible), (RANDOM, random)] {
                weights.update(tree.decisions_of(role), &more, |sum, more| sum + share * more);
            }
            analysis.payoffs.add_values(tree, role.other(), &weights, &mut values);
            tree.back_up_best(role.other(), &mut values);
        }
        Self { tree: analysis.tree.clone(), expected: (weights, values).into() }
    }

    /// The odds for the player to move.
    ///
    /// # Errors
    ///
    /// A view by other rules, or of a player who is not to move.
    pub fn advice(&self, view: &View) -> Result<Advice, AdviceError> {
        let ((node, place), (weights, values)) = (self.tree.decision_of(view)?, &*self.expected);
        self.tree.advice(node, place, weights, values)
    }
}

impl fmt::Debug for Adviser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Adviser").field("rules", &self.tree.rules).finish_non_exhaustive()
    }
}
