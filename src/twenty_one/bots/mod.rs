//! Computer players. They use the analysis and everything above it.

pub(crate) mod adviser;
pub(crate) mod best_play;
pub(crate) mod expert;
#[rustfmt::skip]
pub(crate) mod expert_table;
pub(crate) mod random;
pub(crate) mod stand_at;
pub(crate) mod strategy_bot;
