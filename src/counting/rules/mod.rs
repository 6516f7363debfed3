//! Which moves are legal. It uses only the vocabulary.

mod plain;
mod play_error;
mod steps;
mod steps_text;
mod uncompared;
mod variant;
mod variant_builder;

pub(crate) use plain::take_step;
pub use plain::{Convention, Rules, RulesBuilder, RulesError};
pub use play_error::{ForbiddenStep, PlayError, Restriction};
pub(crate) use steps::{MAX_LISTED, Shape, Span};
pub use steps::{Steps, StepsError};
use steps_text::read_steps;
pub(crate) use uncompared::Uncompared;
pub(crate) use variant::Limits;
pub use variant::{Finish, VariantRules};
use variant_builder::Chosen;
pub use variant_builder::{VariantRulesBuilder, VariantRulesError};
