//! Computer players. They use the analysis and everything above it.

mod group_opponent;
mod level;
mod opponent;

pub use group_opponent::GroupOpponent;
pub use level::Level;
pub(crate) use opponent::choose;
pub use opponent::{Opponent, SumOpponent, VariantOpponent};
