//! What every game is made of. This is the ground floor, so it uses nothing else in the crate.

mod arithmetic;
mod budget;
pub mod cards;
mod dice;
/// What can go wrong, named for what the caller was doing. Every game uses the same errors.
mod errors {
    pub mod analysis;
    pub mod obstacle;
    pub mod play;
    pub mod setup;
}
mod game;
mod lexicon;
mod moves;
mod numerals;
mod seed;
pub mod text;
mod utterance;

pub(crate) use arithmetic::{bisect, gcd};
pub(crate) use budget::Meter;
pub use budget::{Budget, BudgetError, Progress};
pub(crate) use cards::card::PACK;
pub use cards::card::{Card, Rank};
pub use cards::deck::Deck;
pub(crate) use cards::deck::{shuffle, shuffle_deal};
pub use dice::Dice;
pub use errors::analysis::AnalysisError;
pub use errors::obstacle::Obstacle;
pub use errors::play::{PlayError, Restriction};
pub use errors::setup::{Setting, SetupError};
pub(crate) use game::forward_game;
pub use game::{Bot, Encode, Game, Player, Redeal};
pub(crate) use lexicon::Meaning;
use lexicon::simplified;
pub use moves::Moves;
pub(crate) use moves::indexed_iterator;
pub(crate) use numerals::{read_amount, read_number};
pub use seed::Seed;
pub use text::{ParseError, normalize, parse_number};
pub(crate) use text::{excerpt, inert, parse_word, word};
pub(crate) use utterance::{Amount, Tone, Utterance};
