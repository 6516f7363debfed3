//! Which moves are legal. It uses only the vocabulary.

mod plain;
mod steps;
mod uncompared;
mod variant;
mod variant_builder;

pub(crate) use plain::take_step;
pub use plain::{Convention, Rules, RulesBuilder};
pub use steps::Steps;
pub(crate) use steps::{MAX_LISTED, Shape, Span};
pub(crate) use uncompared::Uncompared;
pub(crate) use variant::Limits;
pub use variant::{Finish, VariantRules};
use variant_builder::Chosen;
pub use variant_builder::VariantRulesBuilder;
