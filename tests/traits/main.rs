//! What every game shares: the traits, records, tournaments, dice and text.

#[path = "../common/mod.rs"]
mod common;

mod conformance;
mod dice;
mod kuhn;
mod records;
mod text;
mod tournaments;
