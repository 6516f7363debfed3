//! The fields of a record that come before the name of its game.
//!
//! They cannot be read until their types are known, so serde holds them in a buffer. That buffer
//! has no limit, and refuses an enum, which is how YAML gives `!stake 10`. [`Early`] stands
//! between it and the format, to count what goes in and to turn an enum into a map of one entry.

use alloc::string::String;
use core::cell::Cell;
use core::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IntoDeserializer, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::too_long;
use crate::record::MAX_MOVES;

/// The largest record is a sum of a million heaps, with a million moves of five values each.
const MAX_VALUES: usize = 6 * MAX_MOVES + 1000;

/// Wraps one of serde's readers or visitors, and wraps in turn each one that it hands on.
pub(crate) struct Early<'a, T> {
    inner: T,
    /// How many values the whole record has had so far.
    values: &'a Cell<usize>,
}

impl<'a, T> Early<'a, T> {
    pub fn new(inner: T, values: &'a Cell<usize>) -> Self {
        Self { inner, values }
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Early<'_, D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > MAX_VALUES {
            return Err(Error::custom(format_args!(
                "the saved game is too large: the limit is {MAX_VALUES} values"
            )));
        }
        self.inner.deserialize_any(Early::new(visitor, self.values))
    }

    // The buffer asks only for `deserialize_any`.
    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Early<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(Early::new(deserializer, self.values))
    }
}

macro_rules! pass_on {
    ($($method:ident($($value:ident: $type:ty)?)),* $(,)?) => {$(
        fn $method<E: Error>(self, $($value: $type)?) -> Result<V::Value, E> {
            self.inner.$method($($value)?)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Early<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    pass_on! {
        visit_bool(value: bool), visit_i64(value: i64), visit_u64(value: u64), visit_f64(value: f64),
        visit_str(value: &str), visit_borrowed_str(value: &'de str), visit_bytes(value: &[u8]),
        visit_none(), visit_unit(),
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(Early::new(value, self.values))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_newtype_struct(Early::new(value, self.values))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(List { items: Early::new(items, self.values), asked: 0 })
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Early::new(entries, self.values))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<V::Value, A::Error> {
        let (tag, value) = tagged.variant()?;
        self.visit_map(Resumed::new(tag, OnlyValue(Some(value))))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Early<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        self.inner.next_key_seed(Early::new(seed, self.values))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(Early::new(seed, self.values))
    }
}

/// A list that is refused once it is longer than any in a record.
struct List<'a, A> {
    items: Early<'a, A>,
    /// How often an item has been asked for. The time that finds the end counts too.
    asked: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for List<'_, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        if self.asked > MAX_MOVES {
            return Err(too_long(MAX_MOVES));
        }
        self.asked += 1;
        self.items.inner.next_element_seed(Early::new(seed, self.items.values))
    }
}

/// A map whose next key has already been read.
pub(crate) struct Resumed<A> {
    key: Option<String>,
    rest: A,
}

impl<A> Resumed<A> {
    pub fn new(key: String, rest: A) -> Self {
        Self { key: Some(key), rest }
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Resumed<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.key.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}

/// What is left of an enum once its tag has been read as a key.
struct OnlyValue<A>(Option<A>);

impl<'de, A: VariantAccess<'de>> MapAccess<'de> for OnlyValue<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        _: K,
    ) -> Result<Option<K::Value>, A::Error> {
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.0.take() {
            Some(value) => value.newtype_variant_seed(seed),
            None => Err(Error::custom("a tag has only one value")),
        }
    }
}
