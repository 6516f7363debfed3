use alloc::format;

use serde::{Deserialize, Serialize, Serializer};

use super::Cards;
use crate::record::saved::{Refusal, through_form, through_name};
use crate::twenty_one::games::{Hand, TwentyOne, Verdict, View};
use crate::twenty_one::rules::{Reason, Role, Rules, Stage};
use crate::vocabulary::{Deck, Player, Redeal};

through_name!(Reason, "Reason": Tie, Bust, BothBust, HigherTotal, FullHand);

/// The totals and the verdict follow from the rest. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a view of 21")]
struct Form {
    rules: Rules,
    player: Player,
    banker: Player,
    turn: Option<Player>,
    hand: HandForm,
    stood: bool,
    other_cards: u8,
    other_stood: bool,
    other_hand: Option<HandForm>,
    verdict: Option<Verdict>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hand")]
struct HandForm {
    cards: Cards,
    total: u32,
}

impl From<&Hand> for HandForm {
    fn from(hand: &Hand) -> Self {
        Self { cards: hand.cards().iter().copied().collect(), total: hand.total() }
    }
}

/// A hand is loaded only as part of a view, since its total depends on the rules.
impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        HandForm::from(self).serialize(serializer)
    }
}

through_form!(View, Form, "view", save: save, load: load);

fn save(view: &View) -> Form {
    Form {
        rules: view.rules.clone(),
        player: view.player,
        banker: view.banker,
        turn: view.turn(),
        hand: view.hand().into(),
        stood: view.has_stood(),
        other_cards: view.other_card_count() as u8,
        other_stood: view.other_has_stood(),
        other_hand: view.other_hand().map(HandForm::from),
        verdict: view.verdict(),
    }
}

fn load(form: Form) -> Result<View, Refusal> {
    let Form { rules, player, banker, .. } = &form;
    let own = &form.hand.cards.0;
    let shown = form.other_hand.as_ref().map(|hand| &hand.cards.0);
    let all = || own.iter().chain(shown.into_iter().flatten()).copied();
    Deck::from_cards(all())?;
    if let Some(card) = all().find(|&card| !rules.has(card)) {
        return Err(format!("these rules leave {card} out of the pack").into());
    }
    let sizes = [own.len(), form.other_cards.into(), shown.map_or(1, |cards| cards.len())];
    if let Some(size) = sizes.into_iter().find(|size| !(1..=rules.max_cards()).contains(size)) {
        return Err(format!("a hand has {size} cards, not 1 to {}", rules.max_cards()).into());
    }

    let (role, turn) = (Role::of(*player, *banker), form.turn.map(|turn| Role::of(turn, *banker)));
    let stage = Stage::seen_by(
        role,
        [own.len() as u8, form.other_cards],
        [form.stood, form.other_stood],
        turn,
    );
    let view = View {
        rules: rules.clone(),
        player: *player,
        banker: *banker,
        stage,
        hand: Hand::of(own.iter().copied(), rules),
        other_hand: shown.map(|cards| Hand::of(cards.iter().copied(), rules)),
    };
    if save(&view) != form {
        return Err("a total or the verdict does not follow from the cards".into());
    }
    TwentyOne::redeal(&view, 0).ok_or("no game by these rules reaches it")?;
    Ok(view)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Verdict", expecting = "a verdict")]
struct VerdictForm {
    winner: Player,
    reason: Reason,
}

through_form!(
    Verdict, VerdictForm, "verdict",
    save: |&Verdict { winner, reason }| VerdictForm { winner, reason },
    load: |VerdictForm { winner, reason }| Ok(Verdict { winner, reason }),
);
