//! The saved forms of a group's record and view.

use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::rules::RulesForm;
use crate::Player;
use crate::counting::position::some_number_of_moves_fits;
use crate::counting::{Convention, Group, Position, Rules};
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MaybeAbsent, SavedGame, StringU64, saved_record,
    tag_then_text, through_form, versioned,
};
use crate::record::{MAX_RESIGNATIONS, Replay};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a group's game")]
pub(crate) struct GroupStart {
    rules: Rules,
    seats: u32,
}

impl SavedGame for Group {
    const KIND: &str = "counting-group";
    type Start = GroupStart;
    type SavedMove = StringU64;
    type EarlierMove = StringU64;

    fn save_start(&self) -> GroupStart {
        GroupStart { rules: self.rules().clone(), seats: self.seats() }
    }

    fn load_start(start: GroupStart) -> Result<Self, LoadError> {
        Ok(Self::new(start.rules, start.seats)?)
    }
}
saved_record!([] Group);

/// A group hides nothing, so it is its own view. Its version is that of its rules.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Group")]
struct GroupForm<R = Rules> {
    rules: R,
    seats: u32,
    count: StringU64,
    next: u32,
    #[serde(default)]
    resigned: MaybeAbsent<BoundedVec<u32, MAX_RESIGNATIONS>>,
    last_mover: Option<u32>,
}

impl<R> GroupForm<R> {
    /// Who moved last, provided that nobody has resigned.
    fn mover_before_next(&self) -> Option<u32> {
        let seat = self.next.checked_sub(1).or(self.seats.checked_sub(1));
        if self.count.0 > 0 { seat } else { None }
    }
}

through_form!(Group, AnyVersion<GroupForm<GroupRules>>, "group", save: save, load: load);

fn save(group: &Group) -> GroupForm {
    GroupForm {
        rules: group.rules().clone(),
        seats: group.seats(),
        count: group.count().into(),
        next: group.next_seat(),
        resigned: MaybeAbsent::new(group.resigned.iter().copied().collect()),
        last_mover: group.last_mover(),
    }
}

fn load(AnyVersion(mut form): AnyVersion<GroupForm<GroupRules>>) -> Result<Group, LoadError> {
    let convention = upgrade_group(&mut form);
    let before_next = form.mover_before_next();
    let GroupForm {
        rules: AnyVersion(rules),
        seats,
        count: StringU64(count),
        next,
        last_mover,
        resigned,
    } = form;
    let rules = Rules::builder().target(rules.target.0).steps(rules.steps).convention(convention);
    let mut group = Group::new(rules.build()?, seats)?;
    group.count = count;
    group.last_mover = before_next;
    for seat in resigned.required("resigned")?.0 {
        if group.leave(seat).is_err() {
            return Err(format!("seat {seat} cannot have resigned").into());
        }
    }
    group.last_mover = last_mover;

    let rules = group.rules();
    // Some steps add up to the count if two players could reach it, with either of them next.
    let steps_add_up =
        Player::ALL.iter().any(|&mover| Position::reached(rules, count, mover).is_ok());
    let seats_fit = if group.resigned.is_empty() {
        last_mover == before_next
            && some_number_of_moves_fits(rules.steps(), count, next.into(), seats.into())
    } else {
        // Seats may have resigned at any time, so the count says nothing of who moved last.
        last_mover.is_some() == (count > 0) && last_mover.is_none_or(|seat| seat < seats)
    };
    if !steps_add_up || !seats_fit || group.next_seat() != next {
        return Err(format!("play cannot reach {count} with seat {next} next").into());
    }
    Ok(group)
}

/// The `convention` in a group's rules, as any version wrote it. Before version 5 a group had no
/// fields `resigned` and `last_mover`, so versions 3 and 4 kept them in an extra variant of this enum.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Convention", rename_all = "lowercase")]
enum GroupConvention {
    Normal,
    Misere,
    #[serde(rename = "version_3")]
    Version3 {
        convention: Convention,
        resigned: BoundedVec<u32, MAX_RESIGNATIONS>,
        last_mover: Option<u32>,
    },
}

type GroupRules = AnyVersion<RulesForm<GroupConvention>>;

versioned!(
    RulesForm<GroupConvention>, "RulesForm", "the rules of a counting game",
    leading: [version, target] from tag_then_text,
    always: [steps, convention],
    if_new: [],
);

// A group has no tag of its own, and goes by that of its rules.
versioned!(
    GroupForm<GroupRules>, "Group", "a group's game",
    leading: [rules] from |fields| next_field(fields).map(|rules: GroupRules| (rules.0.version.is_there(), rules)),
    always: [seats, count, next],
    if_new: [resigned, last_mover],
);

/// Fills in who resigned from an earlier group and who moved last, and returns its convention.
fn upgrade_group(form: &mut GroupForm<GroupRules>) -> Convention {
    let AnyVersion(rules) = &form.rules;
    let (convention, resigned, last_mover) = match &rules.convention {
        GroupConvention::Normal => (Convention::Normal, Vec::new(), form.mover_before_next()),
        GroupConvention::Misere => (Convention::Misere, Vec::new(), form.mover_before_next()),
        GroupConvention::Version3 { convention, resigned, last_mover } => {
            (*convention, resigned.0.clone(), *last_mover)
        }
    };
    if !rules.version.is_there() && form.resigned.0.is_none() {
        form.resigned = MaybeAbsent::new(BoundedVec(resigned));
        form.last_mover = last_mover;
    }
    convention
}
