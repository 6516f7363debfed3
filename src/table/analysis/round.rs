//! Best play for one seat, from some hand to the end of the round.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter;

use super::{Banker, Hands, MoveValues, Unseen};
use crate::table::{Counted, Origin, Payout, Rules};
use crate::twenty_one::{Hand, Role};
use crate::{BudgetError, Card, Meter};

/// What every hand of a seat is worth, in each [case](Banker::cases) of the banker's open card.
///
/// Worth is kept as a *return*: what comes back for a coin staked, with that coin. A loss returns 0,
/// a push 1 and an even win 2. Each return is also multiplied by the chance, given the seat's cards,
/// that it is this case and that the banker has no natural. That chance is its *weight*.
///
/// Knowing that there is no natural changes the odds of the seat's next card. Weighted returns avoid
/// that: they are averaged with the plain odds, and divided by the weight once, at the end. All the
/// moves of one hand have the same weight, so they can be compared as they are.
#[derive(Clone)]
pub(super) struct Round {
    pub rules: Rules,
    pub stake: Stake,
    /// The cards that nobody has seen when the seat holds `start`.
    pub pile: Unseen,
    start: Hand,
    pub hands: Hands,
    /// The rounds that follow a split share this.
    pub banker: Arc<Banker>,
    pub cases: usize,
    /// Whether the seat and the banker between them could want more cards than the pile has.
    pub may_run_out: bool,
    /// By hand and then by case: the return from standing.
    pub standing: Vec<f64>,
    /// The same after a double, if twice the stake is rounded in another way.
    pub doubled: Option<Vec<f64>>,
    /// In the same order: the return from the better of standing and hitting.
    best: Vec<f64>,
}

impl Round {
    /// Solves the round from the seat's cards and the banker's open ones. Either may have none yet.
    pub fn new(
        rules: &Rules,
        stake: Stake,
        pile: Unseen,
        seat: &Hand,
        origin: Origin,
        banker: &Hand,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let mut hands = Hands::new(Role::Challenger, Counted::new(seat, origin), &pile, rules);
        let mut bankers_hands = Hands::new(Role::Banker, Counted::dealt(banker), &pile, rules);
        // Each pair of hands will cost a unit. Growing the two lists together shows that this is
        // too much while both are still short.
        while !hands.is_complete() || !bankers_hands.is_complete() {
            hands.extend(&pile, rules, meter)?;
            bankers_hands.extend(&pile, rules, meter)?;
            let pairs =
                (hands.listed.len() as u64).saturating_mul(bankers_hands.listed.len() as u64);
            meter.foresee(pairs, 0)?;
        }
        meter.note_positions(hands.listed.len() as u64);
        let may_run_out = may_run_out(&hands, &bankers_hands, rules, meter)?;
        let banker = Banker::new(&bankers_hands, &pile, rules, meter)?;
        let round = Self::solve(rules, stake, pile, *seat, hands, banker.into(), meter)?;
        Ok(Self { may_run_out, ..round })
    }

    /// The round of the first hand that comes of splitting the pair at `place`.
    pub fn after_split(&self, place: usize, meter: &mut Meter) -> Result<Self, BudgetError> {
        let rules = &self.rules;
        let card = self.hand(place).cards()[0];
        let start = Hand::of([card], &rules.base);
        let pair = &self.hands.listed[place];
        let pile = Unseen { counts: pair.rest, len: pair.rest_len, ..self.pile.clone() };
        let counted = Counted::new(&start, rules.origin_of_a_split(card));
        let mut hands = Hands::new(Role::Challenger, counted, &pile, rules);
        while !hands.is_complete() {
            hands.extend(&pile, rules, meter)?;
        }
        Self::solve(rules, self.stake, pile, start, hands, self.banker.clone(), meter)
    }

    fn solve(
        rules: &Rules,
        stake: Stake,
        pile: Unseen,
        start: Hand,
        hands: Hands,
        banker: Arc<Banker>,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let mut doubled = None;
        if stake.rounds_otherwise_if_doubled(rules) {
            doubled =
                Some(banker.standing_returns(&hands.listed, rules, stake.doubled(), meter)?);
        }
        let mut round = Self {
            rules: rules.clone(),
            stake,
            doubled,
            pile,
            start,
            cases: banker.cases,
            may_run_out: false,
            standing: banker.standing_returns(&hands.listed, rules, stake, meter)?,
            best: meter.zeros(hands.listed.len() as u64 * banker.cases as u64)?,
            hands,
            banker,
        };
        round.find_best_play(meter)?;
        Ok(round)
    }

    /// Goes from the longest hands back, so that all that a hit can lead to is known.
    fn find_best_play(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        for place in (0..self.hands.listed.len()).rev() {
            for case in 0..self.cases {
                let hit = self.after_a_card(&self.best, place, case);
                self.best[place * self.cases + case] = self.standing(place, case).max(hit);
            }
            meter.spend(((self.hands.draws_from(place).len() + 1) * self.cases) as u64)?;
        }
        Ok(())
    }

    /// The average of `returns` over the next card. It is 0 for a hand that may not draw.
    fn after_a_card(&self, returns: &[f64], place: usize, case: usize) -> f64 {
        let mut sum = 0.0;
        for draw in self.hands.draws_from(place) {
            sum += draw.chance * returns[draw.to * self.cases + case];
        }
        sum
    }

    fn standing(&self, place: usize, case: usize) -> f64 {
        self.standing[place * self.cases + case]
    }

    /// The cards of the hand at `place`. Each that was drawn is the first card of its class.
    pub fn hand(&self, place: usize) -> Hand {
        let drawn = self.pile.counts.without(self.hands.listed[place].rest);
        let mut hand = self.start;
        for (class, &card) in self.pile.classes.iter().enumerate() {
            for card in iter::repeat_n(card, drawn.of(class).into()) {
                hand.push(card, &self.rules.base);
            }
        }
        hand
    }

    /// The banker's open card in a case, if the cases are its classes.
    pub fn open_card(&self, case: usize) -> Option<Card> {
        self.banker.open_card_is_unknown.then(|| self.pile.classes[case])
    }

    /// Whether the rules let the hand at `place` be split, when the seat has this many `hands`.
    pub fn may_split(&self, place: usize, hands: usize) -> bool {
        let counted = self.hands.listed[place].counted;
        counted.cards == 2 && self.rules.may_split(&self.hand(place), counted.origin, hands)
    }

    /// The weighted return of each move that the rules allow, except for a split.
    pub fn returns(&self, place: usize, case: usize) -> MoveValues {
        let hand = &self.hands.listed[place];
        let weight = self.banker.weight(hand, case);
        let mut double = None;
        if self.rules.may_double(hand.counted) {
            let standing = self.doubled.as_ref().unwrap_or(&self.standing);
            // This is twice the return on one coin, less the second coin, weighted like the rest.
            double = Some(2.0 * self.after_a_card(standing, place, case) - weight);
        }
        let mut surrender = None;
        if self.rules.may_surrender(hand.counted) {
            surrender = Some(weight * self.stake.surrendered());
        }
        MoveValues {
            weight,
            stand: self.standing(place, case),
            hit: self.after_a_card(&self.best, place, case),
            double,
            split: None,
            surrender,
        }
    }
}

fn may_run_out(
    seat: &Hands,
    banker: &Hands,
    rules: &Rules,
    meter: &mut Meter,
) -> Result<bool, BudgetError> {
    // With more cards left than the hand limit, neither side can run out.
    for hand in seat.listed.iter().filter(|hand| hand.rest_len <= rules.base.max_cards.into()) {
        meter.pace(1)?;
        // One of the unseen cards is the banker's hidden one, which the seat cannot draw.
        let seat_finds_none = hand.can_draw && hand.rest_len <= 1;
        if seat_finds_none || banker.could_exhaust(hand.rest) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The stake that returns are worked out for.
#[derive(Clone, Copy)]
pub(super) enum Stake {
    /// A stake that needs no rounding.
    Unrounded,
    Coins(u64),
}

impl Stake {
    /// The table has checked that the seat can pay for a double, or else its value is never used.
    pub fn doubled(self) -> Self {
        match self {
            Self::Unrounded => Self::Unrounded,
            Self::Coins(coins) => Self::Coins(coins.saturating_mul(2)),
        }
    }

    /// What comes back for each coin of a stake that wins this payout.
    pub fn won(self, payout: Payout) -> f64 {
        match self {
            Self::Coins(coins) if coins % u64::from(payout.staked()) != 0 => {
                1.0 + payout.on(coins) as f64 / coins as f64
            }
            Self::Coins(_) | Self::Unrounded => 1.0 + payout.to_f64(),
        }
    }

    /// What comes back for each coin of a stake that is surrendered.
    pub fn surrendered(self) -> f64 {
        match self {
            Self::Unrounded => 0.5,
            Self::Coins(coins) => (coins / 2) as f64 / coins as f64,
        }
    }

    /// Whether rounding makes a doubled hand win another amount for each coin. Such a hand is never
    /// a natural.
    pub fn rounds_otherwise_if_doubled(self, rules: &Rules) -> bool {
        let payouts = [rules.target_pays, rules.full_hand_pays];
        payouts.into_iter().any(|payout| self.won(payout) != self.doubled().won(payout))
    }
}
