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
pub(crate) mod rules;
#[cfg(feature = "serde")]
mod saved {
    mod earlier;
    mod group;
    mod plain;
    mod variant;
}

pub use crate::vocabulary::{Budget as Solver, BudgetError, Moves, Progress, Restriction};
pub use analysis::{
    GrundyValues, Period, Review, Slip, Solution, SumSolution, VariantSolution, WinningPositions,
};
pub use bots::{GroupOpponent, Level, Opponent, SumOpponent, VariantOpponent};
pub use games::{
    CountingGame, CustomGame, Grab30, Grab50, Group, Sum, SumMove, VariantGame, VariantView, View,
};
pub use rules::{
    Convention, Finish, Rules, RulesBuilder, Steps, VariantRules, VariantRulesBuilder,
};
