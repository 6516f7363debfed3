//! The saved forms of a list of cards and of a hand.

use serde::{Deserialize, Serialize, Serializer};

use crate::record::saved::Capped;
use crate::twenty_one::games::Hand;
use crate::vocabulary::{Card, PACK};

/// A list of cards, which is never longer than the pack.
pub(crate) type Cards = Capped<Card, { PACK.len() }>;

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
