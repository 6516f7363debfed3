//! Computer players. They use the analysis and everything above it.

pub(crate) mod level;
pub(crate) mod opponent;
