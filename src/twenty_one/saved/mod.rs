//! The saved forms of 21.

mod games;
mod rules;
mod view;

use crate::cards::{Card, PACK};
use crate::saved::Capped;

pub(super) type Cards = Capped<Card, { PACK.len() }>;
