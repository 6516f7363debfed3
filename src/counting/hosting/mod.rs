//! Records and saved forms. They may use any layer.

pub(crate) mod recording;
#[cfg(feature = "serde")]
pub(crate) mod saved;
