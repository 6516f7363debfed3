use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::kinds::NAMED_BY_KIND;
use super::{AnyGame, Language, Teller};
use crate::vocabulary::{Seed, excerpt, word};

/// A game that [`AnyGame::start`] knows by name.
#[derive(Clone, Copy, Debug)]
pub struct NamedGame {
    /// Where it comes in [`AnyGame::names`]. A new game goes last, so that a menu keeps its order.
    place: u8,
    name: &'static str,
    fewest_seats: u32,
    most_seats: u32,
    setup: Setup,
}

/// Sets a game up from a seed, for a number of seats that it can have.
type Setup = fn(Seed, u32) -> Option<AnyGame>;

impl NamedGame {
    pub(super) const fn new(place: u8, name: &'static str, setup: Setup) -> Self {
        Self { place, name, fewest_seats: 2, most_seats: 2, setup }
    }

    /// The same, for a game that is not only for two.
    pub(super) const fn seating(self, fewest_seats: u32, most_seats: u32) -> Self {
        Self { fewest_seats, most_seats, ..self }
    }

    pub(super) fn all() -> Vec<Self> {
        let mut games = NAMED_BY_KIND.concat();
        games.sort_by_key(|game| game.place);
        games
    }

    pub(super) fn find(name: &str) -> Result<Self, StartError> {
        let wanted = letters(name);
        let is_wanted = |game: &Self| {
            let titles = Language::ALL.iter().map(|language| language.naming(game.name));
            let mut spellings = titles.flat_map(|it| it.also.iter().copied().chain([it.title]));
            letters(game.name) == wanted || spellings.any(|spelling| letters(spelling) == wanted)
        };
        let game = Self::all().into_iter().find(is_wanted);
        game.ok_or_else(|| StartError::UnknownName { found: excerpt(name) })
    }

    /// The name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How many seats it can have.
    pub fn seats(&self) -> RangeInclusive<u32> {
        self.fewest_seats..=self.most_seats
    }

    /// Only the number of seats can be wrong: a test starts every game.
    pub(super) fn start(&self, seed: Seed, seats: u32) -> Result<AnyGame, StartError> {
        let game = if self.seats().contains(&seats) { (self.setup)(seed, seats) } else { None };
        game.ok_or(StartError::Seats { name: self.name, seats })
    }
}

/// A name without its case, spaces and hyphens.
fn letters(name: &str) -> Option<String> {
    Some(word(name)?.replace([' ', '-', '_', '\'', '’'], ""))
}

/// Why [`AnyGame::start`] refused to start a game. The message is fit to show the player, and
/// [`Words::start_refusal`](super::Words::start_refusal) gives it in other languages.
///
/// With the `serde` feature it is written as its [`code`](Self::code) and its figures.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Teller::PLAIN_ENGLISH.why_no_game(self))]
#[non_exhaustive]
pub enum StartError {
    /// No game has that name.
    #[non_exhaustive]
    UnknownName {
        /// What was given, shortened and escaped.
        found: String,
    },
    /// The game cannot have that many seats.
    #[non_exhaustive]
    Seats {
        /// The game's name.
        name: &'static str,
        /// How many were asked for.
        seats: u32,
    },
}

impl StartError {
    /// A name for the cause, `unknown_game` or `wrong_seats`, which stays the same in every release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::UnknownName { .. } => "unknown_game",
            Self::Seats { .. } => "wrong_seats",
        }
    }
}
