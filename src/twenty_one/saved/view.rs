//! The saved form of a player's view of a game.

use alloc::{format, vec};

use serde::{Deserialize, Serialize, Serializer};

use crate::record::saved::{BoundedVec, LoadError, through_form, through_name};
use crate::twenty_one::{Hand, Reason, Role, Rules, Stage, TwentyOne, Verdict, View};
use crate::{Card, Deck, PACK, Player, Redeal};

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

through_form!(View, Form, "view", save: save, load: load);

fn save(view: &View) -> Form {
    Form {
        rules: view.rules,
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

fn load(form: Form) -> Result<View, LoadError> {
    check_cards(&form)?;
    let Form { rules, player, banker, .. } = &form;
    let hand_of = |hand: &HandForm| Hand::of(hand.cards.0.iter().copied(), rules);
    let hand = hand_of(&form.hand);
    let stage = Stage::seen_by(
        Role::of(*player, *banker),
        [hand.len, form.other_cards],
        [form.stood, form.other_stood],
        form.turn.map(|turn| Role::of(turn, *banker)),
    );
    let view = View {
        rules: *rules,
        player: *player,
        banker: *banker,
        stage,
        hand,
        other_hand: form.other_hand.as_ref().map(hand_of),
    };
    if save(&view) != form {
        return Err("a total or the verdict does not follow from the cards".into());
    }
    if TwentyOne::redeal(&view, 0).is_none() {
        return Err("no game by these rules reaches it".into());
    }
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

/// Checks that the pack has the cards, and that each hand is within the hand limit.
fn check_cards(form: &Form) -> Result<(), LoadError> {
    let rules = &form.rules;
    let mut cards = form.hand.cards.0.clone();
    let mut sizes = vec![cards.len(), form.other_cards.into()];
    if let Some(shown) = &form.other_hand {
        cards.extend(&shown.cards.0);
        sizes.push(shown.cards.0.len());
    }
    // A deck refuses a card that is repeated.
    Deck::from_cards(cards.iter().copied())?;
    if let Some(card) = cards.into_iter().find(|&card| !rules.has(card)) {
        return Err(format!("these rules leave {card} out of the pack").into());
    }
    if let Some(size) = sizes.into_iter().find(|size| !(1..=rules.max_cards()).contains(size)) {
        return Err(format!("a hand has {size} cards, not 1 to {}", rules.max_cards()).into());
    }
    Ok(())
}

/// A list of cards, which is never longer than the pack.
pub(crate) type Cards = BoundedVec<Card, { PACK.len() }>;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hand")]
pub(crate) struct HandForm {
    pub cards: Cards,
    pub total: u32,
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
