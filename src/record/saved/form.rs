//! Saves a type through a plain *form*, and loads it by handing the form to the same checked
//! constructors that a program would call.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, Error, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use crate::vocabulary::excerpt;

/// Implements serde's traits through a form: `save: &Self -> Form` and
/// `load: Form -> Result<Self, impl Display>`. A refusal is prefixed with `$what`.
macro_rules! through_form {
    ($type:ty, $form:ty, $what:literal, save: $save:expr, load: $load:expr $(,)?) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let save: fn(&Self) -> $form = $save;
                serde::Serialize::serialize(&save(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($form) -> Result<Self, $crate::record::saved::Refusal> = $load;
                let form = serde::Deserialize::deserialize(deserializer)
                    .map_err($crate::record::saved::discreet)?;
                load(form).map_err(|why| serde::de::Error::custom(format_args!("{}: {why}", $what)))
            }
        }
    };
}
pub(crate) use through_form;

/// Implements serde's traits for an enum that is saved as the name of its variant. It writes what
/// a derive would, but its errors are [`discreet`].
///
/// Some formats write a variant's place and not its name, so a new variant goes last.
macro_rules! through_name {
    ($type:ident, $name:literal: $($variant:ident),+) => {
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename = $name, rename_all = "snake_case")]
            enum Name {
                $($variant),+
            }

            $crate::record::saved::through_form!(
                $type, Name, $name,
                save: |value| match value { $($type::$variant => Name::$variant),+ },
                load: |name| Ok(match name { $(Name::$variant => $type::$variant),+ }),
            );
        };
    };
}
pub(crate) use through_name;

/// Why a form was refused. It becomes the message of the deserializer's own error.
pub(crate) type Refusal = alloc::boxed::Box<dyn core::error::Error>;

/// The format's version. It is written first, so that a newer file is refused for its version
/// and not for whatever is new in it.
///
/// Each value is written in the earliest version that can express it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(u64);

const LATEST: u64 = 4;

impl Version {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const THIRD: Self = Self(3);
    pub const FOURTH: Self = Self(4);

    /// The version with this number, if this release reads it.
    pub fn numbered(number: u64) -> Result<Self, Refusal> {
        match number {
            1..=LATEST => Ok(Self(number)),
            0 => Err("there is no format version 0: the first is version 1".into()),
            newer => Err(format!(
                "format version {newer} is newer than this release of tally-games, \
                 which reads up to version {LATEST}"
            )
            .into()),
        }
    }

    /// Refuses a file that holds more than its version can.
    pub fn admits(self, needed: Self) -> Result<(), Refusal> {
        if self >= needed {
            return Ok(());
        }
        Err(format!("this needs format version {}, not {}", needed.0, self.0).into())
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::numbered(u64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A list that is refused as soon as it passes `LIMIT` items.
#[derive(PartialEq, serde::Serialize)]
#[serde(transparent)]
pub(crate) struct Capped<T, const LIMIT: usize>(pub Vec<T>);

impl<T, const LIMIT: usize> FromIterator<T> for Capped<T, LIMIT> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Capped<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for Items<T, LIMIT> {
    type Value = Capped<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {LIMIT} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == LIMIT {
                return Err(de::Error::custom(format_args!(
                    "the list is too long: the limit is {LIMIT} items"
                )));
            }
            items.push(item);
        }
        Ok(Capped(items))
    }
}

// Keeps what was being loaded out of the error that refuses it.
//
// Serde quotes whatever it did not expect, whole. That may be a secret key, as when a record was
// encoded twice, or megabytes of control characters. A format builds such an error without asking
// this crate, so the message can only be mended afterwards.

/// No message of this crate's own is longer.
const MAX_CHARS: usize = 2000;
/// How much is kept from each end of a longer one.
const CHARS_KEPT: usize = 200;

/// The same error, quoting no string and only the start of an unknown name.
pub(crate) fn discreet<E: Error>(error: E) -> E {
    let message = error.to_string();
    let mended = cut_unknown_name(&message).or_else(|| drop_string(&message));
    let mended = cut_middle(mended.unwrap_or_else(|| message.clone()));
    // An error that needs no mending keeps its kind, such as "the input ended early".
    if mended == message { error } else { E::custom(mended) }
}

/// Mends serde's "unknown variant `NAME`, expected …" and "unknown field `NAME`, expected …".
fn cut_unknown_name(message: &str) -> Option<String> {
    let (before, rest) = message.split_once('`')?;
    if !before.ends_with("unknown variant ") && !before.ends_with("unknown field ") {
        return None;
    }
    let (name, expected) = rest.rsplit_once("`, expected")?;
    Some(format!("{before}`{}`, expected{expected}", excerpt(name)))
}

/// Mends serde's `invalid type: string "TEXT", expected …`.
fn drop_string(message: &str) -> Option<String> {
    let (before, rest) = message.split_once(": string \"")?;
    let (_, expected) = rest.rsplit_once("\", expected")?;
    Some(format!("{before}: a string, expected{expected}"))
}

/// Bounds a message that a format has worded in its own way.
fn cut_middle(message: String) -> String {
    let len = message.chars().count();
    if len <= MAX_CHARS {
        return message;
    }
    let start: String = message.chars().take(CHARS_KEPT).collect();
    let end: String = message.chars().skip(len - CHARS_KEPT).collect();
    format!("{start} … {end}")
}
