//! The saved form of a [`Record`], and the one loader that reads it.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Capped, Refusal, Version, bare, discreet, present, read_text};
use crate::record::{MAX_MOVES, MAX_RESIGNATIONS, Record, Recordable};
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

    /// The start, for a record that is written in this version.
    fn save(&self, version: Version) -> Self::Start;
    fn load(start: Self::Start) -> Result<Self, Refusal>;

    /// Reads the start from a format that goes by position.
    fn start_in_order<'de, A: SeqAccess<'de>>(
        _: Version,
        fields: &mut A,
    ) -> Result<Option<Self::Start>, A::Error> {
        fields.next_element()
    }
}

type SavedMoves<G> = Capped<<G as Saved>::SavedMove, MAX_MOVES>;

/// A record as it is written.
#[derive(Serialize)]
#[serde(bound = "", rename = "Record")]
struct Form<G: Saved> {
    version: Version,
    game: &'static str,
    start: G::Start,
    moves: SavedMoves<G>,
    /// Earlier versions have no such field, and every version from 3 on has it.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "bare")]
    resignations: Option<Resignations>,
}

type Resignations = Capped<ResignationForm, MAX_RESIGNATIONS>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Resignation", expecting = "a resignation")]
struct ResignationForm {
    seat: u32,
    /// How many moves came before it.
    after: usize,
}

pub(crate) fn save_record<G: Saved, S: Serializer>(
    record: &Record<G>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut version = record.start().version();
    if !record.resignations.is_empty() {
        version = version.max(Version::THIRD);
    }
    let resignations =
        record.resignations.iter().map(|it| ResignationForm { seat: it.seat, after: it.after });
    let form = Form::<G> {
        version,
        game: G::KIND,
        start: record.start().save(version),
        moves: record.moves().iter().map(|&choice| choice.into()).collect(),
        resignations: (version >= Version::THIRD).then(|| resignations.collect()),
    };
    form.serialize(serializer)
}

/// The fields that were read before the type of the game was known. For a [`Record`], whose type
/// is known from the start, there are none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Head {
    pub version: Option<Version>,
    /// Whether the field `game` has been read.
    pub has_read_the_name: bool,
}

/// Whichever fields the [`Head`] has not read.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Rest<G: Saved> {
    #[serde(default, deserialize_with = "present")]
    version: Option<Version>,
    #[serde(default, deserialize_with = "present")]
    game: Option<Name<G>>,
    start: G::Start,
    moves: SavedMoves<G>,
    #[serde(default, deserialize_with = "present")]
    resignations: Option<Resignations>,
}

impl<G: Saved> Rest<G> {
    /// Reads what follows the name of the game from a format that goes by position.
    pub fn in_order<'de, A: SeqAccess<'de>>(
        version: Version,
        mut fields: A,
    ) -> Result<Record<G>, A::Error> {
        let start = required(G::start_in_order(version, &mut fields)?, "start")?;
        let moves = required(fields.next_element()?, "moves")?;
        let resignations = if version >= Version::THIRD { fields.next_element()? } else { None };
        let rest = Self { version: None, game: None, start, moves, resignations };
        rest.replay(Head { version: Some(version), has_read_the_name: true })
    }

    /// Plays the moves again, and so checks them. Every record that loads comes through here.
    pub fn replay<E: Error>(self, head: Head) -> Result<Record<G>, E> {
        let version = exactly_once(head.version, self.version, "version")?;
        match (head.has_read_the_name, self.game.is_some()) {
            (true, true) => return Err(E::duplicate_field("game")),
            (false, false) => return Err(E::missing_field("game")),
            (true, false) | (false, true) => {}
        }
        let mut record = Self::begin(version, self.start)
            .map_err(|why| E::custom(format_args!("start: {why}")))?;
        if self.resignations.is_some() {
            version
                .admits(Version::THIRD)
                .map_err(|why| E::custom(format_args!("resignations: {why}")))?;
        } else if version >= Version::THIRD {
            return Err(E::missing_field("resignations"));
        }

        let mut moves = self.moves.0.into_iter();
        for ResignationForm { seat, after } in self.resignations.into_iter().flat_map(|all| all.0) {
            let due = after.saturating_sub(record.moves().len());
            Self::play_all(&mut record, moves.by_ref().take(due))?;
            if record.moves().len() != after || record.resign(seat).is_err() {
                return Err(E::custom(format_args!(
                    "seat {seat} cannot have resigned after {after} moves"
                )));
            }
        }
        Self::play_all(&mut record, moves)?;
        Ok(record)
    }

    fn play_all<E: Error>(
        record: &mut Record<G>,
        moves: impl Iterator<Item = G::SavedMove>,
    ) -> Result<(), E> {
        for choice in moves {
            if let Err(why) = record.play(choice.into()) {
                return Err(E::custom(format_args!("move {}: {why}", record.moves().len() + 1)));
            }
        }
        Ok(())
    }

    fn begin(version: Version, start: G::Start) -> Result<Record<G>, Refusal> {
        let start = G::load(start)?;
        version.admits(start.version())?;
        Ok(Record::new(start)?)
    }
}

pub(crate) fn required<T, E: Error>(field: Option<T>, name: &'static str) -> Result<T, E> {
    field.ok_or_else(|| E::missing_field(name))
}

/// The value of a field that could have come in either of two places.
pub(crate) fn exactly_once<T, E: Error>(
    earlier: Option<T>,
    later: Option<T>,
    name: &'static str,
) -> Result<T, E> {
    match (earlier, later) {
        (Some(_), Some(_)) => Err(E::duplicate_field(name)),
        (Some(value), None) | (None, Some(value)) => Ok(value),
        (None, None) => Err(E::missing_field(name)),
    }
}

/// Asks the format for a record's fields, and hands them to `visitor`.
pub(crate) fn read_record<'de, D: Deserializer<'de>, V: Visitor<'de>>(
    deserializer: D,
    visitor: V,
) -> Result<V::Value, D::Error> {
    const FIELDS: &[&str] = &["version", "game", "start", "moves", "resignations"];
    deserializer.deserialize_struct("Record", FIELDS, visitor).map_err(discreet)
}

pub(crate) fn load_record<'de, G: Saved, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Record<G>, D::Error> {
    read_record(deserializer, RecordVisitor(PhantomData))
}

struct RecordVisitor<G>(PhantomData<G>);

impl<'de, G: Saved> Visitor<'de> for RecordVisitor<G> {
    type Value = Record<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Record<G>, A::Error> {
        Rest::deserialize(MapAccessDeserializer::new(fields))?.replay(Head::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Record<G>, A::Error> {
        let version = required(fields.next_element()?, "version")?;
        required(fields.next_element::<Name<G>>()?, "game")?;
        Rest::in_order(version, fields)
    }
}

/// The name of the game, checked as soon as it is read.
struct Name<G>(PhantomData<G>);

impl<G: Saved> Name<G> {
    fn parse(name: &str) -> Result<Self, String> {
        if name == G::KIND {
            return Ok(Self(PhantomData));
        }
        Err(format!("the saved game is \"{}\", but \"{}\" was expected", excerpt(name), G::KIND))
    }
}

impl<'de, G: Saved> Deserialize<'de> for Name<G> {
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
