use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{AdviceError, Analysis, Holding, Node, PerMove, Strategy, Tree, product};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{Action, Role};

/// The odds behind one decision, from an [`Adviser`](crate::twenty_one::Adviser) or
/// [`Analysis::advice`].
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub(crate) hit: f64,
    pub(crate) stand: f64,
    pub(crate) bust: f64,
    pub(crate) target: f64,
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

/// The holdings that the other player may have at a node, and their weights.
pub(crate) struct Belief<'a> {
    tree: &'a Tree,
    holdings: &'a [Holding],
    weights: Vec<f64>,
}

impl<'a> Belief<'a> {
    pub fn new(tree: &'a Tree, node: &Node, other: &PerMove) -> Self {
        let (size, weights) = match node.after[node.mover.other().index()] {
            None => (0, [1.0].into()),
            Some(last) => {
                let at = &tree.nodes[last.node];
                // The banker knows that the challenger's last card did not end the game. The
                // challenger knows nothing of the banker's, so it is as if still in the deck.
                if last.action == Action::Hit && node.mover == Role::Banker {
                    (at.size() + 1, tree.after_hit(at, other))
                } else {
                    (at.size(), other.of(last.action)[at.decisions.clone()].into())
                }
            }
        };
        Self { tree, holdings: &tree.holdings.by_size[size], weights }
    }

    /// Whether the other side never plays to here.
    pub fn is_empty(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 0.0)
    }

    /// For each possible holding: the chance that it and one order of `own` are dealt and played
    /// to here, and the set of cards that are then in neither.
    pub fn beside(&self, own: &Holding) -> impl Iterator<Item = (f64, u64)> {
        let all = &self.tree.holdings;
        let cards = own.hand.cards().len() + self.holdings[0].hand.cards().len();
        let own_chance = product(all.ways(own, 0)) / product(all.deals(cards));
        let possible = self.holdings.iter().zip(&self.weights).filter(|&(_, &w)| w != 0.0);
        possible.map(move |(other, weight)| {
            let chance = own_chance * weight * product(all.ways(other, own.first));
            (chance, all.pack & !own.first & !other.last)
        })
    }

    /// The chance that one order of `own` is dealt and that the other side plays to here.
    pub fn chance(&self, own: &Holding) -> f64 {
        // `sum` would give -0.0 for none.
        self.beside(own).fold(0.0, |sum, (chance, _)| sum + chance)
    }
}
