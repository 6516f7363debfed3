//! Keeps, saves and runs games of either kind. This is the bottom layer, so it may use any other.

pub mod host;
pub mod record;
#[cfg(feature = "serde")]
pub(crate) mod saved;
pub mod tournament;
