use alloc::string::String;
use alloc::vec::Vec;

use super::kinds::NAMED_BY_KIND;
use super::{AnyGame, english};
use crate::vocabulary::{Seed, excerpt, word};

/// A game that [`AnyGame::start`] knows by name.
#[derive(Clone, Copy, Debug)]
pub struct NamedGame {
    /// Where it comes in [`AnyGame::names`]. A new game goes last, so that a menu keeps its order.
    place: u8,
    name: &'static str,
    setup: Setup,
}

/// Sets a game up from a seed, for that many seats if it has a choice.
type Setup = fn(Seed, u32) -> Option<AnyGame>;

impl NamedGame {
    pub(super) const fn new(place: u8, name: &'static str, setup: Setup) -> Self {
        Self { place, name, setup }
    }

    pub(super) fn all() -> Vec<Self> {
        let mut games = NAMED_BY_KIND.concat();
        games.sort_by_key(|game| game.place);
        games
    }

    pub(super) fn find(name: &str) -> Result<Self, StartError> {
        let wanted = letters(name).map(|name| name.replace("21", "twentyone"));
        let game = Self::all().into_iter().find(|game| letters(game.name) == wanted);
        game.ok_or_else(|| StartError::UnknownName { found: excerpt(name) })
    }

    /// The name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A line about the game, in English.
    pub fn about(&self) -> &'static str {
        english::about(self.name)
    }

    /// Only the number of seats can be wrong: a test starts every game.
    pub(super) fn start(&self, seed: Seed, seats: u32) -> Result<AnyGame, StartError> {
        match (self.setup)(seed, seats) {
            Some(game) if game.seats() == seats => Ok(game),
            Some(_) | None => Err(StartError::Seats { name: self.name, seats }),
        }
    }
}

/// A name without its case, spaces and hyphens.
fn letters(name: &str) -> Option<String> {
    Some(word(name)?.replace([' ', '-', '_'], ""))
}

fn all_names() -> String {
    NamedGame::all().iter().map(NamedGame::name).collect::<Vec<_>>().join(", ")
}

/// Why [`AnyGame::start`] refused to start a game. The message is fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// No game has that name.
    #[error("\"{found}\" is not a game: expected {}", all_names())]
    #[non_exhaustive]
    UnknownName {
        /// What was given, shortened and escaped.
        found: String,
    },
    /// The game cannot have that many seats. Only a plain counting game can have more than two.
    #[error(
        "{name} cannot be for {seats}: any game can have 2 seats, and a plain counting game more"
    )]
    #[non_exhaustive]
    Seats {
        /// The game's name.
        name: &'static str,
        /// How many were asked for.
        seats: u32,
    },
}
