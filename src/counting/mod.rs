//! Counting games: Grab 30, Bachet's 100, 21 matchsticks, take a square, and their family.
//!
//! | to | use |
//! |---|---|
//! | play rules that are known when you compile | [`CountingGame`], [`Grab30`], [`Grab50`] |
//! | play rules chosen at run time | [`Rules`] and [`CustomGame`] |
//! | find who wins, and how | [`Solver`] and its [`Solution`] |
//! | play against the computer | [`Opponent`] |
//! | see where a game was lost | [`Solution::review`] |
//! | play on several heaps, or with three or more seats | [`Sum`], [`Group`] |
//!
//! A game's *count* is the last number said. Grundy values, periods and heaps go by how many
//! numbers are *left*, as in the books.

mod budget;
mod custom;
mod fixed;
mod group;
mod grundy;
mod indexed;
mod level;
mod moves;
mod opponent;
mod outcomes;
mod period;
mod play_error;
mod position;
#[cfg(feature = "serde")]
mod reach;
mod recording;
mod review;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod sieve;
mod solution;
mod solver;
mod span;
mod steps;
mod steps_text;
mod sum;
mod view;
mod winning_positions;

pub use budget::{BudgetError, Progress};
pub use custom::CustomGame;
pub use fixed::{CountingGame, Grab30, Grab50};
pub use group::{Group, GroupError};
pub use grundy::GrundyValues;
pub use level::{Level, ParseLevelError};
pub use moves::Moves;
pub use opponent::Opponent;
pub use period::Period;
pub use play_error::PlayError;
pub use review::{Review, ReviewError, Slip};
pub use rules::{Convention, Rules, RulesBuilder, RulesError};
pub use solution::{Solution, SumSolution};
pub use solver::Solver;
pub use steps::{Steps, StepsError};
pub use sum::{Sum, SumError, SumMove};
pub use view::View;
pub use winning_positions::WinningPositions;
