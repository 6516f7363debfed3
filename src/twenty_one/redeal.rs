//! Deals again the cards that a view hides.

use alloc::vec;
use alloc::vec::Vec;

use super::{Action, Role, Rules, TwentyOne, View};
use crate::{Card, Dice, Redeal, Seed};

/// A soft ace can end a game early in one order of the same cards and not in another, so some
/// draws must be tried again. The unluckiest rules keep one draw in about 30,000.
const SOFT_ATTEMPTS: u32 = 1 << 20;

impl Redeal for TwentyOne {
    fn redeal(view: &View, seed: Seed) -> Option<Self> {
        let rules = view.rules();
        let mut dice = Dice::in_lane(seed, 0, Dice::REDEAL_LANE);
        let shown = view.other_hand().map_or(&[][..], |hand| hand.cards());
        let seen = |card: &Card| view.hand().cards().contains(card) || shown.contains(card);
        let unseen: Vec<Card> = rules.pack().filter(|card| !seen(card)).collect();

        let low_cards = LowCards::new(rules, &unseen, known_to_be_low(view));
        let attempts = if rules.soft_aces() && low_cards.count > 1 { SOFT_ATTEMPTS } else { 1 };
        let (mut low, mut rest) = (0..attempts)
            .map_while(|_| low_cards.split(&mut dice))
            .find(|(low, _)| never_ends_the_game(rules, low))?;
        mix(&mut rest, &mut dice);
        low.extend(shown.iter().chain(&rest));
        replay(view, low).filter(|game| game.view(view.player()) == *view)
    }
}

/// How many of the other player's hidden cards have been through a round without ending it.
fn known_to_be_low(view: &View) -> usize {
    let drew_this_round =
        view.role() == Role::Challenger && view.is_to_move() && !view.other_has_stood();
    match view.other_hand() {
        Some(_) => 0,
        None => view.other_card_count() - usize::from(drew_this_round),
    }
}

fn never_ends_the_game(rules: &Rules, cards: &[Card]) -> bool {
    let mut total = super::Hand::EMPTY.total;
    cards.iter().all(|&card| {
        total = rules.add(total, card);
        !rules.ends_game(total.value)
    })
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

fn mix(cards: &mut [Card], dice: &mut Dice) {
    for place in 1..cards.len() {
        cards.swap(place, dice.below(place as u64 + 1) as usize);
    }
}

/// Draws `count` cards evenly from the sets whose points stay under the target.
///
/// Such sets can be too rare to find by dealing until one fits, so they are counted instead.
struct LowCards<'a> {
    rules: &'a Rules,
    unseen: &'a [Card],
    count: usize,
    /// At `index(n, count, room)`: the sets of `count` of the first `n` cards within `room` points.
    sets: Vec<u64>,
}

impl<'a> LowCards<'a> {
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

    /// The drawn cards in a random order, and the others.
    fn split(&self, dice: &mut Dice) -> Option<(Vec<Card>, Vec<Card>)> {
        let (mut low, mut rest) = (Vec::new(), Vec::new());
        let mut room = self.rules.target() as usize - 1;
        let all = self.sets[self.index(self.unseen.len(), self.count, room)];
        let mut rank = (all > 0).then(|| dice.below(all))?;
        for (n, &card) in self.unseen.iter().enumerate().rev() {
            match rank.checked_sub(self.sets[self.index(n, self.count - low.len(), room)]) {
                Some(rank_among_those_with) => {
                    rank = rank_among_those_with;
                    room -= self.rules.points(card) as usize;
                    low.push(card);
                }
                None => rest.push(card),
            }
        }
        mix(&mut low, dice);
        Some((low, rest))
    }
}
