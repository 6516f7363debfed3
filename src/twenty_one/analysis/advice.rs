//! The odds behind one decision.

use core::cmp::Ordering;

use super::{Belief, Node, PerMove, Possibility, Tree};
use crate::twenty_one::rules::{Action, Role};
use crate::vocabulary::AnalysisError;

/// The odds behind one decision, from an [`Adviser`](crate::twenty_one::Adviser) or
/// [`Analysis::advice`](crate::twenty_one::Analysis::advice).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(crate) hit: f64,
    pub(crate) stand: f64,
    pub(crate) bust: f64,
    pub(crate) target: f64,
}

impl Advice {
    /// The odds with the holding at `place` of `node`, from the other side's weights and the mover's
    /// best values against them.
    pub(crate) fn new(
        tree: &Tree,
        node: &Node,
        place: usize,
        other: &PerMove,
        values: &PerMove,
    ) -> Result<Self, AnalysisError> {
        let own = &tree.holdings_at(node)[place];
        let belief = Belief::new(tree, node, other);
        // Values and beliefs are shares of all games. Divided by this, they are chances from here.
        let here = belief.chance(own);
        if here == 0.0 {
            return Err(AnalysisError::Unreachable);
        }

        let win_chance = |action: Action| {
            let banker = (values.of(action)[node.decision(place)] / here).min(1.0);
            match node.mover {
                Role::Banker => banker,
                Role::Challenger => 1.0 - banker,
            }
        };
        let draw_chance = |side_of_target: Ordering| {
            let mut cards = 0;
            for (class, total) in tree.holdings.classes.iter().zip(&own.totals) {
                if total.value.cmp(&tree.rules.target) == side_of_target {
                    cards |= class.set;
                }
            }
            let chances = belief.beside(own).map(|Possibility { chance, deck }| {
                chance * f64::from((deck & cards).count_ones()) / f64::from(deck.count_ones())
            });
            (chances.sum::<f64>() / here).min(1.0)
        };
        Ok(Self {
            hit: win_chance(Action::Hit),
            stand: win_chance(Action::Stand),
            bust: draw_chance(Ordering::Greater),
            target: draw_chance(Ordering::Equal),
        })
    }

    /// The chance that the next card takes the hand over the target.
    pub fn bust_chance(&self) -> f64 {
        self.bust
    }

    /// The chance that the next card makes the target exactly.
    pub fn target_chance(&self) -> f64 {
        self.target
    }

    /// The chance of winning by this action, and the best replies after it to the expected opponent.
    pub fn win_chance(&self, action: Action) -> f64 {
        match action {
            Action::Hit => self.hit,
            Action::Stand => self.stand,
        }
    }

    /// The action with the better chance, or standing if they are equal.
    pub fn optimal_move(&self) -> Action {
        if self.hit > self.stand { Action::Hit } else { Action::Stand }
    }
}
