//! What a split is worth, from the value of one hand at a time.
//!
//! Every split hand is played by the same [`Plan`], which looks at no other hand. So it does not
//! matter which cards the other hands draw, except for their second cards: those decide how many
//! hands there are. Take the second cards as dealt first, and write P for one that makes another
//! pair and N for one that does not. With room for three hands, the first P is split, and no second
//! card after it matters. So the *patterns* are:
//!
//! | second cards | the hands that are played |
//! |---|---|
//! | N N | two with an N, each while the other N is gone from the pile |
//! | P | three with any second card, each while a P is gone |
//! | N P | one with an N while a P is gone, and two with any card while an N and a P are gone |
//!
//! The value of the split is the sum of all those hands' values, each times the chance of the cards
//! that are gone. An N could be of any class but one, which would make many piles to solve. But
//! "an N is gone" is "any card is gone" less "a P is gone", and a card that may be anything changes
//! no odds. By this inclusion and exclusion, "an N and a P are gone" is "one P is gone" less "two Ps
//! are gone". So the whole sum needs only one hand's value with 0, 1, 2 … more Ps gone.

use alloc::vec;
use alloc::vec::Vec;

use super::{HandNode, Plan, Removed, Round, Stake};
use crate::table::{MAX_HANDS, Origin};
use crate::{BudgetError, Meter};

/// The longest pattern has an N and a P for each split after the first.
const MOST_GONE: usize = 2 * (MAX_HANDS - 2);

/// The [weighted return](Round) of splitting the pair at `place` and playing by [`Plan::best`], in
/// each case of the banker's open card, when the seat has this many `hands` before the split.
pub(super) fn best_returns(
    round: &Round,
    place: usize,
    hands: usize,
    meter: &mut Meter,
) -> Result<Vec<f64>, BudgetError> {
    returns(round, place, hands, |first| Ok(Plan::best(first)), meter)
}

/// The same for any plan, which `plan_for` makes from the round of the first split hand.
pub(super) fn returns<E: From<BudgetError>>(
    round: &Round,
    place: usize,
    hands: usize,
    plan_for: impl FnOnce(&Round) -> Result<Plan, E>,
    meter: &mut Meter,
) -> Result<Vec<f64>, E> {
    meter.with_scratch_memory(|meter| {
        let first = round.after_split(place, meter)?;
        let plan = plan_for(&first)?;
        let start = &first.hands.listed[0];
        let has_a_choice = start.counted.origin != Origin::SplitAce;
        let mut terms = Vec::new();
        for &splits_again in &plan.splits_again {
            let room =
                if splits_again && has_a_choice { first.rules.max_hands() - hands - 1 } else { 0 };
            terms.push(Terms::with_room_for(room));
        }

        // A return includes the coin that was staked before the split.
        let mut returns: Vec<f64> =
            (0..first.cases).map(|case| first.banker.weight(start, case)).collect();
        let class = first.pile.class_of(first.hand(0).cards()[0], &first.rules);
        let mut chance_of_gone = 1.0;
        for cards in 0..=MOST_GONE {
            let gone = Removed { class, cards: cards as u16 };
            let counts: Vec<HandCounts> = terms.iter().map(|terms| terms.by_gone[cards]).collect();
            let Some(start) = start.without(gone) else { break };
            if counts.iter().any(|&count| count != HandCounts::default()) {
                let gains = gains_of_hands(&first, &plan, &start, gone, &counts, meter)?;
                for (sum, gain) in returns.iter_mut().zip(gains) {
                    *sum += chance_of_gone * gain;
                }
            }
            chance_of_gone *= start.chance_of(class);
        }
        Ok(returns)
    })
}

/// How often the sum counts a hand, by its second card. Inclusion and exclusion makes some negative.
#[derive(Clone, Copy, Default, PartialEq)]
struct HandCounts {
    with_a_pair: f64,
    with_another_card: f64,
}

/// The sum over all the patterns, by how many more pair cards are gone.
struct Terms {
    by_gone: [HandCounts; MOST_GONE + 1],
}

impl Terms {
    /// The terms for a seat that will split up to `room` more times.
    fn with_room_for(room: usize) -> Self {
        let mut terms = Self { by_gone: Default::default() };
        terms.add_patterns(0, 0, room);
        terms
    }

    /// Adds every pattern that begins with this many Ps and Ns.
    fn add_patterns(&mut self, pairs: usize, others: usize, room: usize) {
        // Two hands wait for a second card at first. Each P adds one, and each N completes one.
        let waiting = 2 + pairs - others;
        if waiting > 0 && pairs < room {
            self.add_patterns(pairs + 1, others, room);
            self.add_patterns(pairs, others + 1, room);
            return;
        }
        if others > 0 {
            // Each hand with an N is played while the remaining Ns are gone.
            let hands = HandCounts { with_a_pair: 0.0, with_another_card: others as f64 };
            self.add_hands(hands, pairs, others - 1);
        }
        if waiting > 0 {
            let hands =
                HandCounts { with_a_pair: waiting as f64, with_another_card: waiting as f64 };
            self.add_hands(hands, pairs, others);
        }
    }

    /// Adds hands that are played while this many Ps and Ns are gone.
    fn add_hands(&mut self, hands: HandCounts, pairs: usize, others: usize) {
        if others == 0 {
            self.by_gone[pairs].with_a_pair += hands.with_a_pair;
            self.by_gone[pairs].with_another_card += hands.with_another_card;
            return;
        }
        let negated = HandCounts {
            with_a_pair: -hands.with_a_pair,
            with_another_card: -hands.with_another_card,
        };
        self.add_hands(hands, pairs, others - 1);
        self.add_hands(negated, pairs + 1, others - 1);
    }
}

/// The weighted gain of the hands in `counts`, in each case. `start` is a hand's one card, with the
/// cards that are `gone` already out of its pile.
fn gains_of_hands(
    first: &Round,
    plan: &Plan,
    start: &HandNode,
    gone: Removed,
    counts: &[HandCounts],
    meter: &mut Meter,
) -> Result<Vec<f64>, BudgetError> {
    let cases = first.cases;
    let mut chances = vec![0.0; first.standing.len()];
    for draw in first.hands.draws_from(0) {
        for (case, count) in counts.iter().enumerate() {
            let hands =
                if draw.class == gone.class { count.with_a_pair } else { count.with_another_card };
            chances[draw.to * cases + case] = hands * start.chance_of(draw.class);
        }
    }
    let ends = plan.follow(first, chances, gone);
    let mut gains = if gone.cards == 0 {
        ends.returns(&first.standing, first.doubled.as_deref().unwrap_or_default())
    } else {
        let stake = first.stake;
        let standing = standing_where_needed(first, &ends.standing_stakes, stake, gone, meter)?;
        let doubled =
            standing_where_needed(first, &ends.doubled_stakes, stake.doubled(), gone, meter)?;
        ends.returns(&standing, &doubled)
    };

    // Each hand stakes a coin, even one that its second card busts and that is therefore not listed.
    let pair = start.without(Removed { cards: 1, ..gone });
    for (case, count) in counts.iter().enumerate() {
        let pair_weight = pair.as_ref().map_or(0.0, |pair| first.banker.weight(pair, case));
        let with_a_pair = start.chance_of(gone.class) * pair_weight;
        let with_another_card = first.banker.weight(start, case) - with_a_pair;
        gains[case] -=
            count.with_a_pair * with_a_pair + count.with_another_card * with_another_card;
    }
    Ok(gains)
}

/// The returns from standing with more cards `gone`, for only those hands that have `stakes` on them.
fn standing_where_needed(
    first: &Round,
    stakes: &[f64],
    stake: Stake,
    gone: Removed,
    meter: &mut Meter,
) -> Result<Vec<f64>, BudgetError> {
    let cases = first.cases;
    let mut places = Vec::new();
    let mut hands = Vec::new();
    for (place, by_case) in stakes.chunks(cases).enumerate() {
        let is_needed = by_case.iter().any(|&stake| stake != 0.0);
        if let Some(hand) = first.hands.listed[place].without(gone).filter(|_| is_needed) {
            places.push(place);
            hands.push(hand);
        }
    }
    let returns = meter.with_scratch_memory(|meter| {
        first.banker.standing_returns(&hands, &first.rules, stake, meter)
    })?;
    let mut standing = vec![0.0; stakes.len()];
    for (place, by_case) in places.into_iter().zip(returns.chunks(cases)) {
        standing[place * cases..][..cases].copy_from_slice(by_case);
    }
    Ok(standing)
}
