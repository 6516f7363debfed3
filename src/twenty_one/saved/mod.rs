//! The saved forms of 21.

mod games;
mod match_view;
mod rules;
mod strategy;
pub(crate) mod view;

use view::Cards;
