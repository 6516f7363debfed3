//! Games in progress. They use the rules, and solve nothing.

pub(crate) mod custom;
pub(crate) mod fixed;
pub(crate) mod group;
pub(crate) mod position;
pub(crate) mod reach;
pub(crate) mod sum;
pub(crate) mod sum_move;
pub(crate) mod sum_moves;
pub(crate) mod usage;
pub(crate) mod variant;
pub(crate) mod variant_view;
pub(crate) mod view;
