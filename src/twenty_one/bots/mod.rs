//! Computer players. They use the analysis and everything above it.

mod adviser;
mod best_play;
mod expert;
#[rustfmt::skip]
mod expert_table;
mod simple;

pub use adviser::Adviser;
pub use best_play::BestPlay;
pub use expert::Expert;
pub(crate) use expert_table::ROWS;
pub use simple::{Random, StandAt};
