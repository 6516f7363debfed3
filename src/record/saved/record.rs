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
use crate::record::{FORMAT_VERSION, MAX_MOVES, MAX_RESIGNATIONS, Record, Recordable};
use crate::{SetupError, excerpt};

/// How one kind of game appears in a saved record.
pub(crate) trait SavedGame: Recordable {
    const KIND: &str;
    type Start: Serialize + DeserializeOwned;
    type SavedMove: Serialize + DeserializeOwned + From<Self::Move> + Into<Self::Move>;
    /// A move as versions 1 to 4 wrote it.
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

type Resignations = BoundedVec<ResignationForm, MAX_RESIGNATIONS>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Resignation", expecting = "a resignation")]
struct ResignationForm {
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

/// The fields that were read before the types of the others were known.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub version: Option<Version>,
    /// Whether the field `game` has been read.
    pub has_read_the_name: bool,
}

/// The first version in which a record has `resignations`.
const RESIGNING: u64 = 3;

impl Head {
    /// Reads the remaining fields from a format that goes by name.
    pub fn rest_by_name<'de, G: SavedGame, A: MapAccess<'de>>(
        self,
        fields: A,
    ) -> Result<Record<G>, A::Error> {
        let fields = MapAccessDeserializer::new(fields);
        match self.version {
            Some(Version(..=4)) => Rest::<G, G::EarlierMove>::deserialize(fields)?.replay(self),
            Some(_) | None => Rest::<G>::deserialize(fields)?.replay(self),
        }
    }
}

/// Whichever fields the [`Head`] has not read.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "M: DeserializeOwned")]
pub(crate) struct Rest<G: SavedGame, M = <G as SavedGame>::SavedMove> {
    #[serde(default)]
    version: MaybeAbsent<Version>,
    #[serde(default)]
    game: MaybeAbsent<Name<G>>,
    start: G::Start,
    moves: BoundedVec<M, MAX_MOVES>,
    #[serde(default)]
    resignations: MaybeAbsent<Resignations>,
}

impl<G: SavedGame, M: DeserializeOwned + Into<G::Move>> Rest<G, M> {
    /// Reads what follows the name of the game from a format that goes by position.
    pub fn by_position<'de, A: SeqAccess<'de>>(
        version: Version,
        mut fields: A,
    ) -> Result<Record<G>, A::Error> {
        let rest = Self {
            version: MaybeAbsent::new(version),
            game: MaybeAbsent::new(Name(PhantomData)),
            start: G::start_by_position(version, &mut fields)?,
            moves: next_field(&mut fields)?,
            resignations: if version.0 >= RESIGNING {
                next_field(&mut fields)?
            } else {
                MaybeAbsent(None)
            },
        };
        rest.replay(Head { version: None, has_read_the_name: false })
    }

    /// Plays the moves again, and so checks them. Every record that loads comes through here.
    pub fn replay<E: Error>(self, head: Head) -> Result<Record<G>, E> {
        let Version(version) = match (head.version, self.version.0) {
            (Some(_), Some(_)) => return Err(E::duplicate_field("version")),
            (None, None) => return Err(E::missing_field("version")),
            (Some(version), None) | (None, Some(version)) => version,
        };
        match (head.has_read_the_name, self.game.0.is_some()) {
            (true, true) => return Err(E::duplicate_field("game")),
            (false, false) => return Err(E::missing_field("game")),
            (true, false) | (false, true) => {}
        }
        let mut record =
            Self::begin(self.start).map_err(|why| E::custom(format_args!("start: {why}")))?;
        let resignations = match self.resignations.0 {
            Some(BoundedVec(resignations)) => resignations,
            None if version < RESIGNING => Vec::new(),
            None => return Err(E::missing_field("resignations")),
        };

        let mut moves = self.moves.0.into_iter();
        for ResignationForm { seat, after } in resignations {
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

    fn play_all<E: Error>(record: &mut Record<G>, moves: impl Iterator<Item = M>) -> Result<(), E> {
        for choice in moves {
            if let Err(why) = record.play(choice.into()) {
                return Err(E::custom(format_args!("move {}: {why}", record.moves().len() + 1)));
            }
        }
        Ok(())
    }

    fn begin(start: G::Start) -> Result<Record<G>, LoadError> {
        let start = G::load_start(start).map_err(|why| match why.downcast_ref() {
            // These name a card, which is one of those to come.
            Some(SetupError::Repeated { .. }) => "a card is given more often than it exists".into(),
            Some(SetupError::NotInPack { .. }) => "a card is not in the pack of these rules".into(),
            _ => why,
        })?;
        Ok(Record::new(start)?)
    }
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
        Head { version: fields.take("version")?, has_read_the_name: false }.rest_by_name(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Record<G>, A::Error> {
        let version = next_field(&mut fields)?;
        let _: Name<G> = next_field(&mut fields)?;
        Rest::<G>::by_position(version, fields)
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
