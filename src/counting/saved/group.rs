//! The saved forms of a group's record and view.

use alloc::format;

use serde::{Deserialize, Serialize};

use crate::counting::games::{Group, Position, some_number_of_moves_fits};
use crate::counting::rules::Rules;
use crate::record::saved::{Refusal, Saved, Wide, saved_record, through_form};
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

    fn save(&self) -> GroupStart {
        GroupStart { rules: self.rules().clone(), seats: self.seats() }
    }

    fn load(start: GroupStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules, start.seats)?)
    }
}
saved_record!([] Group);

/// A group hides nothing, so it is its own view.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Group", expecting = "a group's game")]
struct GroupForm {
    rules: Rules,
    seats: u32,
    count: Wide,
    next: u32,
}

through_form!(Group, GroupForm, "group", save: save_group, load: load_group);

fn save_group(group: &Group) -> GroupForm {
    GroupForm {
        rules: group.rules().clone(),
        seats: group.seats(),
        count: group.count().into(),
        next: group.position.mover.number,
    }
}

fn load_group(form: GroupForm) -> Result<Group, Refusal> {
    let GroupForm { rules, seats, count: Wide(count), next } = form;
    let mut group = Group::new(rules, seats)?;
    let rules = group.rules();
    // Some steps add up to the count if two players could reach it, with either of them next.
    let steps_add_up =
        Player::ALL.iter().any(|&mover| Position::reached(rules, count, mover).is_ok());
    let seat_fits =
        next < seats && some_number_of_moves_fits(rules.steps(), count, next.into(), seats.into());
    if !steps_add_up || !seat_fits {
        return Err(format!("play cannot reach {count} with seat {next} next").into());
    }
    group.position.count = count;
    group.position.mover.number = next;
    Ok(group)
}
