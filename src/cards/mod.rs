//! The 54-card pack, and the deal that a seed names.
//!
//! A card has no points of its own: those belong to the [rules](crate::twenty_one::Rules).

pub(crate) mod card;
pub(crate) mod deck;

pub use card::{Card, Rank, Suit};
pub use deck::Deck;
