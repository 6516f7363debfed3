use alloc::format;
use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::hosting::saved::wide::{NumberOrText, Wide};
use crate::vocabulary::seed::Seed;
use crate::vocabulary::text::parse_number;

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
        NumberOrText { expected: "a seed in a string", parse }.read(deserializer)
    }
}

/// A refusal may end up in a log, so it gives the length of the text and none of its digits.
fn parse(text: &str) -> Result<Seed, String> {
    let seed =
        if text.len() == 64 { parse_key(text) } else { parse_number(text).ok().map(Seed::from) };
    seed.ok_or_else(|| {
        let bytes = text.len();
        format!(
            "this text of {bytes} bytes is not a seed: expected a whole number or 64 hex digits"
        )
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
