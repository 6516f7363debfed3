//! The hands at an open table, as the page draws them. A state or a reason is the name of a label
//! in `english.js`.

use serde_json::{Value, json};
use tally_games::Hand;
use tally_games::table::{Move, Reason, Rules, Seat, Settlement, View};

pub fn banker_json(view: &View) -> Value {
    let (hand, rules) = (view.banker(), view.rules());
    let is_natural =
        rules.opening() == 2 && hand.cards().len() == 2 && hand.total() == rules.base().target();
    json!({
        "cards": hand.cards(),
        "hidden": if view.is_in_play() { 1 } else { 0 },
        "total": total(hand, rules),
        "state": state(hand, is_natural, rules),
    })
}

/// The seat as it is in `view`, with the hands that it had in `round`.
pub fn seat_json(
    view: &View,
    round: &View,
    number: usize,
    name: &str,
    has_the_turn: bool,
) -> Value {
    let seat = &view.seats()[number];
    let hands = round.seats().get(number).map_or(&[][..], Seat::hands);
    let hands = hands.iter().enumerate().map(|(place, it)| {
        let states = [
            state(it.hand(), it.is_natural(), view.rules()),
            it.is_doubled().then_some("doubled"),
            it.is_surrendered().then_some("surrendered"),
            it.settlement().and_then(reason),
        ];
        json!({
            "cards": it.hand().cards(),
            "total": total(it.hand(), view.rules()),
            "stake": it.stake().to_string(),
            "states": states.iter().flatten().collect::<Vec<_>>(),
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

/// What the total alone does not say of a hand.
fn state(hand: &Hand, is_natural: bool, rules: &Rules) -> Option<&'static str> {
    if hand.total() > rules.base().target() {
        Some("bust")
    } else if is_natural {
        Some("natural")
    } else if rules.base().full_hand_wins() && hand.cards().len() == rules.base().max_cards() {
        Some("fullHand")
    } else {
        hand.is_soft().then_some("soft")
    }
}

/// Why a hand won or lost, unless its own state says so.
fn reason(settlement: Settlement) -> Option<&'static str> {
    match (settlement.reason(), settlement.gain().signum()) {
        (Reason::BankerBust, _) => Some("bankerBust"),
        (Reason::Natural, -1) => Some("bankerNatural"),
        (Reason::FullHand, -1) => Some("bankerFullHand"),
        (Reason::HigherTotal, -1) => Some("lower"),
        (Reason::HigherTotal, _) => Some("higher"),
        (Reason::Tie, -1) => Some("tieToBanker"),
        _ => None,
    }
}

fn total(hand: &Hand, rules: &Rules) -> Option<String> {
    (!hand.cards().is_empty()).then(|| rules.show_points(hand.total()))
}
