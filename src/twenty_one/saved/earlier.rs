//! Reads 21 as versions 1 to 4 saved it.

use serde::Deserialize;
use serde::de::{Error, SeqAccess};

use super::{match_view, rules};
use crate::record::saved::{AnyVersion, growing, next, number_first};
use crate::twenty_one::rules::{JOKER, Role, Rules};

/// The rules' `ties`. They had no `joker_points` or `full_hand_wins`, and from version 2 house
/// rules put those here.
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

growing!(
    rules::Form<Ties>, "Form", "the rules of 21",
    head: [version, target] from number_first,
    body: [max_cards, points, without, jokers, soft_aces, ties],
    added: [joker_points, full_hand_wins],
);

/// Fills in the house rules of earlier rules, and returns who wins ties.
pub(super) fn upgrade_rules(form: &mut rules::Form<Ties>) -> Role {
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

// A view of a match had no `resigned`.
growing!(
    match_view::Form, "MatchView", "a view of a match",
    head: [rules] from rules_first,
    body: [player, coins, wins, next_banker, game_number, stake, game],
    added: [resigned],
);

/// Reads whether some rules are marked with a version, and the rules.
fn rules_first<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<(bool, Rules), A::Error> {
    let form: AnyVersion<rules::Form<Ties>> = next(fields)?;
    Ok((form.0.version.is_there(), rules::load(form).map_err(Error::custom)?))
}
