use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display};

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::hosting::saved::form::through_text;
use crate::vocabulary::cards::card::{Card, Rank};
use crate::vocabulary::seed::Seed;
use crate::vocabulary::text::{excerpt, parse_number};

through_text!(Card, "a card, such as \"10H\"");
through_text!(Rank, "a rank, such as \"K\"");

/// Reads a string with a parser, without copying it.
pub(crate) struct TextVisitor<T, E> {
    expected: &'static str,
    parse: fn(&str) -> Result<T, E>,
}

impl<T, E> TextVisitor<T, E> {
    pub fn new(expected: &'static str, parse: fn(&str) -> Result<T, E>) -> Self {
        Self { expected, parse }
    }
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

/// The format's version. It is written first, so that a newer file is refused for its version
/// and not for whatever is new in it.
#[derive(PartialEq)]
pub(crate) struct Version;

const VERSION: u64 = 1;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            VERSION => Ok(Self),
            0 => Err(de::Error::custom("there is no format version 0: the first is version 1")),
            newer => Err(de::Error::custom(format_args!(
                "format version {newer} is newer than this release of tally-games, \
                 which reads up to version {VERSION}"
            ))),
        }
    }
}

/// A `u64` written as a string, because JavaScript rounds large numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Wide(pub u64);

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE: u64 = (1 << 53) - 1;

impl Serialize for Wide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Wide {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        number_or_text(deserializer, TextVisitor::new("a whole number in a string", parse_number))
            .map(Self)
    }
}

impl From<u64> for Wide {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<Wide> for u64 {
    fn from(wide: Wide) -> Self {
        wide.0
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => Wide(small).serialize(serializer),
            None => serializer.serialize_str(&self.to_key().map(|b| format!("{b:02x}")).concat()),
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        number_or_text(deserializer, TextVisitor::new("a seed in a string", parse_seed))
    }
}

fn parse_seed(text: &str) -> Result<Seed, String> {
    let seed =
        if text.len() == 64 { parse_key(text) } else { parse_number(text).ok().map(Seed::from) };
    seed.ok_or_else(|| {
        format!("\"{}\" is not a seed: expected a whole number or 64 hex digits", excerpt(text))
    })
}

fn parse_key(text: &str) -> Option<Seed> {
    let mut key = [0; 32];
    let mut digits = text.chars().map(|digit| digit.to_digit(16));
    for byte in &mut key {
        *byte = (digits.next()?? * 16 + digits.next()??) as u8;
    }
    Some(key.into())
}

/// Reads a string, or where people may have written it, a number that cannot have been rounded.
fn number_or_text<'de, D: Deserializer<'de>, T: From<u64>, E: Display>(
    deserializer: D,
    text: TextVisitor<T, E>,
) -> Result<T, D::Error> {
    struct OrNumber<T, E>(TextVisitor<T, E>);

    impl<T: From<u64>, E: Display> Visitor<'_> for OrNumber<T, E> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.expecting(f)
        }

        fn visit_str<D: de::Error>(self, text: &str) -> Result<T, D> {
            self.0.visit_str(text)
        }

        fn visit_u64<D: de::Error>(self, number: u64) -> Result<T, D> {
            if number > MAX_SAFE {
                return Err(D::custom(format_args!(
                    "JavaScript may have rounded {number}: write a number past {MAX_SAFE} as a string"
                )));
            }
            Ok(number.into())
        }
    }

    if deserializer.is_human_readable() {
        deserializer.deserialize_any(OrNumber(text))
    } else {
        deserializer.deserialize_str(text)
    }
}
