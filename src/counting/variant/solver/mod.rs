//! Solves variants. `method` picks the cheapest way that is exact, and runs it:
//!
//! | rules | way | file |
//! |---|---|---|
//! | no variant can matter | the plain solver | |
//! | a range of steps, and only the finish differs | a closed form | |
//! | limited uses that all fit under the target | the parity of the number of moves | |
//! | only growth, on steps from 1 to about the target | a closed form | `growth` |
//! | any others without limited uses | a table, until it provably repeats | `winning_steps`, `grundy_rows` |
//! | limited uses, with few enough combinations of them | a bit for each combination | `grid` |
//! | the rest, and games of few moves on huge numbers | a depth-first search | `search` |
//!
//! Throughout, a step *fits* if it does not pass the target, the *root* is the position that was
//! solved, and a position is *lost* if the player to move there loses against best play.

mod ending;
mod grid;
mod growth;
mod grundy_rows;
mod layout;
mod listing;
mod masks;
mod method;
mod pass;
mod rows;
mod search;
mod solution;
mod solvable;
mod winning_steps;

use ending::{Ending, Entry, KEPT, Verdict};
use grid::Grid;
use growth::Terms;
use grundy_rows::GrundyRows;
use layout::{Digit, Layout, Place};
use listing::{LegalMoves, Listing, WORK_PER_STEP};
use masks::{Allowed, Masks, all_if};
pub(crate) use method::Method;
use pass::{Candidates, Pass};
use rows::Rows;
use search::{Goal, Memo, least_missing};
pub use solution::VariantSolution;
use solvable::winning_steps;
use winning_steps::WinningSteps;
