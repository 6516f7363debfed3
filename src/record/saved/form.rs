//! Saves a type through a plain *form*, and loads it by handing the form to the same checked
//! constructors that a program would call.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Implements serde's traits through a form: `save: &Self -> Form` and
/// `load: $form -> Result<Self, impl Display>`. `$form` may take in more than is written, such as
/// earlier versions. A refusal is prefixed with `$what`.
macro_rules! through_form {
    ($type:ty, $form:ty, $what:literal, save: $save:expr, load: $load:expr $(,)?) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let save: fn(&Self) -> _ = $save;
                serde::Serialize::serialize(&save(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($form) -> Result<Self, $crate::record::saved::LoadError> = $load;
                let form = serde::Deserialize::deserialize(deserializer)
                    .map_err($crate::record::saved::redact)?;
                load(form).map_err(|why| serde::de::Error::custom(format_args!("{}: {why}", $what)))
            }
        }
    };
}
pub(crate) use through_form;

/// Implements serde's traits for an enum that is saved as the name of its variant. It writes what
/// a derive would, but its errors are [`redact`].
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

/// Writes a struct of the fields given, without a type having to be declared for it.
macro_rules! fields {
    ($serializer:expr, $name:literal { $($field:ident: $value:expr),+ $(,)? }) => {{
        let mut fields = $serializer.serialize_struct($name, [$(stringify!($field)),+].len())?;
        $(fields.serialize_field(stringify!($field), &$value)?;)+
        fields.end()
    }};
}
pub(crate) use fields;

/// Why a form was refused. It becomes the message of the deserializer's own error.
pub(crate) type LoadError = alloc::boxed::Box<dyn core::error::Error>;

/// A list that is refused as soon as it passes `LIMIT` items.
#[derive(PartialEq, serde::Serialize)]
#[serde(transparent)]
pub(crate) struct BoundedVec<T, const LIMIT: usize>(pub Vec<T>);

impl<T, const LIMIT: usize> FromIterator<T> for BoundedVec<T, LIMIT> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for BoundedVec<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for Items<T, LIMIT> {
    type Value = BoundedVec<T, LIMIT>;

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
        Ok(BoundedVec(items))
    }
}

/// An error is cut to this length, within which all of this crate's own fit.
const MAX_CHARS: usize = 2000;
/// No name of a field or variant is longer, nor the words between two names.
const MAX_QUOTED: usize = 40;

/// The same error, with nothing in quotes that could be part of a seed or a card.
///
/// A format quotes whatever it did not expect, which in a damaged save may be a secret key, or
/// megabytes of control characters. Every format phrases that differently, so one rule is applied
/// afterwards: quoted text becomes `…`, unless it looks like a field's name or ordinary words.
pub(crate) fn redact<E: Error>(error: E) -> E {
    let is_a_quote = |c| matches!(c, '"' | '\'' | '`');
    let message = error.to_string();
    let mut redacted = String::new();
    for piece in message.split_inclusive(is_a_quote) {
        let text = piece.trim_end_matches(is_a_quote);
        let is_between_quotes = !redacted.is_empty() && text != piece;
        if !is_between_quotes || is_plain_words(text) {
            redacted += piece;
        } else if !redacted.trim_end_matches(is_a_quote).ends_with('…') {
            redacted += "…";
            redacted += &piece[text.len()..];
        }
    }
    let redacted: String = redacted.chars().filter(|c| !c.is_control()).take(MAX_CHARS).collect();
    // An error that needs no redacting keeps its kind, such as "the input ended early".
    if redacted == message { error } else { E::custom(redacted) }
}

/// Cards have capitals, and a seed has digits, or else only the letters of hex.
fn is_plain_words(text: &str) -> bool {
    let could_be_hex = text.contains(char::is_alphabetic) && !text.contains(|c| c > 'f');
    text.len() <= MAX_QUOTED
        && text.chars().all(|c| matches!(c, 'a'..='z' | '_' | '-' | ',' | ' '))
        && !could_be_hex
}
