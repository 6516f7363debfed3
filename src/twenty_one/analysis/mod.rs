//! Exact odds, best responses and equilibria.
//!
//! `holdings` and `tree` list the decisions, `wins` and `payoffs` count how games end, and `per_move`
//! carries weights forward and values back. Everything public is built from those.

pub(crate) mod advice;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
pub(crate) mod analysis;
pub(crate) mod belief;
pub(crate) mod decision;
pub(crate) mod error;
pub(crate) mod fraction;
pub(crate) mod holdings;
pub(crate) mod payoffs;
pub(crate) mod per_move;
pub(crate) mod solver;
pub(crate) mod strategy;
pub(crate) mod survey;
pub(crate) mod table;
pub(crate) mod tree;
pub(crate) mod wins;
