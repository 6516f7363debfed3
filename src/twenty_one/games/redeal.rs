//! Deals the other player's hidden cards again.
//!
//! A game that is still going shows that those cards are *low*: taken in the order drawn, their
//! running total never reached the target. So they must be drawn from the low hands alone.

use alloc::vec;
use alloc::vec::Vec;

use super::{Hand, TwentyOne, View};
use crate::twenty_one::rules::{Action, Rules};
use crate::vocabulary::{Card, Dice, Redeal, Seed, shuffle};

/// A set whose points are under the target may still make it on the way, when an ace counts ten
/// more: ace, ten, five does, and five, ten, ace does not. Such an order is drawn again. Under the
/// worst rules about one draw in 30,000 is kept.
const ATTEMPTS: u32 = 1 << 20;

/// Puts `unseen` in a random order whose first `count` cards, held in turn, never end the game.
pub(crate) fn low_cards_first(
    rules: &Rules,
    unseen: &[Card],
    count: usize,
    dice: &mut Dice,
) -> Option<Vec<Card>> {
    let sets = can_stay_low(rules, unseen, count).then(|| LowSets::new(rules, unseen, count))?;
    let (mut low, mut rest) =
        (0..ATTEMPTS).map(|_| sets.split(dice)).find(|(low, _)| stays_low(rules, low))?;
    mix(&mut rest, dice);
    low.append(&mut rest);
    Some(low)
}

/// Whether the running total of the cards never ends the game.
pub(crate) fn stays_low(rules: &Rules, cards: &[Card]) -> bool {
    let mut total = Hand::EMPTY.total;
    cards.iter().all(|&card| {
        total = rules.add(total, card);
        !rules.ends_game(total.value)
    })
}

/// Whether some `count` of the cards are low in some order.
///
/// The cards with the fewest points are the best try. If their points are under the target and
/// they are still not low, a soft ace has made the target exactly. There are two ways round that.
/// If it happens before the last card, and the cards are not all worth the same, another order
/// misses that total. Or one card can be changed for a higher one that keeps the points under the
/// target, after which the ace's extra ten no longer fits at that place.
pub(crate) fn can_stay_low(rules: &Rules, unseen: &[Card], count: usize) -> bool {
    let mut cards = unseen.to_vec();
    cards.sort_by_key(|&card| rules.worth(card));
    let Some((lowest, rest)) = cards.split_at_checked(count) else { return false };
    let total = Hand::of(lowest.iter().copied(), rules).total;
    let points = |card: &Card| rules.points(*card);
    let unequal = lowest.first().map(points) != lowest.last().map(points);
    let room = rules.target().saturating_sub(total.hard().into());
    let can_rise = |low| rest.iter().any(|high| (1..room).contains(&(points(high) - points(low))));
    stays_low(rules, lowest)
        || unequal && !rules.ends_game(total.value)
        || lowest.iter().any(can_rise)
}

fn mix(cards: &mut [Card], dice: &mut Dice) {
    shuffle(cards, cards.len(), |bound| dice.below(bound.into()) as u32);
}

/// Draws `count` cards evenly from the sets whose points stay under the target.
///
/// Such sets can be too rare to find by dealing until one fits. So they are counted, as in the
/// knapsack problem, and the set with a random rank among them is then picked out card by card.
struct LowSets<'a> {
    rules: &'a Rules,
    unseen: &'a [Card],
    count: usize,
    /// At `index(n, count, room)`: the sets of `count` of the first `n` cards within `room` points.
    sets: Vec<u64>,
}

impl<'a> LowSets<'a> {
    fn new(rules: &'a Rules, unseen: &'a [Card], count: usize) -> Self {
        let mut this = Self { rules, unseen, count, sets: Vec::new() };
        let (row, layer) = (this.index(0, 1, 0), this.index(1, 0, 0));
        let mut sets = vec![0; this.index(unseen.len() + 1, 0, 0)];
        sets[..row].fill(1);
        for (n, &card) in unseen.iter().enumerate() {
            let (before, after) = sets[n * layer..].split_at_mut(layer);
            after[..layer].copy_from_slice(before);
            for (with, without) in after[row..layer].chunks_mut(row).zip(before.chunks(row)) {
                let with = with.iter_mut().skip(rules.points(card) as usize);
                with.zip(without).for_each(|(with, without)| *with += without);
            }
        }
        this.sets = sets;
        this
    }

    fn index(&self, n: usize, count: usize, room: usize) -> usize {
        (n * (self.count + 1) + count) * self.rules.target() as usize + room
    }

    /// The drawn cards in a random order, and the others. There must be such a set.
    fn split(&self, dice: &mut Dice) -> (Vec<Card>, Vec<Card>) {
        let (mut low, mut rest) = (Vec::new(), Vec::new());
        let mut room = self.rules.target() as usize - 1;
        let all = self.sets[self.index(self.unseen.len(), self.count, room)];
        let mut rank = dice.below(all);
        for (n, &card) in self.unseen.iter().enumerate().rev() {
            match rank.checked_sub(self.sets[self.index(n, self.count - low.len(), room)]) {
                Some(past_the_sets_without_it) => {
                    rank = past_the_sets_without_it;
                    room -= self.rules.points(card) as usize;
                    low.push(card);
                }
                None => rest.push(card),
            }
        }
        mix(&mut low, dice);
        (low, rest)
    }
}

impl Redeal for TwentyOne {
    fn redeal(view: &View, seed: impl Into<Seed>) -> Option<Self> {
        let rules = view.rules();
        let mut dice = Dice::in_lane(seed.into(), 0, Dice::REDEAL_LANE);
        let shown = view.other_hand().map_or(&[][..], |hand| hand.cards());
        let seen = |card: &Card| view.hand().cards().contains(card) || shown.contains(card);
        let unseen: Vec<Card> = rules.pack().filter(|card| !seen(card)).collect();

        let low = if shown.is_empty() { view.stage.low_cards_facing(view.role()) } else { 0 };
        let hidden = low_cards_first(rules, &unseen, low, &mut dice)?;
        replay(view, [shown, &hidden].concat()).filter(|game| game.view(view.player()) == *view)
    }
}

/// Plays up to the view, dealing the other player's cards and then the undrawn ones from `others`.
fn replay(view: &View, others: Vec<Card>) -> Option<TwentyOne> {
    let (mut own, mut others) = (view.hand().cards().iter().copied(), others.into_iter());
    let history = || view.stage.history(view.rules());
    let mut cards = Vec::new();
    for (role, _) in history().filter(|&(_, action)| action == Action::Hit) {
        cards.push(if role == view.role() { own.next() } else { others.next() }?);
    }
    cards.extend(others);
    let mut game =
        TwentyOne::start(view.rules(), cards.get(..view.rules().cards_needed())?, view.banker);
    history().skip(2).try_for_each(|(_, action)| game.play(action)).ok()?;
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Rank;

    fn some_order_stays_low(rules: &Rules, unseen: &[Card], held: &[Card], count: usize) -> bool {
        let mut free = unseen.iter().filter(|card| !held.contains(card));
        let goes_on = |&card| some_order_stays_low(rules, unseen, &[held, &[card]].concat(), count);
        stays_low(rules, held) && (held.len() == count || free.any(goes_on))
    }

    #[test]
    fn whether_cards_can_stay_low_agrees_with_trying_every_order() {
        let mut dice = Dice::new(0);
        for _ in 0..20_000 {
            let mut roll = |most: u64| 1 + dice.below(most) as u32;
            let rules = Rules::builder().target(roll(24)).soft_aces(roll(8) > 1);
            let rules =
                rules.points(Rank::Ace, roll(4)).points(Rank::Two, roll(12)).build().unwrap();
            let unseen: Vec<Card> = rules.pack().take(12).filter(|_| roll(2) == 1).collect();
            let count = roll(6) as usize - 1;
            let expected = some_order_stays_low(&rules, &unseen, &[], count);
            assert_eq!(
                can_stay_low(&rules, &unseen, count),
                expected,
                "{rules:?} {unseen:?} {count}"
            );
        }
    }
}
