//! The hands at an open table, as the page draws them.

use serde_json::{Value, json};
use tally_games::Hand;
use tally_games::table::{Move, Rules, View};

pub fn banker_json(view: &View) -> Value {
    let hand = view.banker();
    let is_bust = hand.total() > view.rules().base().target();
    json!({
        "cards": hand.cards(),
        "hidden": if view.is_in_play() { 1 } else { 0 },
        "total": total(hand, view.rules()),
        "state": is_bust.then_some("bust"),
    })
}

/// A state is the name of a label in `english.js`.
pub fn seat_json(view: &View, number: usize, name: &str) -> Value {
    let seat = &view.seats()[number];
    let has_the_turn = view.turn() == Some(number as u32);
    let hands = seat.hands().iter().enumerate().map(|(place, it)| {
        let states = [
            (it.is_bust(), "bust"),
            (it.is_natural(), "natural"),
            (it.is_surrendered(), "surrendered"),
            (it.is_doubled(), "doubled"),
        ];
        let states: Vec<_> = states.iter().filter(|(holds, _)| *holds).map(|(_, it)| it).collect();
        json!({
            "cards": it.hand().cards(),
            "total": total(it.hand(), view.rules()),
            "stake": it.stake().to_string(),
            "states": states,
            "gain": it.settlement().map(|settlement| settlement.gain().to_string()),
            "isInPlay": has_the_turn && view.hand_turn() == Some(place),
        })
    });
    let sits_out = view.is_in_play() && seat.hands().is_empty() && !seat.is_out();
    let next_stake = match seat.answer() {
        Some(Move::Stake(coins)) => Some(coins.to_string()),
        Some(_) | None => None,
    };
    json!({
        "name": name,
        "coins": seat.coins().to_string(),
        "hasTheTurn": has_the_turn,
        "hasPassed": sits_out || seat.answer() == Some(Move::Pass),
        "nextStake": next_stake,
        "hands": hands.collect::<Vec<_>>(),
    })
}

fn total(hand: &Hand, rules: &Rules) -> Option<String> {
    (!hand.cards().is_empty()).then(|| rules.show_points(hand.total()))
}
