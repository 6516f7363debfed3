//! What every game is made of. This is the ground floor, so it uses nothing else in the crate.

mod arithmetic;
mod budget;
pub mod cards;
mod dice;
mod errors;
mod game;
mod lexicon;
mod moves;
mod numerals;
mod player;
mod seed;
pub mod text;
mod utterance;

pub(crate) use arithmetic::{bisect, gcd};
pub(crate) use budget::Meter;
pub use budget::{Budget, BudgetError, Progress};
pub(crate) use cards::card::PACK;
pub use cards::card::{Card, Rank, Suit};
pub use cards::deck::Deck;
pub(crate) use cards::deck::{shuffle, shuffle_deal};
pub use dice::Dice;
pub use errors::{AnalysisError, PlayError, Restriction, Setting, SetupError};
pub(crate) use game::forward_game;
pub use game::{Bot, Encode, Game, Redeal};
pub(crate) use lexicon::Meaning;
use lexicon::simplified;
pub use moves::Moves;
pub(crate) use moves::indexed_iterator;
pub(crate) use numerals::{read_amount, read_number};
pub use player::Player;
pub use seed::Seed;
pub use text::{ParseError, normalize, parse_number};
pub(crate) use text::{excerpt, inert, parse_word, word};
pub(crate) use utterance::Utterance;
