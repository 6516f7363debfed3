//! Loads a record without being told its type.
//!
//! The types of a record's `start` and `moves` depend on its field `game`, so that name must be
//! found first. A record can come in three ways:
//!
//! | the record | how it is read |
//! |---|---|
//! | `{"version": 5, "game": "counting", "start": …, "moves": …}`, as this crate writes it | [`FindTheName`] reads `version` and `game`, and notes them in a [`Head`]. `load_named` turns "counting" into the type `CustomGame`. That type's loader reads the remaining fields, which it is handed as [`ByName`]. |
//! | `[5, "counting", …, …]`, from a format that has no field names, such as postcard | The same, but the remaining fields are handed on as [`ByPosition`], to `Rest::by_position`. |
//! | `{"moves": …, "game": "counting", …}`, after a tool has shuffled the keys (sorting them puts `game` first) | `moves` cannot be read yet. So all the remaining fields go to `NamedLate`, which holds them in memory until it meets `game`.  |
//!
//! All three end in [`Rest::replay`], which plays the moves again and so checks them.

use alloc::string::String;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::counting::{CustomGame, Group, Sum, VariantGame};
use crate::excerpt;
use crate::host::{AnyGame, AnyRecord, forward};
use crate::record::Record;
use crate::record::saved::{
    Head, Peekable, Rest, SavedGame, Version, next_field, visit_record_fields,
};
use crate::table::Table;
use crate::twenty_one::{Match, TwentyOne};

/// What is left to read of a record once its game has been named. It is a trait because a closure
/// could not be generic over the type of the game.
trait Fields<'de> {
    type Error: Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, Self::Error>;
}

struct ByName<A> {
    head: Head,
    remaining: A,
}

impl<'de, A: MapAccess<'de>> Fields<'de> for ByName<A> {
    type Error = A::Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, A::Error> {
        self.head.rest_by_name(self.remaining)
    }
}

struct ByPosition<A> {
    version: Version,
    remaining: A,
}

impl<'de, A: SeqAccess<'de>> Fields<'de> for ByPosition<A> {
    type Error = A::Error;

    fn load<G: SavedGame>(self) -> Result<Record<G>, A::Error> {
        Rest::<G>::by_position(self.version, self.remaining)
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

/// A record whose game is named after its start or its moves. Serde holds those meanwhile.
#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
enum NamedLate {
    Counting(Rest<CustomGame>),
    CountingVariant(Rest<VariantGame>),
    CountingGroup(Rest<Group>),
    CountingSum(Rest<Sum>),
    TwentyOne(Rest<TwentyOne>),
    TwentyOneMatch(Rest<Match>),
    Table(Rest<Table>),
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
        // The head is used only once the name has been read, here or by `NamedLate`.
        let head = Head { version: fields.take("version")?, has_read_the_name: true };
        if let Some(name) = fields.take::<String>("game")? {
            return load_named(&name, ByName { head, remaining: fields });
        }
        match NamedLate::deserialize(MapAccessDeserializer::new(fields))? {
            NamedLate::Counting(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::CountingVariant(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::CountingGroup(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::CountingSum(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::TwentyOne(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::TwentyOneMatch(rest) => rest.replay(head).map(AnyGame::from),
            NamedLate::Table(rest) => rest.replay(head).map(AnyGame::from),
        }
    }
}
