//! What can go wrong, named for what the caller was doing. Every game uses the same errors.

mod analysis;
mod play;
mod setup;

pub use analysis::AnalysisError;
pub use play::{PlayError, Restriction};
pub use setup::{Setting, SetupError};
