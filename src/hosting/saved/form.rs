//! Saves a type through a plain *form*, and loads it by handing the form to the same checked
//! constructors that a program would call.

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
                let load: fn($form) -> Result<Self, $crate::hosting::saved::form::Refusal> = $load;
                load(serde::Deserialize::deserialize(deserializer)?)
                    .map_err(|why| serde::de::Error::custom(format_args!("{}: {why}", $what)))
            }
        }
    };
}
pub(crate) use through_form;

/// Why a form was refused. It becomes the message of the deserializer's own error.
pub(crate) type Refusal = alloc::boxed::Box<dyn core::error::Error>;
