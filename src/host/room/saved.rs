//! The saved form of a room.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Member, Room, RoomGame, RoomState};
use crate::counting::Level;
use crate::host::any_record::MAX_MEMBERS;
use crate::host::{AnyGame, Computer, Language};
use crate::record::FORMAT_VERSION;
use crate::record::saved::{Capped, Refusal, Version, Wide, through_form, through_text};
use crate::vocabulary::{Budget, Seed, inert};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Room")]
struct Form {
    version: Version,
    key: Seed,
    changes: Wide,
    language: Language,
    level: Level,
    work_budget: Wide,
    memory_budget: Wide,
    starting_coins: Wide,
    wallets: BTreeMap<String, Wide>,
    seats: Capped<Member, MAX_MEMBERS>,
    waiting: Capped<Member, MAX_MEMBERS>,
    game: Option<AnyGame>,
}

through_text!(Language, "a language, such as \"en\"");
through_form!(Room, Form, "room", save: save, load: load);

fn save(Room { house, party }: &Room) -> Form {
    let meter = house.computer.budget.meter();
    Form {
        version: Version(FORMAT_VERSION),
        key: house.key,
        changes: Wide(house.changes),
        language: house.language,
        level: house.computer.level(),
        work_budget: Wide(meter.work_budget),
        memory_budget: Wide(meter.memory_budget),
        starting_coins: Wide(house.starting_coins),
        wallets: house.wallets.iter().map(|(id, &coins)| (id.clone(), Wide(coins))).collect(),
        seats: party.iter().flat_map(|party| party.seats.clone()).collect(),
        waiting: party.iter().flat_map(|party| party.waiting.clone()).collect(),
        game: party.as_ref().map(|party| party.game.clone()),
    }
}

fn load(form: Form) -> Result<Room, Refusal> {
    let (Capped(seats), Capped(waiting)) = (form.seats, form.waiting);
    let party = match form.game {
        Some(game) => Some(check(RoomGame { game, seats, waiting })?),
        None if seats.is_empty() && waiting.is_empty() => None,
        None => return Err("it has members, but no game".into()),
    };
    let budget = Budget::new().work_budget(form.work_budget.0).memory_budget(form.memory_budget.0);
    let house = RoomState {
        key: form.key,
        changes: form.changes.0,
        language: form.language,
        computer: Computer::new(form.level).with_solver(budget),
        starting_coins: form.starting_coins.0,
        wallets: form.wallets.into_iter().map(|(id, coins)| (id, coins.0)).collect(),
        outbox: Vec::new(),
    };
    Ok(Room { house, party })
}

fn check(party: RoomGame) -> Result<RoomGame, Refusal> {
    let members_fit = if party.has_begun() {
        let may_wait = party.is_in_a_round() || party.waiting.is_empty();
        may_wait && party.seats.len() == party.game.seats() as usize
    } else {
        let limit = *party.game.record.seats_in_a_room().end();
        party.game.moves().len() == 0 && party.waiting.len() <= limit
    };
    if !members_fit {
        return Err("its members do not fit the seats of its game".into());
    }
    for members in [&party.seats, &party.waiting] {
        let mut ids = BTreeSet::new();
        if !members.iter().flat_map(|member| &member.id).all(|id| ids.insert(id)) {
            return Err("a person is in its game twice".into());
        }
        if members.iter().any(|member| member.name != inert(&member.name)) {
            return Err("a name has a control character".into());
        }
    }
    Ok(party)
}
