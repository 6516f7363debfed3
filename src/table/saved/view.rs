//! The saved form of a table's view.
//!
//! A view has no moves to replay. So loading checks that the cards can come from the shoe, that each
//! hand could have been played, and that the turn and the settlements follow from the hands. It does
//! not check that earlier rounds could have left each seat with its coins.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Serialize, Serializer};

use super::rules::{self, RulesForm};
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MaybeAbsent, StringU64, next_field, through_form,
    through_name, versioned,
};
use crate::table::{
    Counted, MAX_HANDS, MAX_SEATS, Move, Origin, Playing, Reason, Rules, Seat, SeatHand,
    Settlement, View, shoe,
};
use crate::twenty_one::Hand;
use crate::twenty_one::saved::view::HandForm;

through_name!(Reason, "TableReason": Bust, Natural, BankerBust, FullHand, HigherTotal, Tie, Surrender);

/// The turn, the totals and the settlements follow from the rest. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "TableView")]
struct ViewForm {
    /// The version of a view is that of its rules.
    rules: Rules,
    rounds: StringU64,
    in_play: bool,
    turn: Option<u32>,
    banker: HandForm,
    seats: BoundedVec<SeatForm, MAX_SEATS>,
    /// The hands of each seat.
    #[serde(default)]
    hands: MaybeAbsent<BoundedVec<BoundedVec<SeatHandForm, MAX_HANDS>, MAX_SEATS>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatHand", expecting = "a seat's hand")]
struct SeatHandForm {
    hand: HandForm,
    stake: StringU64,
    in_play: bool,
    natural: bool,
    bust: bool,
    doubled: bool,
    surrendered: bool,
    settlement: Option<SettlementForm>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Seat", expecting = "a seat")]
struct SeatForm {
    coins: StringU64,
    resigned: bool,
    answer: Option<Move>,
    hand: Option<HandForm>,
    stake: Option<StringU64>,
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

through_form!(View, AnyVersion<ViewForm>, "view", save: save_view, load: load_view);

// A view had no `hands`, since each seat had just one.
versioned!(
    ViewForm, "TableView", "a view of an open table",
    leading: [rules] from rules_first,
    always: [rounds, in_play, turn, banker, seats],
    if_new: [hands],
);

/// Reads whether some rules have a version, and the rules.
fn rules_first<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<(bool, Rules), A::Error> {
    let form: AnyVersion<RulesForm> = next_field(fields)?;
    Ok((form.0.version.0.is_some(), rules::load(form).map_err(Error::custom)?))
}

fn save_view(view: &View) -> ViewForm {
    let seats = view.seats.iter().zip(0..).map(|(seat, number)| SeatForm {
        coins: StringU64(seat.coins),
        resigned: seat.has_resigned,
        answer: seat.answer(),
        hand: seat.hand().map(HandForm::from),
        stake: seat.stake().map(StringU64),
        doubled: seat.hands().iter().any(SeatHand::is_doubled),
        settlement: view.settlement(number).map(SettlementForm::from),
    });
    ViewForm {
        rules: view.rules.clone(),
        rounds: StringU64(view.rounds),
        in_play: view.is_in_play(),
        turn: view.turn(),
        banker: view.banker().into(),
        seats: seats.collect(),
        hands: MaybeAbsent::new((0..view.seats.len()).map(|seat| save_hands(view, seat)).collect()),
    }
}

fn save_hands(view: &View, seat: usize) -> BoundedVec<SeatHandForm, MAX_HANDS> {
    let forms = view.seats[seat].hands.iter().enumerate().map(|(place, it)| SeatHandForm {
        hand: it.hand().into(),
        stake: StringU64(it.stake),
        in_play: view.playing == Some(Playing { seat, hand: place }),
        natural: it.is_natural(),
        bust: it.is_bust(),
        doubled: it.is_doubled,
        surrendered: it.is_surrendered,
        settlement: it.settlement().map(SettlementForm::from),
    });
    forms.collect()
}

fn load_view(AnyVersion(form): AnyVersion<ViewForm>) -> Result<View, LoadError> {
    let rules = &form.rules;
    if !(1..=rules.max_seats()).contains(&form.seats.0.len()) {
        return Err(format!("these rules seat 1 to {}", rules.max_seats()).into());
    }
    let mut view = View {
        rules: rules.clone(),
        seats: Vec::new(),
        banker: load_banker(&form.banker, rules)?,
        rounds: form.rounds.0,
        playing: None,
    };
    let mut hand_turn = 0;
    for (number, seat_form) in form.seats.0.iter().enumerate() {
        let mut seat = load_seat(seat_form, rules)?;
        if let Some(BoundedVec(hands)) = form.hands.0.as_ref().and_then(|all| all.0.get(number)) {
            seat.hands = load_hands(hands, rules)?;
            hand_turn = hands.iter().position(|hand| hand.in_play).unwrap_or(hand_turn);
        } else if let (Some(hand), Some(stake)) = (&seat_form.hand, seat_form.stake) {
            let mut only = load_hand(hand, stake, Origin::Dealt, rules)?;
            only.is_doubled = seat_form.doubled;
            seat.hands.push(only);
        }
        view.seats.push(seat);
    }
    let hands = view.all_hands().map(SeatHand::hand).chain([&view.banker]);
    shoe::without(rules, hands.flat_map(Hand::cards).copied())?;

    if form.in_play {
        view.playing = form.turn.map(|seat| Playing { seat: seat as usize, hand: hand_turn });
    } else {
        for hand in view.seats.iter_mut().flat_map(|seat| &mut seat.hands) {
            hand.settle(&view.banker, rules);
        }
    }
    let mut expected = save_view(&view);
    if form.hands.0.is_none() {
        expected.hands = MaybeAbsent(None);
    }
    if !is_a_stage_of_play(&view) || expected != form {
        return Err("the hands, the turn or the settlements do not fit together".into());
    }
    Ok(view)
}

/// A seat without its hands.
fn load_seat(form: &SeatForm, rules: &Rules) -> Result<Seat, LoadError> {
    let mut seat = Seat::new(form.coins.0, rules);
    seat.has_resigned = form.resigned;
    match form.answer {
        Some(choice) if !seat.keep_answer(choice, rules) => {
            Err(format!("a seat cannot have answered {choice}").into())
        }
        Some(_) | None => Ok(seat),
    }
}

fn load_hands(forms: &[SeatHandForm], rules: &Rules) -> Result<Vec<SeatHand>, LoadError> {
    let mut hands = Vec::new();
    for form in forms {
        let origin = match form.hand.cards.0.first() {
            Some(&first) if forms.len() > 1 => rules.origin_of_a_split(first),
            Some(_) | None => Origin::Dealt,
        };
        let mut hand = load_hand(&form.hand, form.stake, origin, rules)?;
        hand.is_doubled = form.doubled;
        hand.is_surrendered = form.surrendered;
        hands.push(hand);
    }
    Ok(hands)
}

fn load_hand(
    form: &HandForm,
    StringU64(stake): StringU64,
    origin: Origin,
    rules: &Rules,
) -> Result<SeatHand, LoadError> {
    let mut hand = SeatHand::new(stake, origin);
    for &card in &form.cards.0 {
        if hand.hand().len >= rules.opening && !rules.may_draw(hand.counted()) {
            return Err(format!("the hand {} cannot have drawn {card}", hand.hand()).into());
        }
        hand.push(card, rules);
    }
    Ok(hand)
}

fn load_banker(form: &HandForm, rules: &Rules) -> Result<Hand, LoadError> {
    let mut hand = Hand::EMPTY;
    for &card in &form.cards.0 {
        if hand.len >= rules.opening && !rules.banker_draws(Counted::dealt(&hand)) {
            return Err(format!("the hand {hand} cannot have drawn {card}").into());
        }
        hand.push(card, &rules.base);
    }
    Ok(hand)
}

fn is_a_stage_of_play(view: &View) -> bool {
    let rules = &view.rules;
    for (number, seat) in view.seats.iter().enumerate() {
        for (place, hand) in seat.hands.iter().enumerate() {
            let has_had_its_turn =
                view.playing.is_none_or(|it| (number, place) < (it.seat, it.hand));
            let is_in_play = view.playing == Some(Playing { seat: number, hand: place });
            let fits = if has_had_its_turn {
                could_have_ended(hand, rules)
            } else if is_in_play {
                !seat.is_out() && has_a_choice(hand, rules)
            } else {
                is_untouched(hand, rules)
            };
            if !fits || hand.stake == 0 {
                return false;
            }
        }
        if seat.hands.len() > 1 && !came_from_one_pair(&seat.hands, rules) {
            return false;
        }
    }
    if view.rounds == 0 && view.all_hands().next().is_some() {
        return false;
    }
    if view.is_in_play() {
        view.hand_in_play().is_some()
            && view.banker.len == rules.opening - 1
            && view.seats.iter().all(|seat| seat.answer.is_none())
    } else {
        is_between_rounds(view)
    }
}

fn could_have_ended(hand: &SeatHand, rules: &Rules) -> bool {
    let cards = hand.hand().cards();
    let Some(opening) = cards.get(..rules.opening()) else { return false };
    let opening = Counted::new(&Hand::of(opening.iter().copied(), &rules.base), hand.origin);
    match (hand.is_doubled, hand.is_surrendered) {
        (true, true) => false,
        (true, false) => rules.may_double(opening) && cards.len() == rules.opening() + 1,
        (false, true) => rules.may_surrender(hand.counted()),
        (false, false) => true,
    }
}

fn has_a_choice(hand: &SeatHand, rules: &Rules) -> bool {
    let is_open = !hand.is_doubled && !hand.is_surrendered;
    is_open && hand.hand().len >= rules.opening && rules.may_draw(hand.counted())
}

/// Whether a hand is as the deal left it, or as the split did.
fn is_untouched(hand: &SeatHand, rules: &Rules) -> bool {
    let cards = if hand.origin == Origin::Dealt { rules.opening } else { 1 };
    hand.hand().len == cards && !hand.is_doubled && !hand.is_surrendered
}

/// Whether split hands begin with cards that could be split, and began with the same stake.
fn came_from_one_pair(hands: &[SeatHand], rules: &Rules) -> bool {
    let first = &hands[0];
    hands[1..].iter().all(|other| {
        let pair = [first, other].into_iter().filter_map(|it| it.hand().cards().first().copied());
        let pair = Hand::of(pair, &rules.base);
        rules.may_split(&pair, Origin::Dealt, hands.len() - 1)
            && other.opening_stake() == first.opening_stake()
    })
}

fn is_between_rounds(view: &View) -> bool {
    let rules = &view.rules;
    // The last answer would have dealt the next round.
    if view.turn().is_none() && view.seats.iter().any(|seat| seat.answer.is_some()) {
        return false;
    }
    // Before the first round and after reseating, no cards are out.
    if view.all_hands().next().is_none() {
        return view.banker.len == 0;
    }
    let banker = Counted::dealt(&view.banker);
    if banker.cards < rules.opening {
        false
    } else if rules.is_natural(banker) {
        view.all_hands().all(|hand| hand.origin == Origin::Dealt && is_untouched(hand, rules))
    } else if view.all_hands().any(SeatHand::waits) {
        !rules.banker_draws(banker)
    } else {
        banker.cards == rules.opening
    }
}
