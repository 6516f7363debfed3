//! The whole game for a lone seat.

use alloc::collections::BTreeMap;
use core::fmt;

use super::{MoveValues, Pile, Round};
use crate::Budget;
use crate::table::{Counted, Move, Rules};
use crate::twenty_one::Hand;
use crate::vocabulary::{BudgetError, Card};

/// What some rules are worth to a lone seat, exactly. For one decision, see [`Advice`](super::Advice).
///
/// A value is what the seat gains on average for a coin staked, so the house's edge is its negative.
/// The seat is taken to have the coins to double, and winnings are not rounded down.
///
/// ```
/// use tally_games::Budget;
/// use tally_games::table::{Analysis, Rules};
///
/// let analysis = Analysis::new(&Rules::blackjack(), &Budget::new())?;
/// assert!((analysis.value() + 0.003_335).abs() < 1e-6);
/// assert!(analysis.value_standing_at(17) < -0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Analysis {
    rules: Rules,
    pile: Pile,
    round: Round,
}

impl Analysis {
    /// Solves the rules, within the budget. A unit of work is about one of the seat's hands
    /// against one of the banker's.
    ///
    /// # Errors
    ///
    /// The rules are too large for the budget, or the work was stopped. They can still be played.
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Self, BudgetError> {
        let pile = Pile::new(&rules.base, &[]);
        let no_cards = Counted::from(&Hand::EMPTY);
        // A pack always fills two hands, so it cannot run out on a lone seat.
        let round = Round::new(rules, &pile, no_cards, no_cards, &mut budget.meter())?;
        Ok(Self { rules: rules.clone(), pile, round })
    }

    /// The value of best play.
    pub fn value(&self) -> f64 {
        self.value_of(
            |_| false,
            |place, hand, case| {
                self.round.returns(place, case, self.rules.may_double(hand)).highest()
            },
        )
    }

    /// The value of hitting while under `total`, whether soft or hard, and never doubling.
    pub fn value_standing_at(&self, total: u32) -> f64 {
        self.value_of(
            |hand| self.rules.may_draw(hand) && u32::from(hand.total.value) < total,
            |place, _, case| self.round.standing(place, case),
        )
    }

    /// The value for a seat that draws while `hits`, and gets `returns` with the hand that it then has.
    fn value_of(
        &self,
        hits: impl Fn(Counted) -> bool,
        returns: impl Fn(usize, Counted, usize) -> f64,
    ) -> f64 {
        let takes_a_card = |hand: Counted| hand.cards < self.rules.opening || hits(hand);
        let chances = self.round.hands.chances(takes_a_card);
        let mut returned = 0.0;
        for (place, hand) in self.round.hands.listed.iter().enumerate() {
            if chances[place] == 0.0 {
                continue;
            }
            for case in 0..self.round.cases {
                if hand.counted.cards == self.rules.opening {
                    returned += chances[place] * self.round.against_natural(place, case);
                }
                if !takes_a_card(hand.counted) {
                    returned += chances[place] * returns(place, hand.counted, case);
                }
            }
        }
        returned - 1.0
    }

    /// The best move for each total, number of cards and open card of the banker's that leave a
    /// choice, in that order. Hands of different cards can share an entry. Its move is then the one
    /// that gains most over all of them, each counted as often as hitting would deal it.
    pub fn chart(&self) -> impl Iterator<Item = ChartEntry> {
        let chances = self.round.hands.chances(|_| true);
        let mut sums = BTreeMap::<_, MoveValues>::new();
        for (place, hand) in self.round.hands.listed.iter().enumerate() {
            if hand.counted.cards < self.rules.opening || !hand.can_draw {
                continue;
            }
            for case in 0..self.round.cases {
                let shows_a_card = self.rules.opening == 2;
                if shows_a_card && hand.rest.of(case) == 0 {
                    continue;
                }
                let banker = if shows_a_card { Some(self.pile.classes[case]) } else { None };
                let returns = self.round.returns(place, case, self.rules.may_double(hand.counted));
                sums.entry((hand.counted, banker)).or_default().add(&returns, chances[place]);
            }
        }
        sums.into_iter().map(|((hand, banker), sum)| ChartEntry { hand, banker, best: sum.best() })
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// One entry of [`Analysis::chart`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartEntry {
    hand: Counted,
    banker: Option<Card>,
    best: Move,
}

impl ChartEntry {
    /// What the seat's hand counts.
    pub fn total(&self) -> u32 {
        self.hand.total.value.into()
    }

    /// Whether a soft ace is counting ten more in that total.
    pub fn is_soft(&self) -> bool {
        self.hand.total.soft
    }

    /// How many cards the hand has.
    pub fn cards(&self) -> usize {
        self.hand.cards.into()
    }

    /// The banker's open card, if the rules show one: the first in the pack of those that count alike.
    pub fn banker(&self) -> Option<Card> {
        self.banker
    }

    /// The move that gains most.
    pub fn best(&self) -> Move {
        self.best
    }
}
