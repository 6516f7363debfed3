//! What each move gains with one hand.

use alloc::vec::Vec;
use core::fmt;

use super::{MoveValues, Round, Stake, Unseen, split};
use crate::table::{Counted, Move, Origin, Rules, SeatHand, View, shoe};
use crate::twenty_one::Hand;
use crate::{AnalysisError, Budget, BudgetError, Card, Meter, Setting};

/// What each move gains on average for a coin staked, with best play after it. A loss is negative.
/// Only the hands of a [split](Self::split) are played in a fixed way, which is nearly the best.
///
/// It is exact, given every card showing and that the banker has no natural. Only the hands that
/// can follow from this one are solved, so it needs no [`Analysis`](super::Analysis).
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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Advice {
    returns: MoveValues,
}

impl Advice {
    /// Advice on the hand in play, within the budget, for the seat's real stake and coins. Winnings
    /// and a surrender are rounded as the table will round them, and it counts on no move that the
    /// seat could not pay for. Of the seat's other hands it takes only their cards, their stakes,
    /// and how many splits they leave.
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn for_view(view: &View, budget: &Budget) -> Result<Self, AnalysisError> {
        Self::on_meter(view, &mut budget.meter())
    }

    /// Advice on any hand that was not split, within the budget. `banker` is the banker's open card,
    /// of which an opening of one card has none. `showing` is every other card on the table, and any
    /// that are gone from the shoe. A card may come once for each pack. The seat is taken to have
    /// the coins to double and to split, and a stake that needs no rounding.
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
    ) -> Result<Self, AnalysisError> {
        Self::for_split_hand(rules, hand, 1, banker, showing, budget)
    }

    /// The same, for one of the `hands` that a seat holds. With more than 1, this hand was split
    /// from its first card, and the cards of the others are among those `showing`.
    ///
    /// # Errors
    ///
    /// As for [`for_hand`](Self::for_hand), or more hands than the rules allow.
    pub fn for_split_hand(
        rules: &Rules,
        hand: &[Card],
        hands: usize,
        banker: Option<Card>,
        showing: &[Card],
        budget: &Budget,
    ) -> Result<Self, AnalysisError> {
        let unseen = shoe::without(rules, hand.iter().chain(&banker).chain(showing).copied())?;
        match (banker, rules.opening) {
            (None, 2) => return Err(AnalysisError::NoBankerCard),
            (Some(_), 1) => return Err(AnalysisError::BankerCardIsHidden),
            _ => {}
        }
        Setting::Cards
            .check(hand.len() as u64, rules.opening.into()..=rules.base.max_cards.into())?;
        Setting::Hands.check(hands as u64, 1..=rules.max_hands.into())?;
        let origin = if hands > 1 { rules.origin_of_a_split(hand[0]) } else { Origin::Dealt };
        let hand = Hand::of(hand.iter().copied(), &rules.base);
        if !rules.may_draw(Counted::new(&hand, origin)) {
            return Err(AnalysisError::NoChoice);
        }
        let may_split = rules.may_split(&hand, origin, hands);
        let banker = Hand::of(banker, &rules.base);
        let position = Position {
            hand: &hand,
            origin,
            hands,
            may_split,
            stake: Stake::Unrounded,
            spare_stakes: u64::MAX,
            banker: &banker,
            unseen,
        };
        Self::solve(rules, position, &mut budget.meter())
    }

    /// As [`for_view`](Self::for_view), as one part of a call. It frees the memory that it takes.
    pub(crate) fn on_meter(view: &View, meter: &mut Meter) -> Result<Self, AnalysisError> {
        let (Some(seat), Some(hand)) = (view.turn(), view.hand_in_play()) else {
            return Err(AnalysisError::NotToMove);
        };
        let showing = view.all_hands().map(SeatHand::hand).chain([&view.banker]);
        let own = &view.seats[seat as usize];
        let spare_coins = own.coins.saturating_sub(own.stake().unwrap_or(0));
        let position = Position {
            hand: hand.hand(),
            stake: Stake::Coins(hand.stake),
            spare_stakes: spare_coins / hand.stake,
            origin: hand.origin,
            hands: own.hands.len(),
            may_split: view.allows(seat, Move::Split),
            banker: &view.banker,
            unseen: shoe::without(&view.rules, showing.flat_map(Hand::cards).copied())?,
        };
        meter.with_scratch_memory(|meter| Self::solve(&view.rules, position, meter))
    }

    fn solve(rules: &Rules, position: Position, meter: &mut Meter) -> Result<Self, AnalysisError> {
        let Position { hand, origin, may_split, stake, banker, ref unseen, .. } = position;
        let pile = Unseen::new(rules, unseen.iter().copied());
        let round = Round::new(rules, stake, pile, hand, origin, banker, meter)?;
        if round.may_run_out || (may_split && position.split_may_run_out(rules)) {
            return Err(AnalysisError::PackCouldRunOut { unseen: unseen.len() });
        }
        // Place 0 is the hand itself. The banker's open card is known, so there is only case 0.
        let mut returns = round.returns(0, 0);
        if returns.weight == 0.0 {
            return Err(AnalysisError::BankerHasNatural);
        }
        if position.spare_stakes == 0 {
            returns.double = None;
        }
        if may_split {
            returns.split = Some(position.split_returns(round, meter)?);
        }
        Ok(Self { returns })
    }

    /// What standing gains.
    pub fn stand(&self) -> f64 {
        self.returns.gain(self.returns.stand)
    }

    /// What hitting gains.
    pub fn hit(&self) -> f64 {
        self.returns.gain(self.returns.hit)
    }

    /// What doubling gains for each coin of the first stake, where it is allowed.
    pub fn double(&self) -> Option<f64> {
        self.gain(Move::Double)
    }

    /// What all the hands of a split gain together for each coin of the first stake, where it is
    /// allowed.
    ///
    /// It is exact for this way of playing them, which analysts call CDP1: split again whenever the
    /// rules allow it, and otherwise play every hand as would be best for the first one, knowing
    /// only the cards that showed at the split. So a pair that should not be split, such as two tens,
    /// gains less here than it would by being split only once.
    ///
    /// A seat with few coins gets the better of two ways: as many hands as its coins cover, none of
    /// them doubled, or as many hands as it could double.
    pub fn split(&self) -> Option<f64> {
        self.gain(Move::Split)
    }

    /// What surrendering gains, where it is allowed: minus a half, or less on an odd stake.
    pub fn surrender(&self) -> Option<f64> {
        self.gain(Move::Surrender)
    }

    /// What any move gains, or `None` if it is not allowed. A mistake costs the gain of the
    /// [best](Self::best) move less its own.
    pub fn gain(&self, choice: Move) -> Option<f64> {
        Some(self.returns.gain(self.returns.of(choice)?))
    }

    /// The move that gains most. Of moves that are equal but for rounding, it is the first of stand,
    /// hit, double, split and surrender.
    pub fn best(&self) -> Move {
        self.returns.best()
    }
}

impl fmt::Debug for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Move::OF_A_HAND.map(|choice| (choice, self.gain(choice)))).finish()
    }
}

/// A choice that a seat faces.
struct Position<'a> {
    hand: &'a Hand,
    origin: Origin,
    /// How many hands the seat has.
    hands: usize,
    may_split: bool,
    stake: Stake,
    /// How many more stakes of that size the seat could pay.
    spare_stakes: u64,
    /// The banker's open card, if there is one.
    banker: &'a Hand,
    unseen: Vec<Card>,
}

impl Position<'_> {
    /// The weighted return of a split. Where coins are short, the round is given rules that allow
    /// only what they cover.
    fn split_returns(&self, mut round: Round, meter: &mut Meter) -> Result<f64, BudgetError> {
        let most_splits = (round.rules.max_hands() - self.hands) as u64;
        let may_double = round.rules.doubling && round.rules.double_after_split;
        // To split `n` times and double all the `n + 1` hands takes `2n + 1` more stakes.
        let splits_if_doubled = most_splits.min((self.spare_stakes - 1) / 2);
        let mut best = f64::NEG_INFINITY;
        if may_double && splits_if_doubled > 0 {
            round.rules.max_hands = self.hands as u8 + splits_if_doubled as u8;
            best = split::best_returns(&round, 0, self.hands, meter)?[0];
        }
        if !may_double || splits_if_doubled < most_splits {
            round.rules.max_hands = self.hands as u8 + most_splits.min(self.spare_stakes) as u8;
            round.rules.double_after_split = false;
            best = best.max(split::best_returns(&round, 0, self.hands, meter)?[0]);
        }
        Ok(best)
    }

    /// Whether the hands that this one can split into, and the banker, might want too many cards.
    /// It errs on the safe side, as the number of seats at a table does.
    fn split_may_run_out(&self, rules: &Rules) -> bool {
        let cards = [&self.unseen, self.hand.cards(), self.banker.cards()].concat();
        let most_hands = rules.max_hands() - self.hands + 1;
        shoe::most_drawn(rules, cards.iter().copied(), most_hands) > cards.len()
    }
}
