//! Measures two bots against each other over a range of deals.

#[cfg(feature = "serde")]
pub(crate) mod saved;
pub(crate) mod tally;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
pub(crate) mod tournament;

pub use tally::{MergeError, Tally};
pub use tournament::{Tournament, TournamentError};
