//! Computer players. They use the analysis and everything above it.

mod choice;
mod group_opponent;
mod level;
mod opponent;

pub(crate) use choice::choose;
use choice::decide;
pub use group_opponent::GroupOpponent;
pub use level::Level;
pub use opponent::{Opponent, SumOpponent, VariantOpponent};
