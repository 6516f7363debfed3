//! The saved forms of 21.

mod games;
mod hand;
mod match_view;
mod rules;
mod strategy;
mod view;

pub(crate) use hand::{Cards, HandForm};
pub(crate) use rules::version_of;
