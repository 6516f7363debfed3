//! The open table.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod analysis;
mod casino;
mod every_deal;
mod every_split;
mod play;
mod properties;
mod refusals;
mod solved_reference;
