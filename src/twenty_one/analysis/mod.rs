//! Exact odds, best responses and equilibria.
//!
//! `holdings` and `tree` list the decisions, `wins` and `payoffs` count how games end, and `plan`
//! carries weights forward and values back. Everything public is built from those.

mod advice;
mod belief;
mod decisions;
mod error;
mod exact;
mod holdings;
mod measure;
mod payoffs;
mod plan;
#[cfg(feature = "serde")]
mod saved;
mod solver;
mod survey;
mod table;
mod tree;
mod wins;

pub use advice::Advice;
pub use decisions::Decision;
pub use error::{AdviceError, ExactError, SizeError, StrategyError};
pub use exact::Fraction;
pub use measure::Analysis;
pub use solver::{Bracket, Solver};
pub use table::StrategyTable;
