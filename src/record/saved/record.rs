//! The saved form of a [`Record`], and the one loader that reads it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BoundedVec, LoadError, MaybeAbsent, Peekable, Version, next_field, read_text, redact};
use crate::SetupError;
use crate::record::{FORMAT_VERSION, MAX_MOVES, MAX_RESIGNATIONS, Record, Recordable};
use crate::text::excerpt;

/// How one kind of game appears in a saved record.
pub(crate) trait SavedGame: Recordable {
    const KIND: &str;
    type Start: Serialize + DeserializeOwned;
    type SavedMove: Serialize + DeserializeOwned + From<Self::Move> + Into<Self::Move>;
    /// A move as versions 1 to 4 wrote it. Only RON needs this, for its own way of writing an enum.
    /// In every other format `SavedMove` reads those moves too.
    type EarlierMove: DeserializeOwned + Into<Self::Move>;

    fn save_start(&self) -> Self::Start;
    fn load_start(start: Self::Start) -> Result<Self, LoadError>;

    /// Reads the start from a format that goes by position.
    fn start_by_position<'de, A: SeqAccess<'de>>(
        _: Version,
        fields: &mut A,
    ) -> Result<Self::Start, A::Error> {
        next_field(fields)
    }
}

/// A record as it is written.
#[derive(Serialize)]
#[serde(bound = "", rename = "Record")]
struct Form<G: SavedGame> {
    version: Version,
    game: &'static str,
    start: G::Start,
    moves: BoundedVec<G::SavedMove, MAX_MOVES>,
    resignations: Resignations,
}

pub(crate) type Resignations = BoundedVec<ResignationForm, MAX_RESIGNATIONS>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Resignation", expecting = "a resignation")]
pub(crate) struct ResignationForm {
    seat: u32,
    /// How many moves came before it.
    after: usize,
}

pub(crate) fn save_record<G: SavedGame, S: Serializer>(
    record: &Record<G>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let resignations =
        record.resignations.iter().map(|it| ResignationForm { seat: it.seat, after: it.after });
    let form = Form::<G> {
        version: Version(FORMAT_VERSION),
        game: G::KIND,
        start: record.start().save_start(),
        moves: record.moves().iter().map(|&choice| choice.into()).collect(),
        resignations: resignations.collect(),
    };
    form.serialize(serializer)
}

/// The fields that a loader has read ahead, to learn the types of the others.
#[derive(Clone, Copy)]
pub(crate) struct ReadAhead {
    pub version: Option<Version>,
    pub has_game: bool,
}

impl ReadAhead {
    /// Reads the remaining fields from a format that goes by name.
    pub fn rest_by_name<'de, G: SavedGame, A: MapAccess<'de>>(
        self,
        fields: A,
    ) -> Result<Record<G>, A::Error> {
        let fields = MapAccessDeserializer::new(fields);
        match self.version {
            Some(Version(..=4)) => self.finish(Rest::<G, G::EarlierMove>::deserialize(fields)?),
            Some(_) | None => self.finish(Rest::<G, G::SavedMove>::deserialize(fields)?),
        }
    }

    fn finish<G: SavedGame, M: Into<G::Move>, E: Error>(
        self,
        rest: Rest<G, M>,
    ) -> Result<Record<G>, E> {
        let version = given_once("version", self.version, rest.version.0)?;
        given_once("game", self.has_game.then_some(Name(PhantomData)), rest.game.0)?;
        replay(version, rest.start, rest.moves.0, rest.resignations.0)
    }
}

/// A field that was either read ahead, or found among the rest.
pub(crate) fn given_once<T, E: Error>(
    name: &'static str,
    ahead: Option<T>,
    later: Option<T>,
) -> Result<T, E> {
    match (ahead, later) {
        (Some(_), Some(_)) => Err(E::duplicate_field(name)),
        (None, None) => Err(E::missing_field(name)),
        (Some(value), None) | (None, Some(value)) => Ok(value),
    }
}

/// A record's fields, less any that were [read ahead](ReadAhead).
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "M: DeserializeOwned")]
struct Rest<G: SavedGame, M> {
    #[serde(default)]
    version: MaybeAbsent<Version>,
    #[serde(default)]
    game: MaybeAbsent<Name<G>>,
    start: G::Start,
    moves: BoundedVec<M, MAX_MOVES>,
    #[serde(default)]
    resignations: MaybeAbsent<Resignations>,
}

const FIRST_VERSION_WITH_RESIGNATIONS: u64 = 3;

/// Reads what follows the name of the game from a format that goes by position.
pub(crate) fn rest_by_position<'de, G: SavedGame, A: SeqAccess<'de>>(
    version: Version,
    mut fields: A,
) -> Result<Record<G>, A::Error> {
    let start = G::start_by_position(version, &mut fields)?;
    let moves: BoundedVec<G::SavedMove, MAX_MOVES> = next_field(&mut fields)?;
    let has_resignations = version.0 >= FIRST_VERSION_WITH_RESIGNATIONS;
    let resignations = if has_resignations { Some(next_field(&mut fields)?) } else { None };
    replay(version, start, moves.0, resignations)
}

/// Plays the moves again, and so checks them. Every record that loads comes through here.
pub(crate) fn replay<G: SavedGame, E: Error>(
    version: Version,
    start: G::Start,
    moves: Vec<impl Into<G::Move>>,
    resignations: Option<Resignations>,
) -> Result<Record<G>, E> {
    let mut record = begin(start).map_err(|why| E::custom(format_args!("start: {why}")))?;
    let resignations = match resignations {
        Some(BoundedVec(resignations)) => resignations,
        None if version.0 < FIRST_VERSION_WITH_RESIGNATIONS => Vec::new(),
        None => return Err(E::missing_field("resignations")),
    };

    let mut moves = moves.into_iter().map(Into::into);
    for ResignationForm { seat, after } in resignations {
        let due = after.saturating_sub(record.moves().len());
        play_all(&mut record, moves.by_ref().take(due))?;
        if record.moves().len() != after || record.resign(seat).is_err() {
            let why = format!("seat {seat} cannot have resigned after {after} moves");
            return Err(E::custom(why));
        }
    }
    play_all(&mut record, moves)?;
    Ok(record)
}

fn play_all<G: Recordable, E: Error>(
    record: &mut Record<G>,
    moves: impl Iterator<Item = G::Move>,
) -> Result<(), E> {
    for choice in moves {
        if let Err(why) = record.play(choice) {
            return Err(E::custom(format_args!("move {}: {why}", record.moves().len() + 1)));
        }
    }
    Ok(())
}

fn begin<G: SavedGame>(start: G::Start) -> Result<Record<G>, LoadError> {
    let start = G::load_start(start).map_err(|why| match why.downcast_ref() {
        // The messages of these two would reveal a card that is yet to be dealt.
        Some(SetupError::Repeated { .. }) => "a card is given more often than it exists".into(),
        Some(SetupError::NotInPack { .. }) => "a card is not in the pack of these rules".into(),
        _ => why,
    })?;
    Ok(Record::new(start)?)
}

/// Asks the format for a record's fields, and hands them to `visitor`.
pub(crate) fn visit_record_fields<'de, D: Deserializer<'de>, V: Visitor<'de>>(
    deserializer: D,
    visitor: V,
) -> Result<V::Value, D::Error> {
    const FIELDS: &[&str] = &["version", "game", "start", "moves", "resignations"];
    deserializer.deserialize_struct("Record", FIELDS, visitor).map_err(redact)
}

pub(crate) fn load_record<'de, G: SavedGame, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Record<G>, D::Error> {
    visit_record_fields(deserializer, RecordVisitor(PhantomData))
}

struct RecordVisitor<G>(PhantomData<G>);

impl<'de, G: SavedGame> Visitor<'de> for RecordVisitor<G> {
    type Value = Record<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Record<G>, A::Error> {
        let mut fields = Peekable::new(fields);
        ReadAhead { version: fields.take("version")?, has_game: false }.rest_by_name(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Record<G>, A::Error> {
        let version = next_field(&mut fields)?;
        let _: Name<G> = next_field(&mut fields)?;
        rest_by_position(version, fields)
    }
}

/// The name of the game, checked as soon as it is read.
struct Name<G>(PhantomData<G>);

impl<G: SavedGame> Name<G> {
    fn parse(name: &str) -> Result<Self, String> {
        if name == G::KIND {
            return Ok(Self(PhantomData));
        }
        Err(format!("the saved game is \"{}\", but \"{}\" was expected", excerpt(name), G::KIND))
    }
}

impl<'de, G: SavedGame> Deserialize<'de> for Name<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, "the name of a game", Self::parse)
    }
}

/// Implements serde's traits for a game's record. A blanket implementation would make [`SavedGame`]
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
