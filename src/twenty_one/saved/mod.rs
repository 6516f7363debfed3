//! The saved forms of 21.

mod games;
mod match_view;
mod rules;
mod strategy;
mod view;

pub(crate) use view::{Cards, HandForm};
