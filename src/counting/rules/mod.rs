//! Which moves are legal. It uses only the vocabulary.

pub(crate) mod convention;
pub(crate) mod finish;
pub(crate) mod indexed;
pub(crate) mod moves;
pub(crate) mod moves_text;
pub(crate) mod play_error;
pub(crate) mod restriction;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
pub(crate) mod rules;
pub(crate) mod span;
pub(crate) mod steps;
pub(crate) mod steps_text;
pub(crate) mod take_step;
pub(crate) mod variant_builder;
pub(crate) mod variant_rules;
