//! Enums that survive serde's own buffering, and a map that can be looked into before it is read.
//!
//! Serde buffers whatever is inside `#[serde(flatten)]` or a tagged enum. Its buffer cannot hold
//! the tag that YAML writes for a variant with a value, such as `!stake '10'`.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{EnumAccessDeserializer, MapAccessDeserializer};
use serde::de::{DeserializeSeed, EnumAccess, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An enum that is written as `"name"` or as `{"name": value}` in every text format.
///
/// It cannot read the enums that versions 1 to 4 wrote in RON, which tells a variant's name only to
/// a reader that asks for an enum. So a loader first [peeks](Peekable) at the version.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MapEnum<T>(pub T);

pub(crate) trait Variants: Serialize {
    /// The name of this variant, if it has no value.
    fn bare_name(&self) -> Option<&'static str>;
}

impl<T: Variants> Serialize for MapEnum<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct OneEntry<T> {
            #[serde(flatten)]
            variant: T,
        }
        match self.0.bare_name() {
            _ if !serializer.is_human_readable() => self.0.serialize(serializer),
            Some(name) => serializer.serialize_str(name),
            None => OneEntry { variant: &self.0 }.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for MapEnum<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(PlainVisitor(PhantomData)).map(Self)
        } else {
            T::deserialize(deserializer).map(Self)
        }
    }
}

struct PlainVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for PlainVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name, or a map with one entry")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        T::deserialize(name.into_deserializer())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entry: A) -> Result<T, A::Error> {
        // The key is a string, which RON would not hand over as the name of a variant.
        let name = entry.next_key()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        T::deserialize(MapAccessDeserializer::new(Peekable { next: Some(name), rest: entry }))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<T, A::Error> {
        T::deserialize(EnumAccessDeserializer::new(tagged))
    }
}

/// The fields of a struct, of which the next can be looked at and left in place.
pub(crate) struct Peekable<A> {
    next: Option<String>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> Peekable<A> {
    pub fn new(fields: A) -> Self {
        Self { next: None, rest: fields }
    }

    /// Whether this field is next. It is one that the struct needs, so the end is an error.
    pub fn is_at(&mut self, name: &'static str) -> Result<bool, A::Error> {
        // RON reads a field's name only as an identifier.
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Key {
            Any(String),
        }
        if self.next.is_none() {
            let Key::Any(key) = self.rest.next_key()?.ok_or_else(|| Error::missing_field(name))?;
            self.next = Some(key);
        }
        Ok(self.next.as_deref() == Some(name))
    }

    /// Reads this field if it is next.
    pub fn take<T: Deserialize<'de>>(&mut self, name: &'static str) -> Result<Option<T>, A::Error> {
        if !self.is_at(name)? {
            return Ok(None);
        }
        self.next = None;
        self.rest.next_value().map(Some)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Peekable<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.next.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}
