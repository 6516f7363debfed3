//! The open table.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod analysis;
mod every_deal;
mod play;
mod properties;
mod refusals;
mod solved_reference;
