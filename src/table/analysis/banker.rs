//! Averages over every way that the banker can finish. Nearly all of an analysis's time goes here.
//!
//! Suppose that the seat's hand leaves 50 cards, with three 2s, four 5s and sixteen tens among
//! them. The banker can draw 2, 5, 10 in 3 × 4 × 16 *ways*, out of 50 × 49 × 48. Every other order
//! of those cards has as many ways. So the chance of finishing with that set is its ways, times the
//! number of *orders* in which the banker would draw all of it, over the ways to draw any three.
//!
//! The orders do not depend on the seat's hand, so they are counted once. The ways do, but each
//! set's are those of a set with one card fewer, times one factor. The same multiplications serve
//! every hand of the seat, so they are done for several side by side, which the compiler turns into
//! vector instructions.
//!
//! Most sets that the banker could end with are bust, and all of those pay the seat the same. So
//! they are never listed. The banker is first taken to bust whenever it has no natural. Each other
//! finished hand then gives a *correction*: its chance, times how much less it pays. Naturals are
//! left to `against_natural`.
//!
//! A *class* is all the cards that count alike. Every result is split into *cases* by the banker's
//! open card: one for each class if that card is still to be dealt, and otherwise only case 0.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::array;
use core::ops::Range;

use super::{HandNode, Hands, Removed, Stake, Unseen};
use crate::table::{Counted, Origin, Rules};
use crate::twenty_one::{KINDS, Role, Total};
use crate::{BudgetError, Meter};

/// How many of the seat's hands are worked on side by side.
const BATCH: usize = 16;
/// A number for each hand of a batch.
type PerHand = [f64; BATCH];

/// Asking the rules what one hand gets against another takes about this many units of work.
const WORK_PER_SETTLEMENT: usize = 4;
/// The meter is charged after this many of the banker's hands, so that it can stop a long list.
const HANDS_PER_CHARGE: usize = 4096;

/// The banker's hands, laid out for averaging.
pub(super) struct Banker {
    /// How many cases there are.
    pub cases: usize,
    pub open_card_is_unknown: bool,
    /// For each case, the classes of hidden card that would make a natural.
    natural_with: Vec<Vec<usize>>,
    /// The hands that draw on, after the one that the banker starts from.
    unfinished: Vec<Link>,
    /// The hands that draw no more, and are neither bust nor a natural.
    finished: Vec<Finished>,
    /// Each finished hand owns a [range](Finished::orders) of these.
    orders: Vec<OrderCount>,
    /// An *ending* is a total and a number of cards, which is all that the rules can tell of a
    /// finished hand. Hands are listed shortest first, and so these are too.
    endings: Vec<Counted>,
    /// How many cards the banker starts with.
    start_cards: u8,
}

/// How a hand's ways follow from those of a hand with one card fewer.
#[derive(Clone, Copy)]
struct Link {
    /// The shorter hand's row in the table of ways: 0 for the start, and `n` for the `n`th
    /// unfinished hand.
    shorter_row: usize,
    /// The class of the card that is added.
    class: usize,
    /// How many of that class the shorter hand has drawn.
    taken: f64,
}

impl Link {
    /// The ways of the longer hand. If the seat has left too few cards of the class, they are zero,
    /// and so are those of every hand that is built on it.
    #[inline(always)]
    fn follow(self, ways_by_row: &[PerHand], left_by_class: &[PerHand]) -> PerHand {
        let shorter = &ways_by_row[self.shorter_row];
        let left = &left_by_class[self.class];
        array::from_fn(|hand| shorter[hand] * (left[hand] - self.taken))
    }
}

struct Finished {
    link: Link,
    /// Its place among the endings.
    ending: usize,
    /// Where its orders are: one for each case in which it can be drawn.
    orders: Range<usize>,
}

/// In how many orders the banker draws a finished hand, in one case.
struct OrderCount {
    case: usize,
    count: f64,
}

impl Banker {
    pub fn new(
        hands: &Hands,
        pile: &Unseen,
        rules: &Rules,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let start = hands.listed[0].counted;
        let start_cards = start.cards;
        // The last of the opening cards is hidden. If another is missing too, that is the open one.
        let open_card_is_unknown = start_cards + 1 < rules.opening;
        let cases = if open_card_is_unknown { pile.classes.len() } else { 1 };
        let orders_by_hand = count_orders(hands, open_card_is_unknown, cases, meter)?;
        let mut banker = Self {
            cases,
            open_card_is_unknown,
            natural_with: Vec::new(),
            unfinished: Vec::new(),
            finished: Vec::new(),
            orders: Vec::new(),
            endings: Vec::new(),
            start_cards,
        };
        for case in 0..cases {
            let open =
                if open_card_is_unknown { rules.worth(pile.classes[case]) } else { start.total };
            let makes_a_natural = |&class: &usize| {
                let total = rules.base.add(open, pile.classes[class]);
                rules.is_natural(Counted { total, cards: 2, ..start })
            };
            banker.natural_with.push((0..pile.classes.len()).filter(makes_a_natural).collect());
        }

        // A hand has a *place* in the list of all the banker's hands. One that draws on also has a
        // *row* in the table of ways, which leaves out the finished hands. If the hands at places 0,
        // 1 and 3 draw on, they have rows 0, 1 and 2.
        let drawing = (0..hands.listed.len()).filter(|&place| hands.listed[place].can_draw);
        // Several shorter hands lead to a hand, and it needs a link to only one. Hands were listed
        // as they were found, and this loop meets the draws in the same order. So a draw is the
        // first to reach a hand exactly when it leads to `next_unlinked`.
        let mut next_unlinked = 1;
        let mut ending_places = BTreeMap::new();
        for (row, place) in drawing.enumerate() {
            for draw in hands.draws_from(place) {
                if draw.to != next_unlinked {
                    continue;
                }
                next_unlinked += 1;
                let taken = pile.counts.without(hands.listed[place].rest).of(draw.class);
                let link = Link { shorter_row: row, class: draw.class, taken: taken.into() };
                let hand = &hands.listed[draw.to];
                if hand.can_draw {
                    meter.reserve(&mut banker.unfinished, 1)?;
                    banker.unfinished.push(link);
                } else if !rules.is_natural(hand.counted) {
                    let ending = *ending_places.entry(hand.counted).or_insert(banker.endings.len());
                    if ending == banker.endings.len() {
                        meter.reserve(&mut banker.endings, 1)?;
                        banker.endings.push(hand.counted);
                    }
                    banker.add_finished(
                        link,
                        ending,
                        &orders_by_hand[draw.to * cases..][..cases],
                        meter,
                    )?;
                }
            }
        }
        Ok(banker)
    }

    fn add_finished(
        &mut self,
        link: Link,
        ending: usize,
        orders_by_case: &[f64],
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        meter.reserve(&mut self.finished, 1)?;
        meter.reserve(&mut self.orders, self.cases)?;
        let before = self.orders.len();
        for (case, &count) in orders_by_case.iter().enumerate() {
            if count > 0.0 {
                self.orders.push(OrderCount { case, count });
            }
        }
        self.finished.push(Finished { link, ending, orders: before..self.orders.len() });
        Ok(())
    }

    /// The chance, given the seat's hand, that it is this case and that the banker has no natural.
    pub fn weight(&self, seat: &HandNode, case: usize) -> f64 {
        self.chance_of_case(seat, case) - self.chance_of_natural(seat, case)
    }

    fn chance_of_case(&self, seat: &HandNode, case: usize) -> f64 {
        if self.open_card_is_unknown { seat.chance_of(case) } else { 1.0 }
    }

    /// The chance, given the seat's hand, that it is this case and that the banker has a natural.
    fn chance_of_natural(&self, seat: &HandNode, case: usize) -> f64 {
        let classes = &self.natural_with[case];
        if classes.is_empty() {
            return 0.0;
        }
        let open_card = Removed { class: case, cards: self.open_card_is_unknown.into() };
        let Some(seen) = seat.without(open_card) else { return 0.0 };
        let cards: u16 = classes.iter().map(|&class| seen.rest.of(class)).sum();
        self.chance_of_case(seat, case) * (f64::from(cards) / f64::from(seen.rest_len))
    }

    /// What an opening hand gets back from the rounds that the banker's natural ends in this case.
    pub fn against_natural(&self, seat: &HandNode, case: usize, rules: &Rules) -> f64 {
        let total = Total { value: rules.base.target, soft: false };
        let natural = Counted { total, cards: 2, origin: Origin::Dealt };
        let if_won = Stake::Unrounded.won(rules.payout(seat.counted));
        self.chance_of_natural(seat, case) * returned(rules, seat.counted, natural, if_won)
    }

    /// For each of the seat's hands and then each case, the [weighted return](super::Round) from
    /// standing: what comes back for a coin, times the [`weight`](Self::weight) of that case.
    pub fn standing_returns(
        &self,
        seat_hands: &[HandNode],
        rules: &Rules,
        stake: Stake,
        meter: &mut Meter,
    ) -> Result<Vec<f64>, BudgetError> {
        let mut returns: Vec<f64> = meter.zeros(seat_hands.len() as u64 * self.cases as u64)?;
        meter.with_scratch_memory(|meter| {
            let mut ways: Vec<PerHand> = meter.zeros(self.unfinished.len() as u64 + 1)?;
            let mut correction_per_way: Vec<PerHand> = meter.zeros(self.endings.len() as u64)?;
            // Like hands go together, so that a batch can skip the endings that they all beat.
            meter.hold(size_of::<usize>() as u64 * seat_hands.len() as u64)?;
            let mut by_total: Vec<usize> = (0..seat_hands.len()).collect();
            by_total.sort_unstable_by_key(|&place| {
                let counted = seat_hands[place].counted;
                (counted.total.value, counted.cards)
            });
            for places in by_total.chunks(BATCH) {
                let batch: Vec<&HandNode> = places.iter().map(|&it| &seat_hands[it]).collect();
                meter.spend((batch.len() * self.endings.len() * WORK_PER_SETTLEMENT) as u64)?;
                self.price_endings(&batch, rules, stake, &mut correction_per_way);
                let corrections = self.sum_batch(&batch, &correction_per_way, &mut ways, meter)?;
                for (index, hand) in batch.iter().enumerate() {
                    let if_won = stake.won(rules.payout(hand.counted));
                    for case in 0..self.cases {
                        let if_always_bust = self.weight(hand, case) * if_won;
                        // Rounding could leave a certain loss a little under nothing.
                        returns[places[index] * self.cases + case] =
                            (if_always_bust + corrections[case][index]).max(0.0);
                    }
                }
            }
            Ok(())
        })?;
        Ok(returns)
    }

    /// For each ending and each hand: what the hand gets back against that ending, less what it
    /// gets against a bust, times the chance of any one way to draw so many cards. It is never
    /// positive.
    fn price_endings(
        &self,
        batch: &[&HandNode],
        rules: &Rules,
        stake: Stake,
        correction_per_way: &mut [PerHand],
    ) {
        let most_drawn = self.endings.last().map_or(0, |longest| longest.cards - self.start_cards);
        let mut chance_of_a_way = Vec::new();
        for (index, hand) in batch.iter().enumerate() {
            // Most hands count the same as the one before them, and then so do their prices.
            let is_alike =
                |it: &HandNode| (it.counted, it.rest_len) == (hand.counted, hand.rest_len);
            if index > 0 && is_alike(batch[index - 1]) {
                for by_hand in correction_per_way.iter_mut() {
                    by_hand[index] = by_hand[index - 1];
                }
                continue;
            }
            // This is by the number of cards drawn. There is no way to draw more than are left.
            chance_of_a_way.clear();
            chance_of_a_way.resize(usize::from(most_drawn) + 1, 0.0);
            let mut all_ways = 1.0;
            for drawn in 1..=hand.rest_len.min(most_drawn.into()) {
                all_ways *= f64::from(hand.rest_len - drawn + 1);
                chance_of_a_way[usize::from(drawn)] = 1.0 / all_ways;
            }
            let if_won = stake.won(rules.payout(hand.counted));
            for (&ending, by_hand) in self.endings.iter().zip(correction_per_way.iter_mut()) {
                let correction = returned(rules, hand.counted, ending, if_won) - if_won;
                let drawn = usize::from(ending.cards - self.start_cards);
                by_hand[index] = correction * chance_of_a_way[drawn];
            }
        }
    }

    /// For each case, the sum over the finished hands of orders × ways × correction per way.
    fn sum_batch(
        &self,
        batch: &[&HandNode],
        correction_per_way: &[PerHand],
        ways: &mut [PerHand],
        meter: &mut Meter,
    ) -> Result<[PerHand; KINDS], BudgetError> {
        // There are at most `KINDS` classes, and no more cases than classes.
        let mut left_by_class = [[0.0; BATCH]; KINDS];
        for (class, left_by_hand) in left_by_class.iter_mut().enumerate() {
            for (left, hand) in left_by_hand.iter_mut().zip(batch) {
                *left = hand.rest.of(class).into();
            }
        }

        ways[0] = [1.0; BATCH];
        let mut row = 1;
        for links in self.unfinished.chunks(HANDS_PER_CHARGE) {
            meter.spend((links.len() * BATCH) as u64)?;
            for &link in links {
                ways[row] = link.follow(ways, &left_by_class);
                row += 1;
            }
        }

        // An ending that every hand of the batch beats needs no correction. The spare places of a
        // short batch hold old prices, but their sums are never read.
        let matters: Vec<bool> = correction_per_way.iter().map(|it| *it != [0.0; BATCH]).collect();
        let mut sums = [[0.0; BATCH]; KINDS];
        for part in self.finished.chunks(HANDS_PER_CHARGE) {
            meter.spend((part.len() * BATCH) as u64)?;
            for finished in part.iter().filter(|finished| matters[finished.ending]) {
                let own_ways = finished.link.follow(ways, &left_by_class);
                let correction = &correction_per_way[finished.ending];
                let per_order: PerHand = array::from_fn(|hand| own_ways[hand] * correction[hand]);
                // `count` is copied out and each sum replaced whole, or the compiler cannot tell
                // that they do not overlap, and takes the hands one at a time.
                for &OrderCount { case, count } in &self.orders[finished.orders.clone()] {
                    sums[case] = array::from_fn(|hand| sums[case][hand] + count * per_order[hand]);
                }
            }
        }
        Ok(sums)
    }
}

/// What comes back for a coin staked, when both hands are finished.
fn returned(rules: &Rules, seat: Counted, banker: Counted, if_won: f64) -> f64 {
    let (winner, _) = rules.settle(seat, banker);
    match winner {
        Some(Role::Challenger) => if_won,
        None => 1.0,
        Some(Role::Banker) => 0.0,
    }
}

/// For each hand and then each case, the number of orders of its classes in which it can be drawn.
fn count_orders(
    hands: &Hands,
    open_card_is_unknown: bool,
    cases: usize,
    meter: &mut Meter,
) -> Result<Vec<f64>, BudgetError> {
    let mut orders: Vec<f64> = meter.zeros(hands.listed.len() as u64 * cases as u64)?;
    for first in hands.draws_from(0) {
        let case = if open_card_is_unknown { first.class } else { 0 };
        orders[first.to * cases + case] = 1.0;
    }
    for place in 1..hands.listed.len() {
        for draw in hands.draws_from(place) {
            for case in 0..cases {
                orders[draw.to * cases + case] += orders[place * cases + case];
            }
        }
    }
    Ok(orders)
}
