//! The version of the format, and forms to which a later version has added fields.
//!
//! A format that goes by name shows which fields are there. One that goes by position, such as
//! postcard, cannot tell an absent field from the start of the next value. So a form says near its
//! start which version it is, and its new fields come last.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeOwned, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{LoadError, NumberOrText};
use crate::record::FORMAT_VERSION;

/// A version that this release reads. It is written first, so that a newer file is refused for its
/// version and not for whatever is new in it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub(crate) struct Version(pub u64);

impl From<Version> for u64 {
    fn from(version: Version) -> Self {
        version.0
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        match number {
            1..=FORMAT_VERSION => Ok(Self(number)),
            0 => Err("there is no format version 0: the first is version 1".into()),
            newer => Err(format!(
                "format version {newer} is newer than this release of tally-games, \
                 which reads up to version {FORMAT_VERSION}"
            )),
        }
    }
}

/// The field `version` of a form that had no such field in versions 1 to 4.
///
/// A text format holds the number under that name. A binary format may have no names, so there the
/// tag is a sentinel. It stands where the old form's first field stood, with that field's type, and
/// with a value that the field never held.
#[derive(Clone, Copy, Default)]
pub(crate) enum VersionTag {
    #[default]
    Absent,
    /// The old first field was a string of digits, so the tag is "v6".
    Text,
    /// The old first field was a small `u32`, so the tag is `u32::MAX`. That means version 5 or 6,
    /// in which these forms are alike. A version that changes one must write two tags in a row.
    Number,
}

impl VersionTag {
    pub fn is_there(self) -> bool {
        !matches!(self, Self::Absent)
    }
}

impl Serialize for VersionTag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if serializer.is_human_readable() => serializer.serialize_u64(FORMAT_VERSION),
            Self::Text => serializer.serialize_str(&format!("v{FORMAT_VERSION}")),
            Self::Number | Self::Absent => serializer.serialize_u32(u32::MAX),
        }
    }
}

/// A format with names says what type each value has, so this takes any of the three ways.
impl<'de> Deserialize<'de> for VersionTag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| number_in_a_tag(text).ok_or("a version is a number".into());
        let number = deserializer.deserialize_any(NumberOrText { expected: "a version", parse })?;
        if number != u64::from(u32::MAX) {
            Version::try_from(number).map_err(Error::custom)?;
        }
        // Once it is loaded, all that matters is that it is there.
        Ok(Self::Number)
    }
}

fn number_in_a_tag(text: &str) -> Option<u64> {
    text.strip_prefix('v')?.parse().ok()
}

/// The next field, from a format that goes by position.
pub(crate) fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| Error::custom("the last fields are missing"))
}

/// Reads a form's tag if it has one, and then its first field, which is saved as a string. The
/// `bool` tells [`versioned`] whether there was a tag.
pub(crate) fn tag_then_text<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<(bool, VersionTag, T), A::Error> {
    let text: String = next_field(fields)?;
    let Some(number) = number_in_a_tag(&text) else {
        return Ok((false, VersionTag::Absent, T::deserialize(text.into_deserializer())?));
    };
    Version::try_from(number).map_err(Error::custom)?;
    Ok((true, VersionTag::Text, next_field(fields)?))
}

/// Like [`tag_then_text`], for a form whose first field is a `u32`.
pub(crate) fn tag_then_u32<'de, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<(bool, VersionTag, u32), A::Error> {
    match next_field(fields)? {
        u32::MAX => Ok((true, VersionTag::Number, next_field(fields)?)),
        first => Ok((false, VersionTag::Absent, first)),
    }
}

/// A field that is always written, but may be absent when it is read: because the save is old, or
/// because the field was read ahead. It needs `#[serde(default)]`. A plain
/// `Option` would not do, since some formats would write it as `Some`.
#[derive(PartialEq)]
pub(crate) struct MaybeAbsent<T>(pub Option<T>);

impl<T> MaybeAbsent<T> {
    pub fn new(value: T) -> Self {
        Self(Some(value))
    }

    pub fn required(self, name: &str) -> Result<T, LoadError> {
        self.0.ok_or_else(|| format!("missing field `{name}`").into())
    }
}

impl<T> Default for MaybeAbsent<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Serialize> Serialize for MaybeAbsent<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(value) => value.serialize(serializer),
            None => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for MaybeAbsent<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::new)
    }
}

/// A form whose first fields say whether its last ones are there. [`versioned`] implements it.
pub(crate) trait Versioned: DeserializeOwned {
    /// The name that it is written under.
    const NAME: &str;
    const EXPECTING: &str;
    /// The fields of the latest version.
    const FIELDS: &[&str];

    /// Reads it from a format that goes by position.
    fn by_position<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error>;

    /// Reads it from a format that goes by name.
    fn by_name<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Self::deserialize(MapAccessDeserializer::new(fields))
    }
}

/// Implements [`Versioned`] for a form, from its fields in the order in which they are written.
///
/// The two texts are the form's name and how an error describes it. The function after `from` reads
/// the `leading` fields, and returns `(is_new, leading fields…)`. Every version has the fields in
/// `always`. The fields in `if_new` are read if `is_new`, and otherwise take their defaults. A last
/// `fn by_name` replaces the trait's own.
macro_rules! versioned {
    (
        $form:ty, $name:literal, $expecting:literal,
        leading: [$($leading:ident),+] from $read_leading:expr,
        always: [$($always:ident),+ $(,)?],
        if_new: [$($if_new:ident),*],
        $($by_name:item)?
    ) => {
        impl $crate::record::saved::Versioned for $form {
            const NAME: &str = $name;
            const EXPECTING: &str = $expecting;
            const FIELDS: &[&str] =
                &[$(stringify!($leading),)+ $(stringify!($always),)+ $(stringify!($if_new)),*];

            fn by_position<'de, A: serde::de::SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error> {
                use $crate::record::saved::next_field;
                let (_is_new, $($leading),+) = $read_leading(fields)?;
                Ok(Self {
                    $($leading,)+
                    $($always: next_field(fields)?,)+
                    $($if_new: if _is_new { next_field(fields)? } else { Default::default() },)*
                })
            }

            $($by_name)?
        }
    };
}
pub(crate) use versioned;

/// A [`Versioned`] form, in any version and from any format.
pub(crate) struct AnyVersion<F>(pub F);

impl<'de, F: Versioned> Deserialize<'de> for AnyVersion<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = FormVisitor { is_text: deserializer.is_human_readable(), form: PhantomData };
        deserializer.deserialize_struct(F::NAME, F::FIELDS, visitor).map(Self)
    }
}

struct FormVisitor<F> {
    is_text: bool,
    form: PhantomData<F>,
}

impl<'de, F: Versioned> Visitor<'de> for FormVisitor<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(F::EXPECTING)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<F, A::Error> {
        F::by_name(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<F, A::Error> {
        // MessagePack can go by position and yet count as text, where a tag is a plain number. The
        // number of fields then tells the version.
        if self.is_text && fields.size_hint() == Some(F::FIELDS.len()) {
            return F::deserialize(SeqAccessDeserializer::new(fields));
        }
        F::by_position(&mut fields)
    }
}
