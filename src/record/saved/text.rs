//! Values that are saved as their text.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use serde::{Serialize, Serializer};

use super::through_name;
use crate::cards::Suit;
use crate::{Card, Player, Rank, Seed, parse_number};

/// Reads a string with a parser.
pub(crate) fn read_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    // Asked for a `str`, ciborium reads only what fits its buffer of 4,096 bytes.
    deserializer.deserialize_string(TextVisitor { expected, parse })
}

struct TextVisitor<T, E> {
    expected: &'static str,
    parse: fn(&str) -> Result<T, E>,
}

impl<T, E: Display> Visitor<'_> for TextVisitor<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<D: de::Error>(self, text: &str) -> Result<T, D> {
        (self.parse)(text).map_err(D::custom)
    }
}

/// Implements serde's traits through `Display` and `FromStr`.
macro_rules! through_text {
    ($type:ty, $expected:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::record::saved::read_text(deserializer, $expected, str::parse)
            }
        }
    };
}
pub(crate) use through_text;

through_text!(Card, "a card, such as \"10H\"");
through_text!(Rank, "a rank, such as \"K\"");
through_name!(Suit, "Suit": Clubs, Diamonds, Hearts, Spades);
through_name!(Player, "Player": First, Second);

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE: u64 = (1 << 53) - 1;

/// A `u64` written as a string.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct StringU64(pub u64);

impl Serialize for StringU64 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for StringU64 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| parse_number(text).map(Self).map_err(|why| why.to_string());
        NumberOrText { expected: "a whole number in a string", parse }.read(deserializer)
    }
}

impl From<u64> for StringU64 {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<StringU64> for u64 {
    fn from(wide: StringU64) -> Self {
        wide.0
    }
}

/// Reads a string, or where people may have written it, a number that cannot have been rounded.
///
/// The value may be a secret seed, so no refusal here quotes it, as serde's own would.
pub(crate) struct NumberOrText<T> {
    pub expected: &'static str,
    pub parse: fn(&str) -> Result<T, String>,
}

impl<T: From<u64>> NumberOrText<T> {
    pub fn read<'de, D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(self)
        } else {
            deserializer.deserialize_string(self)
        }
    }
}

impl<T: From<u64>> Visitor<'_> for NumberOrText<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).map_err(E::custom)
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<T, E> {
        match u64::try_from(number) {
            Ok(number @ ..=MAX_SAFE) => Ok(number.into()),
            _ => Err(E::custom(format_args!(
                "JavaScript may have rounded this number: write one past {MAX_SAFE} as a string"
            ))),
        }
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<T, E> {
        match number.try_into() {
            Ok(number) => self.visit_u128(number),
            Err(_) => Err(E::invalid_value(Unexpected::Other("a negative number"), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_u128(number.into())
    }

    /// TOML has only signed numbers.
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_i128(number.into())
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<T, E> {
        Err(E::invalid_type(Unexpected::Other("a floating-point number"), &self))
    }
}

/// The prefix keeps a format that guesses types, such as CSV, from taking the digits for a number.
impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = match self.to_u64() {
            Some(small) => small.to_string(),
            None => self.to_key().map(|byte| format!("{byte:02x}")).concat(),
        };
        serializer.serialize_str(&format!("seed:{digits}"))
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| text.parse::<Seed>().map_err(|why| why.to_string());
        NumberOrText { expected: "a seed in a string", parse }.read(deserializer)
    }
}
