//! What cards count, who acts next and who wins. It uses only the vocabulary.

pub(crate) mod action;
pub(crate) mod builder;
pub(crate) mod equality;
pub(crate) mod reason;
pub(crate) mod role;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
pub(crate) mod rules;
pub(crate) mod stage;
pub(crate) mod total;
