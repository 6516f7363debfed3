//! The saved form of a room.

mod consistency;
mod unique_map;

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use super::{
    Kind, Member, Name, Outbox, Phase, Room, RoomGame, RoomState, Wallets, clean_name, computer,
};
use crate::counting::Level;
use crate::host::any_record::MAX_MEMBERS;
use crate::host::{AnyGame, Computer, Language};
use crate::record::FORMAT_VERSION;
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MaybeAbsent, StringU64, Version, Versioned, next_field,
    through_form, through_name, through_text,
};
use crate::table::Move;
use crate::{Budget, Seed};
use consistency::check;
use unique_map::UniqueMap;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Room")]
struct Form {
    version: Version,
    changes: StringU64,
    language: Language,
    level: Level,
    work_budget: StringU64,
    memory_budget: StringU64,
    starting_coins: StringU64,
    wallets: UniqueMap<StringU64>,
    /// By id, for the wallets whose owners have been heard from.
    #[serde(default)]
    names: MaybeAbsent<UniqueMap<String>>,
    /// Version 5 had these two in place of `members`.
    #[serde(default, skip_serializing)]
    seats: MaybeAbsent<EarlierMembers>,
    #[serde(default, skip_serializing)]
    waiting: MaybeAbsent<EarlierMembers>,
    #[serde(default)]
    members: MaybeAbsent<BoundedVec<MemberForm, MAX_MEMBERS>>,
    game: Option<AnyGame>,
    phase: Option<Phase>,
    #[serde(default)]
    timer: MaybeAbsent<StringU64>,
    /// It is last, since some formats quote the lines round an error, such as a newer `version`.
    key: Seed,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Member")]
struct MemberForm {
    /// A person has an id, and a computer has coins.
    id: Option<String>,
    coins: Option<StringU64>,
    name: String,
    number: u32,
    seat: Option<u32>,
    answer: Option<Move>,
    missed: u8,
    has_left: bool,
}

through_text!(Language, "a language, such as \"en\"");
through_name!(Phase, "Phase": Lobby, Stakes, Play);
through_form!(Room, AnyVersion<Form>, "room", save: save, load: load);

fn save(Room { state, game }: &Room) -> Form {
    let meter = state.computer.budget.meter();
    let wallets = state.wallets.by_id.values();
    let names = wallets.clone().filter_map(|it| Some((it.id.clone(), it.name.clone()?)));
    Form {
        version: Version(FORMAT_VERSION),
        changes: StringU64(state.changes),
        language: state.language,
        level: state.computer.level(),
        work_budget: StringU64(meter.work_budget),
        memory_budget: StringU64(meter.memory_budget),
        starting_coins: StringU64(state.wallets.starting_coins),
        wallets: UniqueMap(wallets.map(|it| (it.id.clone(), StringU64(it.coins))).collect()),
        names: MaybeAbsent::new(UniqueMap(names.collect())),
        seats: MaybeAbsent(None),
        waiting: MaybeAbsent(None),
        members: MaybeAbsent::new(
            game.iter().flat_map(|game| &game.members).map(save_member).collect(),
        ),
        game: game.as_ref().map(|game| game.current.clone()),
        phase: game.as_ref().map(|game| game.phase),
        timer: MaybeAbsent::new(StringU64(state.timer)),
        key: state.key,
    }
}

fn save_member(member: &Member) -> MemberForm {
    let (id, coins) = match &member.kind {
        Kind::Person { id } => (Some(id.clone()), None),
        Kind::Computer { coins } => (None, Some(StringU64(*coins))),
    };
    let Name { text: name, number } = member.name.clone();
    let Member { seat, answer, missed, has_left, .. } = *member;
    MemberForm { id, coins, name, number, seat, answer, missed, has_left }
}

fn load(AnyVersion(form): AnyVersion<Form>) -> Result<Room, LoadError> {
    let is_earlier = form.version.0 < MEMBERS;
    let budget = Budget::new().work_budget(form.work_budget.0).memory_budget(form.memory_budget.0);
    let mut wallets = Wallets::new(form.starting_coins.0);
    for (id, coins) in form.wallets.0 {
        wallets.open(&id).coins = coins.0;
    }
    for (id, name) in form.names.0.into_iter().flat_map(|names| names.0) {
        wallets.by_id.get_mut(&id).ok_or("a name has no wallet")?.name = clean_name(&name);
    }
    let state = RoomState {
        key: form.key,
        changes: form.changes.0,
        timer: if is_earlier { form.changes.0 } else { form.timer.required("timer")?.0 },
        language: form.language,
        computer: Computer::new(form.level).with_solver(budget),
        wallets,
        outbox: Outbox::default(),
    };
    let game = match (form.game, form.phase, form.members.0, form.seats.0, form.waiting.0) {
        (Some(current), Some(phase), Some(BoundedVec(members)), None, None) if !is_earlier => {
            let members = members.into_iter().map(load_member).collect::<Result<_, _>>()?;
            Some(RoomGame { current, phase, members })
        }
        (None, None, Some(members), None, None) if members.0.is_empty() => None,
        (Some(current), None, None, Some(seats), Some(waiting)) if is_earlier => {
            Some(upgrade(current, seats.0, waiting.0, &state)?)
        }
        (None, None, None, Some(seats), Some(waiting)) if seats.0.len() + waiting.0.len() == 0 => {
            None
        }
        _ => return Err("its game, its phase and its members must all be there, or none".into()),
    };
    if let Some(game) = &game {
        check(game, &state.wallets)?;
    }
    Ok(Room { state, game })
}

fn load_member(form: MemberForm) -> Result<Member, LoadError> {
    let MemberForm { id, coins, name, number, seat, answer, missed, has_left } = form;
    let kind = match (id, coins) {
        (Some(id), None) => Kind::Person { id },
        (None, Some(StringU64(coins))) => Kind::Computer { coins },
        _ => return Err("a member must have either an id or coins".into()),
    };
    Ok(Member { kind, name: Name { text: name, number }, seat, answer, missed, has_left })
}

/// The first version in which a room has `members`, and its key last.
const MEMBERS: u64 = 6;

impl Versioned for Form {
    const NAME: &str = "Room";
    const EXPECTING: &str = "a saved room";
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "version", "changes", "language", "level", "work_budget", "memory_budget", "starting_coins",
        "wallets", "names", "seats", "waiting", "members", "game", "phase", "timer", "key",
    ];

    fn by_position<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error> {
        let version: Version = next_field(fields)?;
        let is_earlier = version.0 < MEMBERS;
        let earlier_key = if is_earlier { Some(next_field(fields)?) } else { None };
        Ok(Self {
            version,
            changes: next_field(fields)?,
            language: next_field(fields)?,
            level: next_field(fields)?,
            work_budget: next_field(fields)?,
            memory_budget: next_field(fields)?,
            starting_coins: next_field(fields)?,
            wallets: next_field(fields)?,
            names: if is_earlier { MaybeAbsent(None) } else { next_field(fields)? },
            seats: if is_earlier { next_field(fields)? } else { MaybeAbsent(None) },
            waiting: if is_earlier { next_field(fields)? } else { MaybeAbsent(None) },
            members: if is_earlier { MaybeAbsent(None) } else { next_field(fields)? },
            game: next_field(fields)?,
            phase: if is_earlier { None } else { next_field(fields)? },
            timer: if is_earlier { MaybeAbsent(None) } else { next_field(fields)? },
            key: if let Some(key) = earlier_key { key } else { next_field(fields)? },
        })
    }
}

type EarlierMembers = BoundedVec<EarlierMember, MAX_MEMBERS>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Member")]
struct EarlierMember {
    /// A computer has none.
    id: Option<String>,
    name: String,
    missed: u8,
}

/// In version 5 the game itself held the computers' coins and a table's stakes. Its seats stayed
/// on the list when they were out, so a person could be both seated and waiting.
fn upgrade(
    current: AnyGame,
    seats: Vec<EarlierMember>,
    waiting: Vec<EarlierMember>,
    state: &RoomState,
) -> Result<RoomGame, LoadError> {
    let mut game = RoomGame::new(current);
    let view = game.current.record.view_from(0);
    if !seats.is_empty() {
        if seats.len() != view.seats() as usize {
            return Err("its members do not fit the seats of its game".into());
        }
        game.phase = if game.is_between_deals() { Phase::Stakes } else { Phase::Play };
    }
    for (seat, earlier) in (0..).zip(seats) {
        let mut member = upgrade_member(earlier, &game, state);
        member.seat = Some(seat);
        member.has_left = view.game().is_out(seat);
        match &mut member.kind {
            Kind::Computer { coins } => *coins = view.coins(seat).unwrap_or(*coins),
            Kind::Person { .. } => {
                member.answer = game.table().and_then(|it| it.seats()[seat as usize].answer());
            }
        }
        if game.phase == Phase::Play || !member.has_left {
            game.members.push(member);
        }
    }
    for earlier in waiting {
        match earlier.id.as_ref().and_then(|id| game.find(id)) {
            Some(place) if game.members[place].has_left => game.members[place].has_left = false,
            Some(_) | None => game.members.push(upgrade_member(earlier, &game, state)),
        }
    }
    Ok(game)
}

fn upgrade_member(earlier: EarlierMember, game: &RoomGame, state: &RoomState) -> Member {
    let Some(id) = earlier.id else { return computer::new_member(game, state) };
    let name = game.name_of(&id, &state.name_for(&earlier.name));
    Member { missed: earlier.missed, ..Member::new(Kind::Person { id }, name) }
}
