//! Sums: several heaps that share one set of steps, as in Nim.

mod game;
mod opponent;
#[cfg(feature = "serde")]
mod saved;
mod solution;
mod solvable;
mod sum_move;

pub use game::Sum;
pub use opponent::SumOpponent;
pub use solution::SumSolution;
pub use sum_move::SumMove;

use solution::NimSum;
use sum_move::SumMoves;
