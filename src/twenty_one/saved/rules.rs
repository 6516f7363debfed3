//! The saved form of the rules. Saving names every field of [`Rules`], and loading every field of
//! the form, so that a new house rule does not compile until it is saved, loaded and given a version.

use serde::{Deserialize, Serialize};

use crate::record::saved::{Capped, Refusal, Version, through_form, through_name};
use crate::twenty_one::rules::{JOKER, Role, Rules};
use crate::vocabulary::Rank;

through_name!(Role, "Role": Banker, Challenger);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the rules of 21")]
struct Form {
    target: u32,
    max_cards: usize,
    points: [u32; Rank::ALL.len()],
    without: Capped<Rank, { Rank::ALL.len() }>,
    jokers: bool,
    soft_aces: bool,
    ties: Ties,
}

/// Version 1 has a role here. Later rules put more in its place, which version 1 refuses.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Role", rename_all = "lowercase")]
enum Ties {
    Banker,
    Challenger,
    #[serde(rename = "version_2")]
    Version2 {
        ties: Role,
        joker: u32,
        full_hand_wins: bool,
    },
}

through_form!(Rules, Form, "rules", save: save, load: load);

/// The earliest version of the format that can express these rules.
pub(crate) fn version_of(rules: &Rules) -> Version {
    let Rules { target: _, kinds: _, points, max_cards: _, soft_aces: _, full_hand_wins, ties: _ } =
        *rules;
    let has_house_jokers = rules.has_kind(JOKER) && points[JOKER] != Rules::STANDARD.points[JOKER];
    if has_house_jokers || full_hand_wins { Version::SECOND } else { Version::FIRST }
}

fn save(rules: &Rules) -> Form {
    // `kinds` is read through `has_kind`.
    let Rules { target, kinds: _, points, max_cards, soft_aces, full_hand_wins, ties } = *rules;
    let ties = if version_of(rules) == Version::FIRST {
        match ties {
            Role::Banker => Ties::Banker,
            Role::Challenger => Ties::Challenger,
        }
    } else {
        Ties::Version2 { ties, joker: points[JOKER].into(), full_hand_wins }
    };
    Form {
        target: target.into(),
        max_cards: max_cards.into(),
        points: Rank::ALL.map(|rank| points[rank as usize].into()),
        without: Rank::ALL.into_iter().filter(|&rank| !rules.has_kind(rank as usize)).collect(),
        jokers: rules.has_kind(JOKER),
        soft_aces,
        ties,
    }
}

fn load(form: Form) -> Result<Rules, Refusal> {
    let Form { target, max_cards, points, without, jokers, soft_aces, ties } = form;
    let mut builder =
        Rules::builder().target(target).max_cards(max_cards).jokers(jokers).soft_aces(soft_aces);
    for (rank, points) in Rank::ALL.into_iter().zip(points) {
        builder = builder.points(rank, points);
    }
    for rank in without.0 {
        builder = builder.without(rank);
    }
    builder = match ties {
        Ties::Banker => builder.ties(Role::Banker),
        Ties::Challenger => builder.ties(Role::Challenger),
        Ties::Version2 { ties, joker, full_hand_wins } => {
            builder.ties(ties).joker_points(joker).full_hand_wins(full_hand_wins)
        }
    };
    Ok(builder.build()?)
}
