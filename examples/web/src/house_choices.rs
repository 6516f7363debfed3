//! The form for 21.

use serde::{Deserialize, Serialize};
use tally_games::cards::{Rank, Suit};
use tally_games::text::{normalize, parse_number};
use tally_games::twenty_one::{Role, Rules, StandAt};
use tally_games::{Card, Setting, SetupError};
use wasm_bindgen::prelude::*;

use crate::common::level::Level;
use crate::refusal;

#[derive(Serialize, Deserialize)]
pub struct Choices {
    pub level: Level,
    #[serde(flatten)]
    pub rules: HouseRules,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HouseRules {
    target: String,
    max_cards: String,
    /// Thirteen numbers, from the ace to the king.
    points: String,
    joker: String,
    ties: Role,
    jokers: bool,
    soft_aces: bool,
    full_hand_wins: bool,
}

impl HouseRules {
    /// The fields as they would be filled in for these rules.
    pub fn of(rules: &Rules) -> Self {
        let points = Rank::ALL.map(|rank| rules.points(Card::new(rank, Suit::Clubs)).to_string());
        Self {
            target: rules.target().to_string(),
            max_cards: rules.max_cards().to_string(),
            points: points.join(","),
            joker: rules.points(Card::RED_JOKER).to_string(),
            ties: rules.ties(),
            jokers: rules.pack().any(|card| card == Card::RED_JOKER),
            soft_aces: rules.soft_aces(),
            full_hand_wins: rules.full_hand_wins(),
        }
    }

    pub fn build(&self) -> Result<Rules, JsError> {
        let joker = read_number(&self.joker).ok_or_else(|| refusal("badJoker"))?;
        let points = read_points(&self.points).ok_or_else(|| refusal("badPoints"))?;
        let mut builder = Rules::builder()
            .target(self.target.parse()?)
            .max_cards(self.max_cards.parse()?)
            .joker_points(joker)
            .ties(self.ties)
            .jokers(self.jokers)
            .soft_aces(self.soft_aces)
            .full_hand_wins(self.full_hand_wins);
        for (rank, points) in Rank::ALL.into_iter().zip(points) {
            builder = builder.points(rank, points);
        }
        builder.build().map_err(|error| match error {
            SetupError::OutOfRange { setting: Setting::JokerPoints, .. } => refusal("badJoker"),
            SetupError::OutOfRange { setting: Setting::Points(_), .. } => refusal("badPoints"),
            // The other rules are picked from lists, which offer no value that is refused.
            other => other.into(),
        })
    }
}

fn read_number(text: &str) -> Option<u32> {
    parse_number(text).ok()?.try_into().ok()
}

fn read_points(text: &str) -> Option<[u32; Rank::ALL.len()]> {
    let mut points = Vec::new();
    for word in normalize(text).split([',', ' ', ';', '、']) {
        if !word.is_empty() {
            points.push(read_number(word)?);
        }
    }
    points.try_into().ok()
}

/// The library's default rules, as the JSON of the form's fields.
#[wasm_bindgen(js_name = standardRules)]
pub fn standard_rules() -> Result<String, JsError> {
    Ok(serde_json::to_string(&HouseRules::of(&Rules::default()))?)
}

/// The totals at which the simple opponents stand: 15 and 17 when the target is 21.
#[wasm_bindgen(js_name = standTotals)]
pub fn stand_totals(target: u32) -> Result<Vec<u32>, JsError> {
    let classic = StandAt::for_rules(&Rules::builder().target(target).build()?).total();
    Ok([classic, classic + 2].into_iter().filter(|&total| total < target).collect())
}
