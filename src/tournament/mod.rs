//! Measures two bots against each other over a range of deals.

mod referee;
#[cfg(feature = "serde")]
mod saved;
mod tally;

pub use referee::{Tournament, TournamentError};
pub use tally::{MergeError, Tally};
