//! Loads a record without being told its type.
//!
//! The types of a record's `start` and `moves` depend on its field `game`, so that name must be
//! found first. A record can come in three ways:
//!
//! | the record | how it is read |
//! |---|---|
//! | `{"version": 6, "game": "counting", "start": …, "moves": …}`, as this crate writes it | [`FindTheName`] reads `version` and `game`, and notes them in a [`ReadAhead`]. `load_named` turns "counting" into the type `CustomGame`. That type's loader reads the remaining fields, which it is handed as [`ByName`]. |
//! | `[6, "counting", …, …]`, from a format that has no field names, such as postcard | The same, but the remaining fields are handed on as [`ByPosition`], to `rest_by_position`. |
//! | `{"moves": …, "game": "counting", …}`, after a tool has shuffled the keys (sorting them puts `game` first) | The types are not known yet. [`NamedLate`] reads each move as a move of any game, up to the limit, and has serde hold `start` until it meets `game`. |
//!
//! All three end in [`replay`], which plays the moves again and so checks them.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::counting::{CustomGame, Group, Sum, SumMove, VariantGame};
use crate::host::{AnyGame, AnyRecord, forward};
use crate::record::saved::record::{
    ReadAhead, Resignations, given_once, replay, rest_by_position, visit_record_fields,
};
use crate::record::saved::{
    BoundedVec, MapEnum, MaybeAbsent, Peekable, SavedGame, StringU64, Version, next_field,
};
use crate::record::{MAX_MOVES, Record};
use crate::table::{SeatMove, Table};
use crate::text::excerpt;
use crate::twenty_one::{Match, MatchMove, TwentyOne};

/// What is left to read of a record once its game has been named. It is a trait because a closure
/// could not be generic over the type of the game.
trait Fields<'de> {
    type Error: Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, Self::Error>;
}

struct ByName<A> {
    ahead: ReadAhead,
    remaining: A,
}

impl<'de, A: MapAccess<'de>> Fields<'de> for ByName<A> {
    type Error = A::Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, A::Error> {
        self.ahead.rest_by_name(self.remaining)
    }
}

struct ByPosition<A> {
    version: Version,
    remaining: A,
}

impl<'de, A: SeqAccess<'de>> Fields<'de> for ByPosition<A> {
    type Error = A::Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, A::Error> {
        rest_by_position(self.version, self.remaining)
    }
}

fn load_named<'de, F: Fields<'de>>(name: &str, fields: F) -> Result<AnyGame, F::Error> {
    match name {
        CustomGame::KIND => fields.load::<CustomGame>().map(AnyGame::from),
        VariantGame::KIND => fields.load::<VariantGame>().map(AnyGame::from),
        Group::KIND => fields.load::<Group>().map(AnyGame::from),
        Sum::KIND => fields.load::<Sum>().map(AnyGame::from),
        TwentyOne::KIND => fields.load::<TwentyOne>().map(AnyGame::from),
        Match::KIND => fields.load::<Match>().map(AnyGame::from),
        Table::KIND => fields.load::<Table>().map(AnyGame::from),
        _ => {
            let kinds = [
                CustomGame::KIND,
                VariantGame::KIND,
                Group::KIND,
                Sum::KIND,
                TwentyOne::KIND,
                Match::KIND,
                Table::KIND,
            ]
            .join(", ");
            Err(Error::custom(format_args!(
                "\"{}\" is not a kind of game: expected {kinds}",
                excerpt(name)
            )))
        }
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        forward!(&self.record, record => record.serialize(serializer))
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        visit_record_fields(deserializer, FindTheName)
    }
}

/// Reads as far as the name of the game, and leaves the rest to the loader of records.
struct FindTheName;

impl<'de> Visitor<'de> for FindTheName {
    type Value = AnyGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<AnyGame, A::Error> {
        let version = next_field(&mut fields)?;
        let name: String = next_field(&mut fields)?;
        load_named(&name, ByPosition { version, remaining: fields })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<AnyGame, A::Error> {
        let mut fields = Peekable::new(fields);
        let version = fields.take("version")?;
        if let Some(name) = fields.take::<String>("game")? {
            let ahead = ReadAhead { version, has_game: true };
            return load_named(&name, ByName { ahead, remaining: fields });
        }
        NamedLate::deserialize(MapAccessDeserializer::new(fields))?.load(version)
    }
}

/// A record whose game is named after its start or its moves.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedLate {
    #[serde(default)]
    version: MaybeAbsent<Version>,
    moves: BoundedVec<AnyMoveForm, MAX_MOVES>,
    #[serde(default)]
    resignations: MaybeAbsent<Resignations>,
    #[serde(flatten)]
    start: AnyStart,
}

#[derive(Deserialize)]
#[serde(tag = "game", content = "start", rename_all = "kebab-case")]
enum AnyStart {
    Counting(<CustomGame as SavedGame>::Start),
    CountingVariant(<VariantGame as SavedGame>::Start),
    CountingGroup(<Group as SavedGame>::Start),
    CountingSum(<Sum as SavedGame>::Start),
    TwentyOne(<TwentyOne as SavedGame>::Start),
    TwentyOneMatch(<Match as SavedGame>::Start),
    Table(<Table as SavedGame>::Start),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a move is not one that any game has")]
enum AnyMoveForm {
    Step(StringU64),
    Seat(SeatMove),
    Cards(MapEnum<MatchMove>),
    Take(SumMove),
}

impl NamedLate {
    fn load<E: Error>(self, version_ahead: Option<Version>) -> Result<AnyGame, E> {
        use AnyMoveForm::{Cards, Seat, Step, Take};
        let version = given_once("version", version_ahead, self.version.0)?;
        let rest = (version, self.moves.0, self.resignations.0);
        let step = |it| if let Step(step) = it { Some(step.0) } else { None };
        let take = |it| if let Take(take) = it { Some(take) } else { None };
        let cards = |it| if let Cards(choice) = it { Some(choice.0) } else { None };
        let action =
            |it| if let MatchMove::Play(action) = cards(it)? { Some(action) } else { None };
        let seat = |it| if let Seat(choice) = it { Some(choice) } else { None };
        Ok(match self.start {
            AnyStart::Counting(start) => replay_as::<CustomGame, E>(start, rest, step)?.into(),
            AnyStart::CountingVariant(it) => replay_as::<VariantGame, E>(it, rest, step)?.into(),
            AnyStart::CountingGroup(start) => replay_as::<Group, E>(start, rest, step)?.into(),
            AnyStart::CountingSum(start) => replay_as::<Sum, E>(start, rest, take)?.into(),
            AnyStart::TwentyOne(start) => replay_as::<TwentyOne, E>(start, rest, action)?.into(),
            AnyStart::TwentyOneMatch(start) => replay_as::<Match, E>(start, rest, cards)?.into(),
            AnyStart::Table(start) => replay_as::<Table, E>(start, rest, seat)?.into(),
        })
    }
}

/// Replays a record of the game `G`, if `as_its_move` takes every one of the moves.
fn replay_as<G: SavedGame, E: Error>(
    start: G::Start,
    (version, moves, resignations): (Version, Vec<AnyMoveForm>, Option<Resignations>),
    as_its_move: impl Fn(AnyMoveForm) -> Option<G::Move>,
) -> Result<Record<G>, E> {
    let Some(moves) = moves.into_iter().map(as_its_move).collect::<Option<Vec<_>>>() else {
        return Err(E::custom(format_args!("a move is not one that {} has", G::KIND)));
    };
    replay(version, start, moves, resignations)
}
