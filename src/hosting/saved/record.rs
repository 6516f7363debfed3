use alloc::format;
use alloc::string::String;
use core::marker::PhantomData;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::hosting::record::{MAX_MOVES, Record, Recordable};
use crate::hosting::saved::capped::Capped;
use crate::hosting::saved::form::Refusal;
use crate::hosting::saved::text::read_text;
use crate::hosting::saved::version::Version;
use crate::vocabulary::text::excerpt;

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

    fn save_record<S: Serializer>(record: &Record<Self>, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = record.moves().iter().map(|&choice| choice.into()).collect();
        let (game, start) = (Kind(PhantomData), record.start().save());
        Form::<Self> { version: record.start().version(), game, start, moves }.serialize(serializer)
    }

    fn load_record<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record<Self>, D::Error> {
        let Form::<Self> { version, start, moves, .. } = Form::deserialize(deserializer)?;
        let record = Self::load(start).and_then(|start| {
            version.admits(start.version())?;
            Ok(Record::new(start)?)
        });
        let mut record = record.map_err(|why| Error::custom(format_args!("start: {why}")))?;
        for (choice, number) in moves.0.into_iter().zip(1..) {
            let played = record.play(choice.into());
            played.map_err(|why| Error::custom(format_args!("move {number}: {why}")))?;
        }
        Ok(record)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "", rename = "Record", expecting = "a saved game")]
struct Form<G: Saved> {
    version: Version,
    game: Kind<G>,
    start: G::Start,
    moves: Capped<G::SavedMove, MAX_MOVES>,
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
        impl<$($generics)*> serde::Serialize for $crate::hosting::record::Record<$game> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::hosting::saved::record::Saved::save_record(self, serializer)
            }
        }

        impl<'de, $($generics)*> serde::Deserialize<'de> for $crate::hosting::record::Record<$game> {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::hosting::saved::record::Saved::load_record(deserializer)
            }
        }
    };
}
pub(crate) use saved_record;
