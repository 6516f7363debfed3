use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;

use super::AnyGame;
use crate::counting::{
    Convention, CustomGame, Group, Rules as CountingRules, Sum, VariantGame, VariantRules,
    VariantRulesBuilder,
};
use crate::twenty_one::{Match, Rules as TwentyOneRules};
use crate::vocabulary::{Seed, excerpt, word};

/// A game that [`AnyGame::start`] knows by name.
#[derive(Clone, Copy, Debug)]
pub struct NamedGame {
    name: &'static str,
    about: &'static str,
    setup: Setup,
}

#[derive(Clone, Copy, Debug)]
enum Setup {
    /// A target, a largest step and a convention.
    Count(u64, u64, Convention),
    /// A target, a largest step and the variant.
    Variant(u64, u64, fn(VariantRulesBuilder) -> VariantRulesBuilder),
    Nim(&'static [u64], Convention),
    Match,
}

const COINS: u64 = 100;

const GAMES: &[NamedGame] = {
    use Convention::{Misere, Normal};
    const fn game(name: &'static str, setup: Setup, about: &'static str) -> NamedGame {
        NamedGame { name, about, setup }
    }
    &[
        game("grab-30", Setup::Count(30, 2, Normal), "Say 1 or 2 numbers. Whoever says 30 wins."),
        game("grab-50", Setup::Count(50, 2, Normal), "Say 1 or 2 numbers. Whoever says 50 wins."),
        game(
            "baskin-robbins-31",
            Setup::Count(31, 3, Misere),
            "Say 1 to 3 numbers. Whoever says 31 loses.",
        ),
        game(
            "matchsticks",
            Setup::Count(21, 3, Misere),
            "Count off 1 to 3 matches. Whoever takes the 21st loses.",
        ),
        game(
            "bachet",
            Setup::Count(100, 10, Normal),
            "Say 1 to 10 numbers. Whoever says 100 wins.",
        ),
        game(
            "nim",
            Setup::Nim(&[3, 4, 5], Normal),
            "Take any number from one heap. The last to take wins.",
        ),
        game(
            "marienbad",
            Setup::Nim(&[1, 3, 5, 7], Misere),
            "Take any number from one heap. The last to take loses.",
        ),
        game(
            "fibonacci-nim",
            Setup::Variant(20, 19, |rules| rules.growth(2)),
            "Reach 20. A step may be at most twice the one before.",
        ),
        game(
            "thirty-one",
            Setup::Variant(31, 6, |rules| rules.uses(4)),
            "Reach 31 with four cards each of 1 to 6.",
        ),
        game(
            "die-31",
            Setup::Variant(31, 6, |rules| rules.die(true)),
            "Reach 31 by quarter turns of a die.",
        ),
        game("twenty-one", Setup::Match, "Draw hidden cards towards 21, for 100 coins each."),
    ]
};

/// Why [`AnyGame::start`] refused to start a game. The message is fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// No game has that name.
    #[error("\"{found}\" is not a game: expected {}", GAMES.iter().map(|it| it.name).collect::<Vec<_>>().join(", "))]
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

impl NamedGame {
    /// The name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A line about the game, in English.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Only the number of seats can be wrong: a test starts every game.
    fn start(&self, seed: Seed, seats: u32) -> Result<AnyGame, Box<dyn Error>> {
        let rules = |target, step| CountingRules::grab(target, step).to_builder();
        Ok(match (self.setup, seats) {
            (Setup::Count(target, step, play), 2) => {
                AnyGame::new(CustomGame::new(rules(target, step).convention(play).build()?))
            }
            (Setup::Count(target, step, play), _) => {
                AnyGame::new(Group::new(rules(target, step).convention(play).build()?, seats)?)
            }
            (Setup::Variant(target, step, variant), 2) => AnyGame::new(VariantGame::new(
                variant(VariantRules::builder(rules(target, step).build()?)).build()?,
            )),
            (Setup::Nim(heaps, play), 2) => {
                AnyGame::new(Sum::nim(heaps.iter().copied())?.with_convention(play))
            }
            (Setup::Match, 2) => {
                AnyGame::new(Match::new(TwentyOneRules::default(), seed, [COINS; 2])?)
            }
            _ => return Err("it is for two".into()),
        }?)
    }
}

impl AnyGame {
    /// Every game that has a name. A later release may add more.
    pub fn names() -> impl ExactSizeIterator<Item = NamedGame> + Clone {
        GAMES.iter().copied()
    }

    /// Starts a game by its [name](Self::names), in any case and with any spacing.
    ///
    /// Only 21 uses the seed, for its deals: keep it secret, and give each game its own. A plain
    /// counting game can have more than two seats.
    ///
    /// # Errors
    ///
    /// An unknown name, or a number of seats that the game cannot have.
    pub fn start(name: &str, seed: impl Into<Seed>, seats: u32) -> Result<Self, StartError> {
        let letters = |name: &str| word(name).map(|name| name.replace([' ', '-', '_'], ""));
        let wanted = letters(name).map(|name| name.replace("21", "twentyone"));
        let game = GAMES.iter().find(|game| letters(game.name) == wanted);
        let game = game.ok_or_else(|| StartError::UnknownName { found: excerpt(name) })?;
        game.start(seed.into(), seats).map_err(|_| StartError::Seats { name: game.name, seats })
    }
}
