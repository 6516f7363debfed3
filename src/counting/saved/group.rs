//! The saved forms of a group's record and view.

use alloc::format;

use serde::{Deserialize, Serialize};

use crate::counting::games::{Group, Position, some_number_of_moves_fits};
use crate::counting::rules::{Convention, Rules, Steps};
use crate::record::saved::{Capped, Refusal, Saved, Version, Wide, saved_record, through_form};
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

    fn save(&self, _: Version) -> GroupStart {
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
    rules: GroupRulesForm,
    seats: u32,
    count: Wide,
    next: u32,
}

/// Until someone resigns, this is written exactly as plain rules are.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "RulesForm", expecting = "the rules of a counting game")]
struct GroupRulesForm {
    target: Wide,
    steps: Steps,
    convention: ConventionForm,
}

/// Version 2 has a convention here. Resignations put more in its place, which version 2 refuses.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Convention", rename_all = "lowercase")]
enum ConventionForm {
    Normal,
    Misere,
    #[serde(rename = "version_3")]
    Version3 {
        convention: Convention,
        resigned: Capped<u32, MAX_RESIGNATIONS>,
        last_mover: Option<u32>,
    },
}

through_form!(Group, GroupForm, "group", save: save_group, load: load_group);

fn save_group(group: &Group) -> GroupForm {
    let rules = group.rules();
    let convention = match (rules.convention(), group.resigned.is_empty()) {
        (Convention::Normal, true) => ConventionForm::Normal,
        (Convention::Misere, true) => ConventionForm::Misere,
        (convention, false) => ConventionForm::Version3 {
            convention,
            resigned: group.resigned.iter().copied().collect(),
            last_mover: group.last_mover(),
        },
    };
    GroupForm {
        rules: GroupRulesForm {
            target: rules.target().into(),
            steps: rules.steps().clone(),
            convention,
        },
        seats: group.seats(),
        count: group.count().into(),
        next: group.next_seat(),
    }
}

fn load_group(form: GroupForm) -> Result<Group, Refusal> {
    let GroupForm { rules, seats, count: Wide(count), next } = form;
    let plain = Rules::builder().target(rules.target.0).steps(rules.steps);
    let begin = |convention| -> Result<Group, Refusal> {
        let mut group = Group::new(plain.convention(convention).build()?, seats)?;
        group.count = count;
        if count > 0 {
            group.last_mover = Some(next.checked_sub(1).unwrap_or(seats - 1));
        }
        Ok(group)
    };
    let group = match rules.convention {
        ConventionForm::Normal => begin(Convention::Normal)?,
        ConventionForm::Misere => begin(Convention::Misere)?,
        ConventionForm::Version3 { convention, resigned, last_mover } => {
            with_resignations(begin(convention)?, &resigned.0, last_mover)?
        }
    };

    let rules = group.rules();
    // Some steps add up to the count if two players could reach it, with either of them next.
    let steps_add_up =
        Player::ALL.iter().any(|&mover| Position::reached(rules, count, mover).is_ok());
    // Seats may have resigned at any time, so the count then says nothing of who is next.
    let seat_fits = !group.resigned.is_empty()
        || some_number_of_moves_fits(rules.steps(), count, next.into(), seats.into());
    if !steps_add_up || !seat_fits || group.next_seat() != next {
        return Err(format!("play cannot reach {count} with seat {next} next").into());
    }
    Ok(group)
}

fn with_resignations(
    mut group: Group,
    resigned: &[u32],
    last_mover: Option<u32>,
) -> Result<Group, Refusal> {
    for &seat in resigned {
        if group.leave(seat).is_err() {
            return Err(format!("seat {seat} cannot have resigned").into());
        }
    }
    let is_a_seat = |seat| seat < group.seats();
    if resigned.is_empty()
        || last_mover.is_some() != (group.count > 0)
        || !last_mover.is_none_or(is_a_seat)
    {
        return Err("the resignations or the last mover do not fit the game".into());
    }
    group.last_mover = last_mover;
    Ok(group)
}
