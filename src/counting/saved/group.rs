use alloc::format;

use serde::{Deserialize, Serialize};

use crate::counting::games::{Group, Position, has_length};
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
struct Form {
    rules: Rules,
    seats: u32,
    count: Wide,
    next: u32,
}

through_form!(
    Group, Form, "group",
    save: |group| Form {
        rules: group.rules().clone(),
        seats: group.seats(),
        count: group.count().into(),
        next: group.position.mover.number,
    },
    load: |Form { rules, seats, count: Wide(count), next }| {
        let mut group = Group::new(rules.clone(), seats)?;
        let is_a_sum = Player::ALL.iter().any(|&mover| Position::reached(&rules, count, mover).is_ok());
        if !is_a_sum || next >= seats || !has_length(rules.steps(), count, next.into(), seats.into()) {
            return Err(format!("play cannot reach {count} with seat {next} next").into());
        }
        (group.position.count, group.position.mover.number) = (count, next);
        Ok(group)
    },
);
