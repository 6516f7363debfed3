//! The 54-card pack, and the deal that a seed names.
//!
//! A card has no points of its own: those belong to the [rules](crate::twenty_one::Rules).

mod card;
mod deck;
mod parse;
mod shuffle;

pub use card::{Card, Rank, Suit};
pub use deck::{Deck, DeckError};
pub use parse::ParseCardError;

pub(crate) use card::PACK;
pub(crate) use shuffle::shuffle;
