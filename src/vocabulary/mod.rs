//! What both games are made of. This is the top layer, so it uses nothing else in the crate.

pub mod cards;
pub(crate) mod dice;
pub(crate) mod divisor;
pub(crate) mod game;
pub(crate) mod player;
pub(crate) mod seed;
pub mod text;
