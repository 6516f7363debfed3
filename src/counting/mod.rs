//! Counting games: Grab 30, Bachet's 100, 21 matchsticks, Nim, and their family.
//!
//! | to | use |
//! |---|---|
//! | play rules that are known when you compile | [`CountingGame`], [`Grab30`], [`Grab50`] |
//! | play rules chosen at run time | [`Rules`] and [`CustomGame`] |
//! | find who wins, and how | [`Solver`] and its [`Solution`] |
//! | play against the computer | [`Opponent`] |
//! | see where a game was lost | [`Solution::review`] |
//! | play Nim, or any steps on several heaps | [`Sum::nim`], [`Sum`], [`SumOpponent`] |
//! | play Fibonacci nim, thirty-one, a die or another variant | [`VariantRules`], [`VariantGame`], [`VariantOpponent`] |
//! | play with three or more seats | [`Group`], [`GroupOpponent`] |
//!
//! A game's *count* is the last number said. Grundy values, periods and heaps go by how many
//! numbers are *left*, as in the books.

pub(crate) mod analysis;
pub(crate) mod bots;
pub(crate) mod games;
pub(crate) mod hosting;
pub(crate) mod rules;

pub use analysis::budget::{BudgetError, Progress};
pub use analysis::grundy::GrundyValues;
pub use analysis::period::Period;
pub use analysis::review::{Review, ReviewError, Slip};
pub use analysis::solution::Solution;
pub use analysis::solver::Solver;
pub use analysis::sum_review::SumSlip;
pub use analysis::sum_solution::SumSolution;
pub use analysis::variant::review::VariantReviewError;
pub use analysis::variant::solution::VariantSolution;
pub use analysis::winning_positions::WinningPositions;
pub use bots::group_opponent::GroupOpponent;
pub use bots::level::{Level, ParseLevelError};
pub use bots::opponent::Opponent;
pub use bots::sum_opponent::SumOpponent;
pub use bots::variant_opponent::VariantOpponent;
pub use games::custom::CustomGame;
pub use games::fixed::{CountingGame, Grab30, Grab50};
pub use games::group::{Group, GroupError};
pub use games::reach::PositionError;
pub use games::sum::{Sum, SumError};
pub use games::sum_move::SumMove;
pub use games::variant::VariantGame;
pub use games::variant_view::VariantView;
pub use games::view::View;
pub use rules::convention::Convention;
pub use rules::finish::Finish;
pub use rules::moves::Moves;
pub use rules::play_error::{ForbiddenStep, PlayError};
pub use rules::restriction::Restriction;
pub use rules::rules::{Rules, RulesBuilder, RulesError};
pub use rules::steps::{Steps, StepsError};
pub use rules::variant_builder::{VariantRulesBuilder, VariantRulesError};
pub use rules::variant_rules::VariantRules;
