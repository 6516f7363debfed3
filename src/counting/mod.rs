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

mod counting_game;
mod custom_game;
mod group;
mod group_opponent;
mod level;
pub(crate) mod opponent;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod saved {
    mod game;
    mod group;
    mod rules;
}
mod ignored_by_eq;
pub(crate) mod solver;
mod steps;
mod sum;
mod variant;
mod view;

pub use counting_game::{CountingGame, Grab30, Grab50};
pub use custom_game::CustomGame;
pub use group::Group;
pub use group_opponent::GroupOpponent;
pub use level::Level;
pub use opponent::Opponent;
pub use rules::{Convention, Rules, RulesBuilder};
pub use solver::{GrundyValues, Period, Review, Slip, Solution, WinningPositions};
pub use steps::Steps;
pub use sum::{Sum, SumMove, SumOpponent, SumSolution};
pub use variant::{
    Finish, VariantGame, VariantOpponent, VariantRules, VariantRulesBuilder, VariantSolution,
    VariantView,
};
pub use view::View;

pub use crate::budget::{Budget as Solver, BudgetError, Progress};
pub use crate::errors::play::Restriction;
pub use crate::moves::Moves;

use ignored_by_eq::IgnoredByEq;
use opponent::CachedOpponent;
pub(crate) use position::{Opening, Position};
use rules::take_step;
use steps::{MAX_LISTED, Shape, Span};
use variant::Method;
use view::{encode_bits, encode_count};
