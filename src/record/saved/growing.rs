//! Forms to which a later version has added fields.
//!
//! A format that goes by name shows which fields are there. One that goes by position, such as
//! postcard, cannot tell an absent field from the start of the next value. So the form must say in
//! an early field which version it is, and be read one field at a time.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::required;

/// A form whose earlier fields say which later ones follow. Its derived `Deserialize` serves the
/// formats that go by name.
pub(crate) trait Growing: DeserializeOwned {
    /// The name that it is written under.
    const NAME: &str;
    const EXPECTING: &str;
    /// The fields of the latest version.
    const FIELDS: &[&str];

    /// Reads it from a format that goes by position.
    fn in_order<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error>;
}

/// The next field, from a format that goes by position.
pub(crate) fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    required(fields.next_element()?, name)
}

/// A [`Growing`] form, which loads from both sorts of format.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct AnyVersion<F>(pub F);

impl<'de, F: Growing> Deserialize<'de> for AnyVersion<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(F::NAME, F::FIELDS, FormVisitor(PhantomData)).map(Self)
    }
}

struct FormVisitor<F>(PhantomData<F>);

impl<'de, F: Growing> Visitor<'de> for FormVisitor<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(F::EXPECTING)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<F, A::Error> {
        F::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<F, A::Error> {
        F::in_order(&mut fields)
    }
}

/// Writes a field that is there as itself, since some formats would mark it as `Some`.
pub(crate) fn bare<T: Serialize, S: Serializer>(
    field: &Option<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match field {
        Some(value) => value.serialize(serializer),
        None => serializer.serialize_none(),
    }
}

/// Reads a field that may be absent, but may not be `null`.
pub(crate) fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}
