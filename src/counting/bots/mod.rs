//! Computer players. They use the analysis and everything above it.

pub(crate) mod group_opponent;
pub(crate) mod level;
pub(crate) mod opponent;
pub(crate) mod sum_opponent;
pub(crate) mod variant_opponent;
