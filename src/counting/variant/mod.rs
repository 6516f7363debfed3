//! Variants: games on one count in which the legal steps depend on more than the count.

mod builder;
mod game;
mod opponent;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod solver;
mod view;

pub use builder::VariantRulesBuilder;
pub use game::VariantGame;
pub use opponent::VariantOpponent;
pub use rules::{Finish, VariantRules};
pub use solver::VariantSolution;
pub use view::VariantView;

use builder::Chosen;
use rules::Limits;
pub(super) use solver::Method;
