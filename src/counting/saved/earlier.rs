//! Reads the counting games as versions 1 to 4 saved them.

use alloc::vec::Vec;

use serde::Deserialize;
use serde::de::SeqAccess;

use super::group::GroupForm;
use super::plain::{GameStart, RulesForm, SumForm};
use crate::counting::rules::{Convention, Rules};
use crate::record::MAX_RESIGNATIONS;
use crate::record::saved::{Added, AnyVersion, Capped, Version, growing, next, text_first};
use crate::vocabulary::Player;

growing!(
    RulesForm, "RulesForm", "the rules of a counting game",
    head: [version, target] from text_first,
    body: [steps, convention],
    added: [],
);

/// In version 1 a record began at 0, and its start had no `from`.
pub(super) fn start_in_order<'de, A: SeqAccess<'de>>(
    Version(version): Version,
    fields: &mut A,
) -> Result<GameStart, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "GameStart", expecting = "the start of a counting game")]
    struct FirstVersion {
        rules: Rules,
    }
    if version > 1 {
        return next(fields);
    }
    let FirstVersion { rules } = next(fields)?;
    Ok(GameStart { rules, from: None })
}

/// A sum's `next`. It had no `convention`, and from version 2 a misère sum put that here.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename = "Player", rename_all = "lowercase")]
pub(super) enum Next {
    First,
    Second,
    #[serde(rename = "version_2")]
    Version2 {
        next: Player,
        convention: Convention,
    },
}

growing!(
    SumForm<Next>, "SumForm", "a sum of heaps",
    head: [version, steps] from text_first,
    body: [heaps, next],
    added: [convention],
);

/// Fills in the convention of an earlier sum, and returns who is next.
pub(super) fn upgrade_sum(form: &mut SumForm<Next>) -> Player {
    let (next, convention) = match form.next {
        Next::First => (Player::First, Convention::Normal),
        Next::Second => (Player::Second, Convention::Normal),
        Next::Version2 { next, convention } => (next, convention),
    };
    if !form.version.is_there() {
        form.convention.0.get_or_insert(convention);
    }
    next
}

/// The `convention` in a group's rules. A group had no `resigned` or `last_mover`, and from version
/// 3 it put them here once a seat had resigned.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Convention", rename_all = "lowercase")]
pub(super) enum GroupConvention {
    Normal,
    Misere,
    #[serde(rename = "version_3")]
    Version3 {
        convention: Convention,
        resigned: Capped<u32, MAX_RESIGNATIONS>,
        last_mover: Option<u32>,
    },
}

pub(super) type GroupRules = AnyVersion<RulesForm<GroupConvention>>;

growing!(
    RulesForm<GroupConvention>, "RulesForm", "the rules of a counting game",
    head: [version, target] from text_first,
    body: [steps, convention],
    added: [],
);

growing!(
    GroupForm<GroupRules>, "Group", "a group's game",
    head: [rules] from |fields| next(fields).map(|rules: GroupRules| (rules.0.version.is_there(), rules)),
    body: [seats, count, next],
    added: [resigned, last_mover],
);

/// Fills in who resigned from an earlier group and who moved last, and returns its convention.
pub(super) fn upgrade_group(form: &mut GroupForm<GroupRules>) -> Convention {
    let AnyVersion(rules) = &form.rules;
    let (convention, resigned, last_mover) = match &rules.convention {
        GroupConvention::Normal => (Convention::Normal, Vec::new(), form.mover_before_next()),
        GroupConvention::Misere => (Convention::Misere, Vec::new(), form.mover_before_next()),
        GroupConvention::Version3 { convention, resigned, last_mover } => {
            (*convention, resigned.0.clone(), *last_mover)
        }
    };
    if !rules.version.is_there() && form.resigned.0.is_none() {
        form.resigned = Added::new(Capped(resigned));
        form.last_mover = last_mover;
    }
    convention
}
