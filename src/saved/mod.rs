//! What the saved forms of both games share. The format is set out in `docs/saved-games.md`.
//!
//! Each type is saved through a plain *form*, and loaded by handing the form to the same checked
//! constructors that a program would call.

mod record;
mod scalars;
mod sequence;

pub(crate) use record::{Saved, saved_record};
pub(crate) use scalars::{Version, Wide};
pub(crate) use sequence::Capped;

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
                let load: fn($form) -> Result<Self, $crate::saved::Refusal> = $load;
                load(serde::Deserialize::deserialize(deserializer)?)
                    .map_err(|why| serde::de::Error::custom(format_args!("{}: {why}", $what)))
            }
        }
    };
}
pub(crate) use through_form;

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
                deserializer.deserialize_str($crate::saved::TextVisitor::new($expected, str::parse))
            }
        }
    };
}
pub(crate) use {scalars::TextVisitor, through_text};

/// Why a form was refused. It becomes the message of the deserializer's own error.
pub(crate) type Refusal = alloc::boxed::Box<dyn core::error::Error>;
