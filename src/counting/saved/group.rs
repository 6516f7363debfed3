//! The saved forms of a group's record and view.

use alloc::format;

use serde::{Deserialize, Serialize};

use super::earlier::{self, GroupRules};
use crate::counting::games::{Group, Position, some_number_of_moves_fits};
use crate::counting::rules::Rules;
use crate::record::saved::{
    Added, AnyVersion, Capped, Refusal, Saved, Wide, saved_record, through_form,
};
use crate::record::{MAX_RESIGNATIONS, Replay};
use crate::vocabulary::Player;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a group's game")]
pub(crate) struct GroupStart {
    rules: Rules,
    seats: u32,
}

impl Saved for Group {
    const KIND: &str = "counting-group";
    type Start = GroupStart;
    type SavedMove = Wide;
    type EarlierMove = Wide;

    fn save(&self) -> GroupStart {
        GroupStart { rules: self.rules().clone(), seats: self.seats() }
    }

    fn load(start: GroupStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules, start.seats)?)
    }
}
saved_record!([] Group);

/// A group hides nothing, so it is its own view. Its version is that of its rules.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Group")]
pub(super) struct GroupForm<R = Rules> {
    pub rules: R,
    pub seats: u32,
    pub count: Wide,
    pub next: u32,
    #[serde(default)]
    pub resigned: Added<Capped<u32, MAX_RESIGNATIONS>>,
    pub last_mover: Option<u32>,
}

impl<R> GroupForm<R> {
    /// Who moved last, provided that nobody has resigned.
    pub fn mover_before_next(&self) -> Option<u32> {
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
        resigned: Added::new(group.resigned.iter().copied().collect()),
        last_mover: group.last_mover(),
    }
}

fn load(AnyVersion(mut form): AnyVersion<GroupForm<GroupRules>>) -> Result<Group, Refusal> {
    let convention = earlier::upgrade_group(&mut form);
    let before_next = form.mover_before_next();
    let GroupForm {
        rules: AnyVersion(rules),
        seats,
        count: Wide(count),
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
