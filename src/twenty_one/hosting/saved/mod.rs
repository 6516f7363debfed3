//! The saved forms of 21.

pub(crate) mod cards;
pub(crate) mod decision_key;
pub(crate) mod fraction;
pub(crate) mod games;
pub(crate) mod match_view;
pub(crate) mod rules;
pub(crate) mod strategy;
pub(crate) mod view;
