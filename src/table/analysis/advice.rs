//! What each move gains with one hand.

use alloc::vec::Vec;

use super::{MoveValues, Pile, Round};
use crate::Budget;
use crate::table::{Counted, Move, Rules, Seat, View};
use crate::twenty_one::Hand;
use crate::vocabulary::{BudgetError, Card, Meter};

/// What each move gains on average for a coin staked, with best play after it. A loss is negative.
///
/// It is exact, given every card showing and that the banker has no natural. It takes payouts as
/// they are, though a table rounds winnings down to a whole coin. Only the hands that can follow
/// from this one are solved, so it needs no [`Analysis`](super::Analysis).
///
/// ```
/// use tally_games::Budget;
/// use tally_games::table::{Advice, Move, Rules};
///
/// let hand = ["6C".parse()?, "5D".parse()?];
/// let ace = Some("AS".parse()?);
/// let advice = Advice::for_hand(&Rules::blackjack(), &hand, ace, &[], &Budget::new())?;
/// assert_eq!(advice.best(), Move::Double);
/// assert!((advice.hit() - 0.172_946).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    gains: MoveValues,
    best: Move,
}

impl Advice {
    /// Advice for the seat that is playing its hand, within the budget. It leaves out
    /// doubling unless that seat [may double](View::may_double).
    ///
    /// # Errors
    ///
    /// No hand is in play, or the answer lies past the budget.
    ///
    /// ```
    /// use tally_games::Budget;
    /// use tally_games::table::{Advice, Move, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::ten_and_a_half(), 0, [100])?;
    /// table.play(0, Move::Stake(10))?;
    /// while table.view().is_in_play() {
    ///     table.play(0, Advice::for_view(table.view(), &Budget::new())?.best())?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_view(view: &View, budget: &Budget) -> Result<Self, AdviceError> {
        Self::on_meter(view, &mut budget.meter())
    }

    /// Advice on any hand, within the budget. `banker` is the banker's open card, of which
    /// an opening of one card has none, and `showing` is every other card on the table. The seat is
    /// taken to have the coins to double.
    ///
    /// # Errors
    ///
    /// The cards are not a position in which a seat has a choice, or the answer lies past the budget.
    pub fn for_hand(
        rules: &Rules,
        hand: &[Card],
        banker: Option<Card>,
        showing: &[Card],
        budget: &Budget,
    ) -> Result<Self, AdviceError> {
        let mut seen = Vec::new();
        for &card in hand.iter().chain(&banker).chain(showing) {
            if !rules.base.has(card) {
                return Err(AdviceError::NotInPack { card });
            }
            if seen.contains(&card) {
                return Err(AdviceError::Repeated { card });
            }
            seen.push(card);
        }
        match (banker, rules.opening) {
            (None, 2) => return Err(AdviceError::NoBankerCard),
            (Some(card), 1) => return Err(AdviceError::BankerCardIsHidden { card }),
            _ => {}
        }
        let min = rules.opening();
        let max = rules.base.max_cards();
        if !(min..=max).contains(&hand.len()) {
            return Err(AdviceError::HandSize { cards: hand.len(), min, max });
        }
        let hand = Counted::from(&Hand::of(hand.iter().copied(), &rules.base));
        if !rules.may_draw(hand) {
            return Err(AdviceError::NoChoice);
        }
        let banker = Counted::from(&Hand::of(banker, &rules.base));
        Self::solve(rules, hand, banker, &seen, rules.may_double(hand), &mut budget.meter())
    }

    /// As [`for_view`](Self::for_view), as one part of a call. It frees the memory that it takes.
    pub(crate) fn on_meter(view: &View, meter: &mut Meter) -> Result<Self, AdviceError> {
        let Some(seat) = view.playing else {
            return Err(AdviceError::NotInPlay);
        };
        let hand = view.seats[seat as usize].hand().ok_or(AdviceError::NotInPlay)?;
        let hands = view.seats.iter().filter_map(Seat::hand).chain([&view.banker]);
        let seen: Vec<Card> = hands.flat_map(Hand::cards).copied().collect();
        let banker = Counted::from(&view.banker);
        Self::solve(&view.rules, hand.into(), banker, &seen, view.may_double(seat), meter)
    }

    fn solve(
        rules: &Rules,
        hand: Counted,
        banker: Counted,
        seen: &[Card],
        may_double: bool,
        meter: &mut Meter,
    ) -> Result<Self, AdviceError> {
        let pile = Pile::new(&rules.base, seen);
        let round =
            meter.with_scratch_memory(|meter| Round::new(rules, &pile, hand, banker, meter))?;
        if round.may_run_out {
            return Err(AdviceError::PackCouldRunOut { unseen: pile.len });
        }
        // Place 0 is the hand itself. The banker's open card is known, so there is only case 0.
        let weight = round.weight(0, 0);
        if weight == 0.0 {
            return Err(AdviceError::BankerHasNatural);
        }
        let returns = round.returns(0, 0, may_double);
        let gain = |weighted_return: f64| weighted_return / weight - 1.0;
        let gains = MoveValues {
            stand: gain(returns.stand),
            hit: gain(returns.hit),
            double: returns.double.map(gain),
        };
        Ok(Self { gains, best: returns.best() })
    }

    /// What standing gains.
    pub fn stand(&self) -> f64 {
        self.gains.stand
    }

    /// What hitting gains.
    pub fn hit(&self) -> f64 {
        self.gains.hit
    }

    /// What doubling gains for each coin of the first stake, where it is allowed.
    pub fn double(&self) -> Option<f64> {
        self.gains.double
    }

    /// The move that gains most. Of moves that are equal, it is the first of stand, hit and double.
    pub fn best(&self) -> Move {
        self.best
    }
}

/// Why there is no [`Advice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The rules are too large for the budget, or it was stopped.
    #[error(transparent)]
    Budget(#[from] BudgetError),
    /// Stakes are open, or the table is over.
    #[error("there is nothing to decide: advice needs a hand in play")]
    NotInPlay,
    /// A card was given twice.
    #[error("{card} is given twice: the pack holds each card once")]
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
    },
    /// The rules leave a card out.
    #[error("{card} is not in the pack of these rules")]
    #[non_exhaustive]
    NotInPack {
        /// The card.
        card: Card,
    },
    /// The banker's open card was not given.
    #[error("the banker's open card is missing: with an opening of two cards, one is showing")]
    NoBankerCard,
    /// A card was given for a banker who shows none.
    #[error("the banker cannot show {card}: with an opening of one card, that card is hidden")]
    #[non_exhaustive]
    BankerCardIsHidden {
        /// The card.
        card: Card,
    },
    /// The hand is smaller than the opening, or larger than the hand limit.
    #[error("a hand must have {min} to {max} cards, and this one has {cards}")]
    #[non_exhaustive]
    HandSize {
        /// How many cards it has.
        cards: usize,
        /// The opening.
        min: usize,
        /// The hand limit.
        max: usize,
    },
    /// The hand has reached the target or the hand limit.
    #[error("there is nothing to decide: a hand must be under both the target and the hand limit")]
    NoChoice,
    /// So many cards are showing that the seat and the banker might not be able to finish.
    #[error("the pack could run out, with only {unseen} of its cards unseen: show fewer")]
    #[non_exhaustive]
    PackCouldRunOut {
        /// How many cards are not showing.
        unseen: usize,
    },
    /// Every unseen card would give the banker a natural, which would have ended the round.
    #[error("there is nothing to decide: every unseen card gives the banker a natural")]
    BankerHasNatural,
}
