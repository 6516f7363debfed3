//! Who wins, and how. It uses the rules and the games.

pub(crate) mod budget;
pub(crate) mod closed_form;
pub(crate) mod fixed_answers;
pub(crate) mod grundy;
pub(crate) mod grundy_search;
pub(crate) mod outcomes;
pub(crate) mod period;
pub(crate) mod review;
pub(crate) mod sequence;
pub(crate) mod sieve;
pub(crate) mod solution;
pub(crate) mod solver;
pub(crate) mod sum_review;
pub(crate) mod sum_solution;
pub(crate) mod value_search;
pub(crate) mod variant;
pub(crate) mod winning_positions;
