//! The saved form of a table's view.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};

use crate::record::saved::{Capped, Refusal, Wide, through_form, through_name};
use crate::table::{
    Answer, Counted, MAX_SEATS, Move, Played, Reason, Rules, Seat, Settlement, View,
};
use crate::twenty_one::Hand;
use crate::twenty_one::saved::HandForm;
use crate::vocabulary::Deck;

through_name!(Reason, "TableReason": Bust, Natural, BankerBust, FullHand, HigherTotal, Tie);

/// The turn, the totals and the settlements follow from the rest. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "TableView", expecting = "a view of an open table")]
struct ViewForm {
    rules: Rules,
    rounds: Wide,
    in_play: bool,
    turn: Option<u32>,
    banker: HandForm,
    seats: Capped<SeatForm, MAX_SEATS>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Seat", expecting = "a seat")]
struct SeatForm {
    coins: Wide,
    resigned: bool,
    answer: Option<Move>,
    hand: Option<HandForm>,
    stake: Option<Wide>,
    doubled: bool,
    settlement: Option<SettlementForm>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Settlement", expecting = "a settlement")]
struct SettlementForm {
    gain: String,
    reason: Reason,
}

impl From<Settlement> for SettlementForm {
    fn from(settlement: Settlement) -> Self {
        Self { gain: settlement.gain().to_string(), reason: settlement.reason() }
    }
}

/// A settlement is loaded only as part of a view, from which it follows.
impl Serialize for Settlement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SettlementForm::from(*self).serialize(serializer)
    }
}

through_form!(View, ViewForm, "view", save: save_view, load: load_view);

fn save_view(view: &View) -> ViewForm {
    let seats = view.seats.iter().zip(0..).map(|(seat, number)| SeatForm {
        coins: Wide(seat.coins),
        resigned: seat.has_resigned,
        answer: seat.answer(),
        hand: seat.hand().map(HandForm::from),
        stake: seat.stake().map(Wide),
        doubled: seat.has_doubled(),
        settlement: view.settlement(number).map(SettlementForm::from),
    });
    ViewForm {
        rules: view.rules.clone(),
        rounds: Wide(view.rounds),
        in_play: view.is_in_play(),
        turn: view.turn(),
        banker: view.banker().into(),
        seats: seats.collect(),
    }
}

/// This checks each hand and the state of the round, but not the coins against earlier rounds.
fn load_view(form: ViewForm) -> Result<View, Refusal> {
    let rules = &form.rules;
    let hands = form.seats.0.iter().filter_map(|seat| seat.hand.as_ref()).chain([&form.banker]);
    let showing = Deck::from_cards(hands.flat_map(|hand| hand.cards.0.iter().copied()))?;
    if let Some(card) = showing.cards().iter().find(|&&card| !rules.base.has(card)) {
        return Err(format!("these rules leave {card} out of the pack").into());
    }
    if !(1..=rules.max_seats()).contains(&form.seats.0.len()) {
        return Err(format!("these rules seat 1 to {}", rules.max_seats()).into());
    }
    let seats: Result<Vec<_>, _> = form.seats.0.iter().map(|seat| load_seat(seat, rules)).collect();
    let view = View {
        rules: rules.clone(),
        seats: seats?,
        banker: load_hand(&form.banker, rules, Rules::banker_draws)?,
        rounds: form.rounds.0,
        playing: form.turn.filter(|_| form.in_play),
    };
    if !is_a_stage_of_play(&view) || save_view(&view) != form {
        return Err("the hands, the turn or the settlements do not fit together".into());
    }
    Ok(view)
}

fn load_seat(form: &SeatForm, rules: &Rules) -> Result<Seat, Refusal> {
    let coins = form.coins.0;
    let answer = match form.answer {
        None => None,
        Some(Move::Pass) => Some(Answer::Pass),
        Some(Move::Stake(stake @ 1..)) if stake <= rules.max_stake(coins) => {
            Some(Answer::Stake(stake))
        }
        Some(other) => return Err(format!("a seat cannot have answered {other}").into()),
    };
    let played = match (&form.hand, form.stake) {
        (Some(hand), Some(Wide(stake @ 1..))) => {
            let hand = load_hand(hand, rules, Rules::may_draw)?;
            Some(Played { hand, stake, has_doubled: form.doubled })
        }
        // Half of a hand and its stake is then not what would be saved.
        _ => None,
    };
    Ok(Seat { coins, has_resigned: form.resigned, answer, played })
}

/// A hand in which each card after the opening was one that it `draws`.
fn load_hand(
    form: &HandForm,
    rules: &Rules,
    draws: fn(&Rules, Counted) -> bool,
) -> Result<Hand, Refusal> {
    let mut hand = Hand::EMPTY;
    for &card in &form.cards.0 {
        if hand.len >= rules.opening && !draws(rules, Counted::from(&hand)) {
            return Err(format!("the hand {hand} cannot have drawn {card}").into());
        }
        hand.push(card, &rules.base);
    }
    Ok(hand)
}

fn is_a_stage_of_play(view: &View) -> bool {
    let opening = view.rules.opening;
    let played = || view.seats.iter().filter_map(|seat| seat.played.as_ref());
    let is_whole = |it: &Played| {
        if it.has_doubled {
            view.rules.doubling && it.hand.len == opening + 1
        } else {
            it.hand.len >= opening
        }
    };
    if !played().all(is_whole) || (view.rounds == 0) != played().next().is_none() {
        return false;
    }
    match view.playing {
        Some(playing) => is_in_play(view, playing as usize),
        None => is_between_rounds(view),
    }
}

fn is_in_play(view: &View, playing: usize) -> bool {
    let rules = &view.rules;
    let Some([seat, later @ ..]) = view.seats.get(playing..) else { return false };
    let may_draw = seat.hand().is_some_and(|hand| rules.may_draw(hand.into()));
    view.banker.len == rules.opening - 1
        && may_draw
        && !seat.is_out()
        && !seat.has_doubled()
        && have_not_drawn(later, rules)
        && view.seats.iter().all(|seat| seat.answer.is_none())
}

fn is_between_rounds(view: &View) -> bool {
    let rules = &view.rules;
    // The last answer would have dealt the next round.
    if view.turn().is_none() && view.seats.iter().any(|seat| seat.answer.is_some()) {
        return false;
    }
    if view.rounds == 0 {
        return view.banker.len == 0;
    }
    let banker = Counted::from(&view.banker);
    if banker.cards < rules.opening {
        false
    } else if rules.is_natural(banker) {
        have_not_drawn(&view.seats, rules)
    } else if view.some_hand_waits() {
        !rules.banker_draws(banker)
    } else {
        banker.cards == rules.opening
    }
}

fn have_not_drawn(seats: &[Seat], rules: &Rules) -> bool {
    seats.iter().filter_map(Seat::hand).all(|hand| hand.len == rules.opening)
}
