//! Solves variants. `method` picks the cheapest way that is exact for the rules:
//!
//! | rules | way | file |
//! |---|---|---|
//! | no variant can matter | the plain solver | |
//! | a range of steps, and only the finish differs | a closed form | `range_finish` |
//! | only growth, on steps from 1 to about the target | a closed form | `growth` |
//! | any others without limited uses | a table, until it provably repeats | `winning_steps`, `grundy_rows` |
//! | limited uses, with few enough combinations of them | a bit for each combination | `grid` |
//! | the rest, and games of few moves on huge numbers | a depth-first search | `search` |

mod grid;
mod growth;
mod grundy_rows;
mod layout;
mod method;
mod rows;
mod search;
mod solution;
mod winning_steps;

pub(crate) use grid::Grid;
pub(crate) use growth::Terms;
pub(crate) use grundy_rows::GrundyRows;
pub(crate) use layout::{Layout, Masks, all_if};
pub(crate) use method::Method;
pub(crate) use rows::Rows;
pub(crate) use search::{Goal, Memo, can_overshoot, least_missing, values_after};
pub use solution::VariantSolution;
pub(crate) use winning_steps::WinningSteps;
