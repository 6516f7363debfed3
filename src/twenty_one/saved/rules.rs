//! The saved form of the rules.

use serde::{Deserialize, Serialize};

use crate::Rank;
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MaybeAbsent, VersionTag, tag_then_u32, through_form,
    through_name, versioned,
};
use crate::twenty_one::{JOKER, Role, Rules};

through_name!(Role, "Role": Banker, Challenger);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Form<T = Role> {
    #[serde(default)]
    pub version: VersionTag,
    target: u32,
    max_cards: usize,
    points: [u32; Rank::ALL.len()],
    without: BoundedVec<Rank, { Rank::ALL.len() }>,
    jokers: bool,
    soft_aces: bool,
    ties: T,
    #[serde(default)]
    joker_points: MaybeAbsent<u32>,
    #[serde(default)]
    full_hand_wins: MaybeAbsent<bool>,
}

through_form!(Rules, AnyVersion<Form<Ties>>, "rules", save: save, load: load);

fn save(rules: &Rules) -> Form {
    Form {
        version: VersionTag::Number,
        target: rules.target.into(),
        max_cards: rules.max_cards.into(),
        points: Rank::ALL.map(|rank| rules.points[rank as usize].into()),
        without: Rank::ALL.into_iter().filter(|&rank| !rules.has_kind(rank as usize)).collect(),
        jokers: rules.has_kind(JOKER),
        soft_aces: rules.soft_aces,
        ties: rules.ties,
        joker_points: MaybeAbsent::new(rules.points[JOKER].into()),
        full_hand_wins: MaybeAbsent::new(rules.full_hand_wins),
    }
}

pub(super) fn load(AnyVersion(mut form): AnyVersion<Form<Ties>>) -> Result<Rules, LoadError> {
    let mut builder = Rules::builder()
        .ties(upgrade_rules(&mut form))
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

/// The field `ties`, as any version wrote it. Before version 5 the rules had no fields `joker_points`
/// and `full_hand_wins`, so versions 2 to 4 kept them in an extra variant of this enum.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename = "Role", rename_all = "lowercase")]
pub(super) enum Ties {
    Banker,
    Challenger,
    #[serde(rename = "version_2")]
    Version2 {
        ties: Role,
        joker: u32,
        full_hand_wins: bool,
    },
}

versioned!(
    Form<Ties>, "Form", "the rules of 21",
    leading: [version, target] from tag_then_u32,
    always: [max_cards, points, without, jokers, soft_aces, ties],
    if_new: [joker_points, full_hand_wins],
);

/// Fills in the house rules of earlier rules, and returns who wins ties.
fn upgrade_rules(form: &mut Form<Ties>) -> Role {
    let usual_joker = Rules::STANDARD.points[JOKER].into();
    let (ties, joker, full_hand_wins) = match form.ties {
        Ties::Banker => (Role::Banker, usual_joker, false),
        Ties::Challenger => (Role::Challenger, usual_joker, false),
        Ties::Version2 { ties, joker, full_hand_wins } => (ties, joker, full_hand_wins),
    };
    if !form.version.is_there() {
        form.joker_points.0.get_or_insert(joker);
        form.full_hand_wins.0.get_or_insert(full_hand_wins);
    }
    ties
}
