//! Deals again the cards that a view hides.

use alloc::vec::Vec;

use crate::twenty_one::games::game::TwentyOne;
use crate::twenty_one::games::low_cards::low_cards_first;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::action::Action;
use crate::vocabulary::cards::card::Card;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::Redeal;
use crate::vocabulary::seed::Seed;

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
