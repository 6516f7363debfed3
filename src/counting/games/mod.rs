//! Games in progress. They use the rules, and leave solving to the analysis.

mod custom;
mod fixed;
mod group;
mod position;
mod sum;
mod sum_move;
mod variant;
mod view;

pub use custom::CustomGame;
pub use fixed::{CountingGame, Grab30, Grab50};
pub use group::Group;
pub(crate) use position::{Opening, Position};
pub use sum::Sum;
pub use sum_move::SumMove;
pub(crate) use sum_move::SumMoves;
pub use variant::VariantGame;
pub use view::{VariantView, View};
#[cfg(feature = "serde")]
pub(crate) use {position::some_number_of_moves_fits, sum::MAX_HEAPS};
