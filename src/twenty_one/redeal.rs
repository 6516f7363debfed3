//! Deals the other player's hidden cards again.
//!
//! A game that is still going shows that those cards are *low*: taken in the order drawn, their
//! running total never reached the target. So they must be drawn from the low hands alone.

use alloc::vec::Vec;

use super::{Action, Hand, Rules, Total, TwentyOne, View};
use crate::{Card, Dice, Redeal, Seed, shuffle};

/// A set whose points are under the target may still make it on the way, when an ace counts ten
/// more: ace, ten, five does, and five, ten, ace does not. Such an order is drawn again. Under the
/// worst rules about one draw in 30,000 is kept.
const ATTEMPTS: u32 = 1 << 20;

impl Redeal for TwentyOne {
    fn redeal(view: &View, seed: impl Into<Seed>) -> Option<Self> {
        let rules = view.rules();
        let mut dice = Dice::in_lane(seed.into(), 0, Dice::REDEAL_LANE);
        let shown = view.other_hand().map_or(&[][..], |hand| hand.cards());
        let seen = |card: &Card| view.hand().cards().contains(card) || shown.contains(card);
        let unseen: Vec<Card> = rules.pack().filter(|card| !seen(card)).collect();

        let low = if shown.is_empty() { view.stage.low_cards_facing(view.role()) } else { 0 };
        let hidden = low_cards_first(rules, &unseen, low, &mut dice)?;
        let game = replay(view, [shown, &hidden].concat())?;
        // A view that is being loaded may be of no game at all.
        if game.view(view.player()) == *view { Some(game) } else { None }
    }
}

/// Plays up to the view, dealing the other player's cards and then the undrawn ones from `others`.
fn replay(view: &View, others: Vec<Card>) -> Option<TwentyOne> {
    const MOVES_IN_ROUND_1: usize = 2;
    let rules = view.rules();
    let mut own = view.hand().cards().iter().copied();
    let mut others = others.into_iter();
    let mut deck = Vec::new();
    for (role, action) in view.stage.history(rules) {
        if action == Action::Hit {
            let card = if role == view.role() { own.next()? } else { others.next()? };
            deck.push(card);
        }
    }
    deck.extend(others);

    let mut game = TwentyOne::start(rules, deck.get(..rules.cards_needed())?, view.banker);
    for (_, action) in view.stage.history(rules).skip(MOVES_IN_ROUND_1) {
        game.play(action).ok()?;
    }
    Some(game)
}

/// Puts `unseen` in a random order whose first `count` cards, held in turn, never end the game.
fn low_cards_first(
    rules: &Rules,
    unseen: &[Card],
    count: usize,
    dice: &mut Dice,
) -> Option<Vec<Card>> {
    if !can_stay_low(rules, unseen, count) {
        return None;
    }
    let sets = LowSets::new(rules, unseen, count);
    for _ in 0..ATTEMPTS {
        let (mut low, mut rest) = sets.draw(dice);
        if stays_low(rules, &low) {
            mix(&mut rest, dice);
            low.append(&mut rest);
            return Some(low);
        }
    }
    None
}

/// Whether the running total of the cards never ends the game.
pub(crate) fn stays_low(rules: &Rules, cards: &[Card]) -> bool {
    let mut total = Total::ZERO;
    for &card in cards {
        total = rules.add(total, card);
        if rules.ends_game(total.value) {
            return false;
        }
    }
    true
}

/// Whether some `count` of the cards are low in some order.
pub(crate) fn can_stay_low(rules: &Rules, unseen: &[Card], count: usize) -> bool {
    // The cards with the fewest points are the best try.
    let mut cards = unseen.to_vec();
    cards.sort_by_key(|&card| rules.worth(card));
    let Some((lowest, rest)) = cards.split_at_checked(count) else { return false };
    if stays_low(rules, lowest) {
        return true;
    }

    // If their points are under the target, a soft ace has made it exactly. When that happens before
    // the last card, and the cards are not all worth the same, another order misses that total.
    let total = Hand::of(lowest.iter().copied(), rules).total;
    let points = |card: &Card| rules.points(*card);
    let are_unequal = lowest.first().map(points) != lowest.last().map(points);
    if are_unequal && !rules.ends_game(total.value) {
        return true;
    }

    // Or one card can be changed for a higher one that keeps the points under the target, after
    // which the ace's extra ten does not fit at that place.
    let room = rules.target().saturating_sub(total.hard().into());
    let can_rise = |low| rest.iter().any(|high| (1..room).contains(&(points(high) - points(low))));
    lowest.iter().any(can_rise)
}

fn mix(cards: &mut [Card], dice: &mut Dice) {
    shuffle(cards, cards.len(), |bound| dice.below(bound.into()) as u32);
}

/// Draws `count` cards evenly from the sets whose points stay under the target.
///
/// Such sets can be too rare to find by dealing until one fits. So they are counted, as in the
/// knapsack problem, and the set with a random number among them is then picked out card by card.
///
/// Two of the cards 1, 2, 3, 4 stay under 6 in four ways: {1, 2}, {1, 3}, {2, 3} and {1, 4}. The
/// first three do without the 4, so numbers 0 to 2 leave it out. Number 3 takes it, and goes on as
/// number 0 among the single cards from 1, 2, 3 that fit in the one point left.
struct LowSets<'a> {
    rules: &'a Rules,
    unseen: &'a [Card],
    count: usize,
    /// At `index(first, size, room)`: how many sets of `size` cards, from the `first` so many of
    /// `unseen`, have at most `room` points.
    sets: Vec<u64>,
}

impl<'a> LowSets<'a> {
    fn new(rules: &'a Rules, unseen: &'a [Card], count: usize) -> Self {
        let mut this = Self { rules, unseen, count, sets: Vec::new() };
        // A row has one size and every room. A layer has a row for each size.
        let row_len = this.index(0, 1, 0);
        let layer_len = this.index(1, 0, 0);
        let mut sets = Vec::with_capacity(layer_len * (unseen.len() + 1));
        // With no cards there is only the empty set, which fits in any room.
        sets.resize(row_len, 1);
        sets.resize(layer_len, 0);
        for &card in unseen {
            // A set either does without this card, as in the layer before, or adds it to a set of
            // one card fewer that leaves room for its points.
            let start = sets.len() - layer_len;
            sets.extend_from_within(start..);
            let (before, after) = sets[start..].split_at_mut(layer_len);
            let points = row_len.min(rules.points(card) as usize);
            for (row, smaller_row) in
                after[row_len..].chunks_mut(row_len).zip(before.chunks(row_len))
            {
                for (sets, smaller_sets) in row[points..].iter_mut().zip(smaller_row) {
                    *sets += smaller_sets;
                }
            }
        }
        this.sets = sets;
        this
    }

    fn index(&self, first: usize, size: usize, room: usize) -> usize {
        (first * (self.count + 1) + size) * self.rules.target() as usize + room
    }

    /// The drawn cards in a random order, and the others. There must be such a set.
    fn draw(&self, dice: &mut Dice) -> (Vec<Card>, Vec<Card>) {
        let mut low = Vec::new();
        let mut rest = Vec::new();
        let mut room = self.rules.target() as usize - 1;
        let all_sets = self.sets[self.index(self.unseen.len(), self.count, room)];
        let mut number = dice.below(all_sets);
        for (position, &card) in self.unseen.iter().enumerate().rev() {
            let sets_without_it = self.sets[self.index(position, self.count - low.len(), room)];
            if number < sets_without_it {
                rest.push(card);
            } else {
                number -= sets_without_it;
                room -= self.rules.points(card) as usize;
                low.push(card);
            }
        }
        mix(&mut low, dice);
        (low, rest)
    }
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
