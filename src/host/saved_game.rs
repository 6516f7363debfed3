//! Loads a record of whichever game it names.

use alloc::format;
use alloc::string::String;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AnyGame, with_record};
use crate::counting::{CustomGame, Group, Sum, VariantGame};
use crate::record::Record;
use crate::record::saved::{FIELDS, Saved, SavedMoves, Version, replay, required, rest_in_order};
use crate::twenty_one::{Match, TwentyOne};
use crate::vocabulary::excerpt;

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_record!(&self.0, record => record.serialize(serializer))
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Record", FIELDS, AnyVisitor)
    }
}

/// Gives `$body` with `$G` as the type of the game that is named.
macro_rules! by_kind {
    ($name:expr, $G:ident => $body:expr) => {
        by_kind!($name, $G => $body, for CustomGame, VariantGame, Group, Sum, TwentyOne, Match)
    };
    ($name:expr, $G:ident => $body:expr, for $($game:ty),*) => {
        match $name {
            $(name if name == <$game>::KIND => {
                type $G = $game;
                $body
            })*
            name => Err(unknown_game(&name, &[$(<$game>::KIND),*])),
        }
    };
}

fn unknown_game<E: Error>(name: &str, known: &[&str]) -> E {
    E::custom(format!("\"{}\" is not a kind of game: expected {}", excerpt(name), known.join(", ")))
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Game,
    Start,
    Moves,
}

/// What is left of a record once its game is known.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct Rest<G: Saved> {
    #[serde(default, deserialize_with = "present")]
    version: Option<Version>,
    start: G::Start,
    moves: SavedMoves<G>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Version>, D::Error> {
    Version::deserialize(deserializer).map(Some)
}

impl<G: Saved> Rest<G>
where
    Record<G>: Into<AnyGame>,
{
    fn load<E: Error>(self, version: Option<Version>) -> Result<AnyGame, E> {
        Ok(replay::<G, E>(required(version.or(self.version), 0)?, self.start, self.moves)?.into())
    }
}

/// A tool may have put the name of the game last. Serde then holds the rest until it comes.
#[derive(Deserialize)]
#[serde(tag = "game")]
enum NamedLate {
    #[serde(rename = "counting")]
    Counting(Rest<CustomGame>),
    #[serde(rename = "counting-variant")]
    Variant(Rest<VariantGame>),
    #[serde(rename = "counting-group")]
    Group(Rest<Group>),
    #[serde(rename = "counting-sum")]
    Sum(Rest<Sum>),
    #[serde(rename = "twenty-one")]
    TwentyOne(Rest<TwentyOne>),
    #[serde(rename = "twenty-one-match")]
    Match(Rest<Match>),
}

/// A map whose next key has already been read.
struct Resumed<A>(Option<&'static str>, A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Resumed<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.0.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.1.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.1.next_value_seed(seed)
    }
}

struct AnyVisitor;

impl<'de> Visitor<'de> for AnyVisitor {
    type Value = AnyGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<AnyGame, A::Error> {
        let version = required(fields.next_element()?, 0)?;
        let name: String = required(fields.next_element()?, 1)?;
        by_kind!(name, G => rest_in_order::<G, A>(version, fields).map(Into::into))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<AnyGame, A::Error> {
        let mut version = None;
        let early = loop {
            match required(fields.next_key()?, 1)? {
                Field::Version => version = Some(fields.next_value()?),
                Field::Game => {
                    let name: String = fields.next_value()?;
                    let rest = MapAccessDeserializer::new(fields);
                    return by_kind!(name, G => Rest::<G>::deserialize(rest)?.load(version));
                }
                early => break FIELDS[early as usize],
            }
        };
        match NamedLate::deserialize(MapAccessDeserializer::new(Resumed(Some(early), fields)))? {
            NamedLate::Counting(rest) => rest.load(version),
            NamedLate::Variant(rest) => rest.load(version),
            NamedLate::Group(rest) => rest.load(version),
            NamedLate::Sum(rest) => rest.load(version),
            NamedLate::TwentyOne(rest) => rest.load(version),
            NamedLate::Match(rest) => rest.load(version),
        }
    }
}
