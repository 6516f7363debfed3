//! Values that are saved as their text.

use core::fmt::{self, Display};

use serde::de::{self, Deserializer, Visitor};

use crate::vocabulary::cards::card::{Card, Rank};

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
                $crate::hosting::saved::text::read_text(deserializer, $expected, str::parse)
            }
        }
    };
}
pub(crate) use through_text;

through_text!(Card, "a card, such as \"10H\"");
through_text!(Rank, "a rank, such as \"K\"");
