use core::cmp::Ordering;

use crate::twenty_one::analysis::analysis::Analysis;
use crate::twenty_one::analysis::belief::Belief;
use crate::twenty_one::analysis::error::AdviceError;
use crate::twenty_one::analysis::per_move::PerMove;
use crate::twenty_one::analysis::strategy::Strategy;
use crate::twenty_one::analysis::tree::{Node, Tree};
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::action::Action;
use crate::twenty_one::rules::role::Role;

/// The odds behind one decision, from an [`Adviser`](crate::twenty_one::Adviser) or
/// [`Analysis::advice`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Advice {
    hit: f64,
    stand: f64,
    bust: f64,
    target: f64,
}

impl Advice {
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
        [self.hit, self.stand][action as usize]
    }

    /// The action with the better chance, or standing if they are equal.
    pub fn optimal_move(&self) -> Action {
        let hit = self.win_chance(Action::Hit) > self.win_chance(Action::Stand);
        if hit { Action::Hit } else { Action::Stand }
    }
}

impl Analysis {
    /// The odds for the player to move, against `opponent`. With no opponent in mind, ask an
    /// [`Adviser`](crate::twenty_one::Adviser).
    ///
    /// They use the view alone, and allow for what the opponent's hits and stands reveal about
    /// the hidden cards, and so about the deck.
    ///
    /// # Errors
    ///
    /// A view by other rules or of a player who is not to move, or an opponent that cannot be
    /// analysed or would never have played to here.
    ///
    /// ```
    /// use tally_games::twenty_one::{Analysis, Expert, Rules};
    /// use tally_games::{Action, Deck, Player, TwentyOne};
    ///
    /// let view = TwentyOne::new(Deck::from_seed(0), Player::First)?.view(Player::First);
    /// let advice = Analysis::new(&Rules::default())?.advice(&view, &Expert::new())?;
    /// // Holding a three, only the jokers bust, and the other card cannot be one.
    /// assert!((advice.bust_chance() - 2.0 / 52.0).abs() < 1e-12);
    /// assert_eq!(advice.optimal_move(), Action::Hit);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advice(
        &self,
        view: &View,
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<Advice, AdviceError> {
        let (node, place) = self.tree.decision_of(view)?;
        let other = self.weights(opponent, view.role().other())?;
        let mut values = self.values(view.role(), &other);
        self.tree.back_up_best(view.role(), &mut values);
        self.tree.advice(node, place, &other, &values)
    }
}

impl Tree {
    pub(crate) fn decision_of(&self, view: &View) -> Result<(&Node, usize), AdviceError> {
        if *view.rules() != self.rules {
            return Err(AdviceError::OtherRules);
        }
        self.find(view).ok_or(AdviceError::NotToMove)
    }

    /// From the other side's weights, and the mover's best values against them.
    pub(crate) fn advice(
        &self,
        node: &Node,
        place: usize,
        other: &PerMove,
        values: &PerMove,
    ) -> Result<Advice, AdviceError> {
        let (role, own) = (node.mover, &self.holdings_at(node)[place]);
        let belief = Belief::new(self, node, other);
        let here = belief.chance(own);
        if here == 0.0 {
            return Err(AdviceError::Unreachable);
        }

        let next_card = |side_of_target: Ordering| {
            let draws = self.holdings.classes.iter().zip(&own.totals);
            let draws = draws.filter(|(_, to)| to.value.cmp(&self.rules.target) == side_of_target);
            let cards: u64 = draws.map(|(class, _)| class.set).sum();
            let chances = belief.beside(own).map(|(chance, free)| {
                chance * f64::from((free & cards).count_ones()) / f64::from(free.count_ones())
            });
            (chances.sum::<f64>() / here).min(1.0)
        };
        let [hit, stand] = Action::ALL.map(|action| {
            let banker = (values.of(action)[node.decisions.start + place] / here).min(1.0);
            if role == Role::Banker { banker } else { 1.0 - banker }
        });
        Ok(Advice {
            bust: next_card(Ordering::Greater),
            target: next_card(Ordering::Equal),
            hit,
            stand,
        })
    }
}
