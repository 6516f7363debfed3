//! Who wins, and how. It uses the rules and the games.
//!
//! | job | files |
//! |---|---|
//! | the public entry, with its budget | `solver` |
//! | a range of steps | `closed_form` |
//! | a list of steps: tables, made until they repeat | `outcomes`, `grundy`, `grundy_search`, `sieve`, `period` |
//! | one count | `solution` |
//! | several heaps | `sum_solution`, `nim_sum` |
//! | variants | `variant/` |
//! | what the three kinds share | `solvable`, `cache`, `review` |

mod cache;
mod closed_form;
mod grundy;
mod grundy_search;
mod landings;
mod nim_sum;
mod outcomes;
mod period;
mod review;
mod sieve;
mod solution;
mod solvable;
mod solver;
mod sum_solution;
mod variant;

pub(crate) use cache::Cache;
pub(crate) use closed_form::ClosedForm;
pub use grundy::GrundyValues;
use grundy_search::GrundySearch;
pub(crate) use landings::Landings;
use nim_sum::NimSum;
pub(crate) use outcomes::Outcomes;
pub use period::Period;
use period::steps_in_play;
pub(crate) use period::{Cycle, Sequence, tabulate};
pub use review::{Review, Slip};
use sieve::Sieve;
pub use solution::{Solution, WinningPositions};
pub(crate) use solvable::Solvable;
use solvable::{Lookup, winning_steps};
pub use sum_solution::SumSolution;
use variant::Method;
pub use variant::VariantSolution;
