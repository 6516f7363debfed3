use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Capped, Refusal, Version, read_text};
use crate::record::{MAX_MOVES, Record, Recordable};
use crate::vocabulary::excerpt;

/// How one kind of game appears in a saved record.
pub(crate) trait Saved: Recordable {
    const KIND: &str;
    type Start: Serialize + DeserializeOwned;
    type SavedMove: Serialize + DeserializeOwned + From<Self::Move> + Into<Self::Move>;

    /// The earliest version that can express this start.
    fn version(&self) -> Version {
        Version::FIRST
    }

    fn save(&self) -> Self::Start;
    fn load(start: Self::Start) -> Result<Self, Refusal>;

    /// Reads the start from a format that goes by position.
    fn start_in_order<'de, A: SeqAccess<'de>>(
        _: Version,
        fields: &mut A,
    ) -> Result<Option<Self::Start>, A::Error> {
        fields.next_element()
    }
}

pub(crate) const FIELDS: &[&str] = &["version", "game", "start", "moves"];
pub(crate) type SavedMoves<G> = Capped<<G as Saved>::SavedMove, MAX_MOVES>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "", rename = "Record", expecting = "a saved game")]
struct Form<G: Saved> {
    version: Version,
    game: Kind<G>,
    start: G::Start,
    moves: SavedMoves<G>,
}

pub(crate) fn save_record<G: Saved, S: Serializer>(
    record: &Record<G>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let moves = record.moves().iter().map(|&choice| choice.into()).collect();
    let (version, start) = (record.start().version(), record.start().save());
    Form::<G> { version, game: Kind(PhantomData), start, moves }.serialize(serializer)
}

pub(crate) fn load_record<'de, G: Saved, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Record<G>, D::Error> {
    deserializer.deserialize_struct("Record", FIELDS, RecordVisitor(PhantomData))
}

/// Plays the moves again, and so checks them.
pub(crate) fn replay<G: Saved, E: Error>(
    version: Version,
    start: G::Start,
    moves: SavedMoves<G>,
) -> Result<Record<G>, E> {
    let record = G::load(start).and_then(|start| {
        version.admits(start.version())?;
        Ok(Record::new(start)?)
    });
    let mut record = record.map_err(|why| E::custom(format_args!("start: {why}")))?;
    for (choice, number) in moves.0.into_iter().zip(1..) {
        record
            .play(choice.into())
            .map_err(|why| E::custom(format_args!("move {number}: {why}")))?;
    }
    Ok(record)
}

/// The field at `place` of a format that goes by position, which must be there.
pub(crate) fn required<T, E: Error>(field: Option<T>, place: usize) -> Result<T, E> {
    field.ok_or_else(|| E::missing_field(FIELDS[place]))
}

/// Reads what follows the version and the name of the game, in a format that goes by position.
pub(crate) fn rest_in_order<'de, G: Saved, A: SeqAccess<'de>>(
    version: Version,
    mut fields: A,
) -> Result<Record<G>, A::Error> {
    let start = required(G::start_in_order(version, &mut fields)?, 2)?;
    replay(version, start, required(fields.next_element()?, 3)?)
}

struct RecordVisitor<G>(PhantomData<G>);

impl<'de, G: Saved> Visitor<'de> for RecordVisitor<G> {
    type Value = Record<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Record<G>, A::Error> {
        let Form::<G> { version, start, moves, .. } =
            Form::deserialize(MapAccessDeserializer::new(fields))?;
        replay(version, start, moves)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Record<G>, A::Error> {
        let version = required(fields.next_element()?, 0)?;
        required(fields.next_element::<Kind<G>>()?, 1)?;
        rest_in_order(version, fields)
    }
}

/// The name of the game, checked as soon as it is read.
struct Kind<G>(PhantomData<G>);

impl<G: Saved> Kind<G> {
    fn parse(name: &str) -> Result<Self, String> {
        if name == G::KIND {
            Ok(Self(PhantomData))
        } else {
            Err(format!(
                "the saved game is \"{}\", but \"{}\" was expected",
                excerpt(name),
                G::KIND
            ))
        }
    }
}

impl<G: Saved> Serialize for Kind<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(G::KIND)
    }
}

impl<'de, G: Saved> Deserialize<'de> for Kind<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, "the name of a game", Self::parse)
    }
}

/// Implements serde's traits for a game's record. A blanket implementation would make [`Saved`]
/// and every form public.
macro_rules! saved_record {
    ([$($generics:tt)*] $game:ty) => {
        impl<$($generics)*> serde::Serialize for $crate::record::Record<$game> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::record::saved::save_record(self, serializer)
            }
        }

        impl<'de, $($generics)*> serde::Deserialize<'de> for $crate::record::Record<$game> {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::record::saved::load_record(deserializer)
            }
        }
    };
}
pub(crate) use saved_record;
