//! Who wins, and how. It uses the rules and the games.

mod closed_form;
mod grundy;
mod outcomes;
mod period;
mod review;
mod sieve;
mod solution;
mod solver;
mod sum_solution;
mod value_search;
mod variant;

pub use grundy::GrundyValues;
pub(crate) use grundy::Source;
pub(crate) use outcomes::Outcomes;
pub use period::Period;
pub(crate) use period::{Cycle, Sequence, tabulate};
pub use review::{Review, ReviewError, Slip};
pub(crate) use sieve::Sieve;
pub use solution::{Solution, WinningPositions};
pub use solver::Solver;
pub use sum_solution::{SumSlip, SumSolution};
pub(crate) use value_search::ValueSearch;
pub use variant::{VariantReviewError, VariantSolution};
