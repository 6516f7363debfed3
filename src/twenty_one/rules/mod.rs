//! What cards count, who acts next and who wins. It uses only the vocabulary.

mod builder;
mod role;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
mod rules;
mod stage;

pub use builder::RulesBuilder;
pub use role::{Reason, Role};
pub use rules::Rules;
pub(crate) use rules::{JOKER, KINDS, Total};
pub use stage::Action;
pub(crate) use stage::Stage;
