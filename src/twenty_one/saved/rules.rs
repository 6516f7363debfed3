//! The saved form of the rules.

use serde::{Deserialize, Serialize};

use super::earlier::{self, Ties};
use crate::record::saved::{Added, AnyVersion, Capped, Mark, Refusal, through_form, through_name};
use crate::twenty_one::rules::{JOKER, Role, Rules};
use crate::vocabulary::Rank;

through_name!(Role, "Role": Banker, Challenger);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Form<T = Role> {
    #[serde(default)]
    pub version: Mark,
    pub target: u32,
    pub max_cards: usize,
    pub points: [u32; Rank::ALL.len()],
    pub without: Capped<Rank, { Rank::ALL.len() }>,
    pub jokers: bool,
    pub soft_aces: bool,
    pub ties: T,
    #[serde(default)]
    pub joker_points: Added<u32>,
    #[serde(default)]
    pub full_hand_wins: Added<bool>,
}

through_form!(Rules, AnyVersion<Form<Ties>>, "rules", save: save, load: load);

fn save(rules: &Rules) -> Form {
    Form {
        version: Mark::Number,
        target: rules.target.into(),
        max_cards: rules.max_cards.into(),
        points: Rank::ALL.map(|rank| rules.points[rank as usize].into()),
        without: Rank::ALL.into_iter().filter(|&rank| !rules.has_kind(rank as usize)).collect(),
        jokers: rules.has_kind(JOKER),
        soft_aces: rules.soft_aces,
        ties: rules.ties,
        joker_points: Added::new(rules.points[JOKER].into()),
        full_hand_wins: Added::new(rules.full_hand_wins),
    }
}

pub(super) fn load(AnyVersion(mut form): AnyVersion<Form<Ties>>) -> Result<Rules, Refusal> {
    let mut builder = Rules::builder()
        .ties(earlier::upgrade_rules(&mut form))
        .target(form.target)
        .max_cards(form.max_cards)
        .jokers(form.jokers)
        .soft_aces(form.soft_aces)
        .joker_points(form.joker_points.required("joker_points")?)
        .full_hand_wins(form.full_hand_wins.required("full_hand_wins")?);
    for (rank, points) in Rank::ALL.into_iter().zip(form.points) {
        builder = builder.points(rank, points);
    }
    for rank in form.without.0 {
        builder = builder.without(rank);
    }
    Ok(builder.build()?)
}
