//! Computer players. They use the analysis, the games and the rules.

mod adviser;
mod best_play;
mod expert;
#[rustfmt::skip]
mod expert_table;
mod simple;

pub use adviser::Adviser;
pub use best_play::BestPlay;
pub use expert::Expert;
pub use simple::{Random, StandAt};
