use crate::hosting::saved::capped::Capped;
use crate::vocabulary::cards::card::{Card, PACK};

/// A list of cards, which is never longer than the pack.
pub(crate) type Cards = Capped<Card, { PACK.len() }>;
