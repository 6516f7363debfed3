//! Best play for one seat, from some hand to the end of the round.

use alloc::vec::Vec;

use super::{Banker, Hands, MoveValues, Pile};
use crate::table::{Counted, Rules};
use crate::twenty_one::Role;
use crate::vocabulary::{BudgetError, Meter};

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
    pub hands: Hands,
    pub cases: usize,
    /// Whether the seat and the banker between them could want more cards than the pile has.
    pub may_run_out: bool,
    /// By hand and then by case: the return from standing, and from best play without doubling.
    standing: Vec<f64>,
    best: Vec<f64>,
    /// The weights themselves, and what comes back when the banker has a natural. These are kept
    /// only for the hands up to the seat's first choice.
    weights: Vec<f64>,
    against_natural: Vec<f64>,
}

impl Round {
    /// Solves the round from the seat's cards and the banker's open ones. Either may have none yet.
    pub fn new(
        rules: &Rules,
        pile: &Pile,
        seat: Counted,
        banker: Counted,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let mut hands = Hands::new(Role::Challenger, seat, pile, rules);
        let mut bankers_hands = Hands::new(Role::Banker, banker, pile, rules);
        // Each pair of hands will cost a unit. Growing the two lists together shows that this is
        // too much while both are still short.
        while !hands.is_complete() || !bankers_hands.is_complete() {
            hands.extend(pile, rules, meter)?;
            bankers_hands.extend(pile, rules, meter)?;
            let pairs =
                (hands.listed.len() as u64).saturating_mul(bankers_hands.listed.len() as u64);
            meter.foresee(pairs, 0)?;
        }
        meter.note_positions(hands.listed.len() as u64);
        let may_run_out = may_run_out(&hands, &bankers_hands, rules, meter)?;
        let banker = Banker::new(&bankers_hands, pile, rules, meter)?;

        let first_choice = seat.cards.max(rules.opening);
        let dealt = hands.listed.partition_point(|hand| hand.counted.cards <= first_choice);
        let dealt = &hands.listed[..dealt];
        let no_natural = |banker| if rules.is_natural(banker) { 0.0 } else { 1.0 };
        let in_play = |seat, banker| no_natural(banker) * returned(rules, seat, banker);
        let at_once = |seat, banker| (1.0 - no_natural(banker)) * returned(rules, seat, banker);
        let mut round = Self {
            cases: banker.cases,
            may_run_out,
            standing: banker.weighted_sums(&hands.listed, in_play, meter)?,
            best: meter.zeros(hands.listed.len() as u64 * banker.cases as u64)?,
            weights: banker.weighted_sums(dealt, |_, banker| no_natural(banker), meter)?,
            against_natural: banker.weighted_sums(dealt, at_once, meter)?,
            hands,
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

    pub fn standing(&self, place: usize, case: usize) -> f64 {
        self.standing[place * self.cases + case]
    }

    /// The weight of a hand at the seat's first choice.
    pub fn weight(&self, place: usize, case: usize) -> f64 {
        self.weights[place * self.cases + case]
    }

    /// What a hand at the seat's first choice gets back from the rounds that a natural ends.
    pub fn against_natural(&self, place: usize, case: usize) -> f64 {
        self.against_natural[place * self.cases + case]
    }

    /// The weighted return of each move. Only a hand at the seat's first choice may double.
    pub fn returns(&self, place: usize, case: usize, may_double: bool) -> MoveValues {
        let mut double = None;
        if may_double {
            // This is twice the return on one coin, less the second coin, weighted like the rest.
            let one_coin = self.after_a_card(&self.standing, place, case);
            double = Some(2.0 * one_coin - self.weight(place, case));
        }
        let hit = self.after_a_card(&self.best, place, case);
        MoveValues { stand: self.standing(place, case), hit, double }
    }
}

/// What comes back for a coin staked, when both hands are finished.
#[inline]
fn returned(rules: &Rules, seat: Counted, banker: Counted) -> f64 {
    let (winner, _) = rules.settle(seat, banker);
    match winner {
        Some(Role::Challenger) => 1.0 + rules.payout(seat).to_f64(),
        None => 1.0,
        Some(Role::Banker) => 0.0,
    }
}

fn may_run_out(
    seat: &Hands,
    banker: &Hands,
    rules: &Rules,
    meter: &mut Meter,
) -> Result<bool, BudgetError> {
    // With more cards left than the hand limit, neither side can run out.
    for hand in seat.listed.iter().filter(|hand| hand.rest_len <= rules.base.max_cards) {
        meter.pace(1)?;
        // One of the unseen cards is the banker's hidden one, which the seat cannot draw.
        let seat_finds_none = hand.can_draw && hand.rest_len <= 1;
        if seat_finds_none || banker.could_exhaust(hand.rest) {
            return Ok(true);
        }
    }
    Ok(false)
}
