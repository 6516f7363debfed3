//! Who wins, and how. It uses the rules and the games.
//!
//! | job | files |
//! |---|---|
//! | the public entry, with its budget | `budget` |
//! | a range of steps | `closed_form` |
//! | a list of steps: tables, made until they repeat | `outcomes`, `grundy`, `sieve`, `period` |
//! | one count | `solution` |
//! | several heaps | `../sum/` |
//! | variants | `../variant/solver/` |
//! | what the three kinds share | `solvable`, `cache`, `review` |

mod budget;
mod cache;
mod closed_form;
mod grundy;
mod outcomes;
mod period;
mod review;
mod sieve;
mod solution;
mod solvable;

pub(crate) use cache::Cache;
pub(crate) use closed_form::ClosedForm;
pub use grundy::GrundyValues;
pub(crate) use outcomes::Outcomes;
pub use period::Period;
use period::steps_in_play;
pub(crate) use period::{Cycle, Sequence, tabulate};
pub use review::{Review, Slip};
use sieve::Sieve;
pub use solution::{Solution, WinningPositions};
pub(crate) use solvable::Solvable;
pub(crate) use solvable::{Lookup, finishing_step, is_within_three_moves};
