use alloc::format;
use alloc::string::String;
use core::ops::RangeInclusive;

use super::any_record::on_one_count;
use super::{AnyGame, Language};
use crate::counting::Convention::{self, Misere, Normal};
use crate::counting::{Rules, Sum, VariantGame, VariantRules, VariantRulesBuilder};
use crate::table::{self, Table};
use crate::text::excerpt;
use crate::twenty_one::{self, Match};
use crate::{Seed, SetupError, word};

/// What each seat of a card game starts with.
pub(super) const COINS: u64 = 100;

/// A game that [`AnyGame::start`] knows by name.
#[derive(Clone, Copy, Debug)]
pub struct NamedGame {
    name: &'static str,
    setup: Setup,
}

/// The kind of a named game, and its rules.
#[derive(Clone, Copy, Debug)]
enum Setup {
    /// A target and a largest step. More than two seats play these as a group.
    Count(u64, u64, Convention),
    Heaps(&'static [u64], Convention),
    Variant(fn() -> VariantRulesBuilder),
    Match,
    Table(fn() -> table::Rules),
}

impl NamedGame {
    /// A new game goes last, so that a menu keeps its order.
    pub(super) const ALL: [Self; 14] = [
        Self { name: "grab-30", setup: Setup::Count(30, 2, Normal) },
        Self { name: "grab-50", setup: Setup::Count(50, 2, Normal) },
        Self { name: "baskin-robbins-31", setup: Setup::Count(31, 3, Misere) },
        Self { name: "matchsticks", setup: Setup::Count(21, 3, Misere) },
        Self { name: "bachet", setup: Setup::Count(100, 10, Normal) },
        Self { name: "nim", setup: Setup::Heaps(&[3, 4, 5], Normal) },
        Self { name: "marienbad", setup: Setup::Heaps(&[1, 3, 5, 7], Misere) },
        Self { name: "fibonacci-nim", setup: Setup::Variant(|| fibonacci_nim(20)) },
        Self { name: "thirty-one", setup: Setup::Variant(|| steps_up_to(6, 31).uses(4)) },
        Self { name: "die-31", setup: Setup::Variant(|| steps_up_to(6, 31).die(true)) },
        Self { name: "twenty-one", setup: Setup::Match },
        Self { name: "blackjack", setup: Setup::Table(table::Rules::blackjack) },
        Self { name: "ten-and-a-half", setup: Setup::Table(table::Rules::ten_and_a_half) },
        Self { name: "casino-blackjack", setup: Setup::Table(table::Rules::casino_blackjack) },
    ];

    pub(super) fn find(name: &str) -> Result<Self, StartError> {
        let wanted = letters(name);
        let is_wanted = |game: &Self| {
            let titles = Language::ALL.iter().map(|language| language.naming(game.name));
            let mut spellings = titles.flat_map(|it| it.also.iter().copied().chain([it.title]));
            letters(game.name) == wanted || spellings.any(|spelling| letters(spelling) == wanted)
        };
        let game = Self::ALL.into_iter().find(is_wanted);
        game.ok_or_else(|| StartError::UnknownName { found: excerpt(name) })
    }

    /// The name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How many seats it can have.
    pub fn seats(&self) -> RangeInclusive<u32> {
        match self.setup {
            Setup::Count(..) => 2..=u32::MAX,
            Setup::Heaps(..) | Setup::Variant(_) | Setup::Match => 2..=2,
            Setup::Table(_) => 1..=7,
        }
    }

    /// Only the number of seats can be wrong: a test starts every game.
    pub(super) fn start(&self, seed: Seed, seats: u32) -> Result<AnyGame, StartError> {
        let game = if self.seats().contains(&seats) { self.set_up(seed, seats).ok() } else { None };
        game.ok_or(StartError::Seats { name: self.name, seats, allowed: self.seats() })
    }

    fn set_up(&self, seed: Seed, seats: u32) -> Result<AnyGame, SetupError> {
        match self.setup {
            Setup::Count(target, max_step, convention) => {
                let rules =
                    Rules::grab(target, max_step).to_builder().convention(convention).build()?;
                on_one_count(rules, seats)
            }
            Setup::Heaps(heaps, convention) => {
                AnyGame::new(Sum::nim(heaps.iter().copied())?.with_convention(convention))
            }
            Setup::Variant(rules) => AnyGame::new(VariantGame::new(rules().build()?)),
            Setup::Match => {
                AnyGame::new(Match::new(twenty_one::Rules::default(), seed, [COINS; 2])?)
            }
            Setup::Table(rules) => {
                AnyGame::new(Table::new(rules(), seed, (0..seats).map(|_| COINS))?)
            }
        }
    }
}

fn steps_up_to(max_step: u64, target: u64) -> VariantRulesBuilder {
    VariantRules::builder(Rules::grab(target, max_step))
}

/// The first move may not take all, so the target must be 2 or more.
pub(super) fn fibonacci_nim(target: u64) -> VariantRulesBuilder {
    steps_up_to(target - 1, target).growth(2)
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
#[non_exhaustive]
pub enum StartError {
    /// No game has that name.
    #[error("\"{found}\" is not a game: expected {}", NamedGame::ALL.map(|it| it.name).join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// What was given, shortened and escaped.
        found: String,
    },
    /// The game cannot have that many seats.
    #[error("{name} cannot be for {seats}: it is for {}", so_many(name, *seats, allowed))]
    #[non_exhaustive]
    Seats {
        /// The game's name.
        name: &'static str,
        /// How many were asked for.
        seats: u32,
        /// How many it can have.
        allowed: RangeInclusive<u32>,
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

fn so_many(name: &str, seats: u32, allowed: &RangeInclusive<u32>) -> String {
    match (*allowed.start(), *allowed.end()) {
        _ if name == "twenty-one" && seats > 2 => {
            "2, but blackjack and ten-and-a-half seat up to 7".into()
        }
        (fewest, u32::MAX) => format!("{fewest} or more"),
        (fewest, most) if fewest == most => format!("{most}"),
        (fewest, most) => format!("{fewest} to {most}"),
    }
}
