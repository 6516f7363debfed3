//! The form for 21.

use serde::{Deserialize, Serialize};
use tally_games::Card;
use tally_games::cards::{Rank, Suit};
use tally_games::text::{normalize, parse_number};
use tally_games::twenty_one::{Role, Rules, StandAt};
use wasm_bindgen::prelude::*;

use crate::level::Level;
use crate::refusal;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub level: Level,
    target: String,
    max_cards: String,
    /// Thirteen numbers, from the ace to the king.
    points: String,
    joker: String,
    jokers: bool,
    soft_aces: bool,
    full_hand_wins: bool,
    ties: Role,
}

fn number(text: &str) -> Option<u32> {
    parse_number(text).ok()?.try_into().ok()
}

impl Choices {
    pub fn rules(&self) -> Result<Rules, JsError> {
        let rules = Rules::builder()
            .target(self.target.parse()?)
            .max_cards(self.max_cards.parse()?)
            .jokers(self.jokers)
            .soft_aces(self.soft_aces)
            .full_hand_wins(self.full_hand_wins)
            .ties(self.ties);
        let rules = number(&self.joker).and_then(|points| rules.joker_points(points).build().ok());
        let rules = rules.ok_or_else(|| refusal("badJoker"))?.to_builder();

        let text = normalize(&self.points);
        let points = text.split([',', ' ', ';', '、']).filter(|it| !it.is_empty()).map(number);
        let points = points.collect::<Option<Vec<_>>>().filter(|it| it.len() == Rank::ALL.len());
        let rules = points.and_then(|points| {
            Rank::ALL
                .into_iter()
                .zip(points)
                .fold(rules, |rules, (rank, it)| rules.points(rank, it))
                .build()
                .ok()
        });
        rules.ok_or_else(|| refusal("badPoints"))
    }

    /// The form as it would be filled in for these rules.
    pub fn of(rules: &Rules, level: Level) -> Self {
        Self {
            level,
            target: rules.target().to_string(),
            max_cards: rules.max_cards().to_string(),
            points: Rank::ALL
                .map(|rank| rules.points(Card::new(rank, Suit::Clubs)).to_string())
                .join(","),
            joker: rules.points(Card::RED_JOKER).to_string(),
            jokers: rules.pack().any(|card| card == Card::RED_JOKER),
            soft_aces: rules.soft_aces(),
            full_hand_wins: rules.full_hand_wins(),
            ties: rules.ties(),
        }
    }
}

/// The totals at which the simple opponents stand: 15 and 17 when the target is 21.
#[wasm_bindgen(js_name = standTotals)]
pub fn stand_totals(target: u32) -> Result<Vec<u32>, JsError> {
    let classic = StandAt::for_rules(&Rules::builder().target(target).build()?).total();
    Ok([classic, classic + 2].into_iter().filter(|&total| total < target).collect())
}
