//! Rules, exact solvers and computer players for counting games (Grab 30 and its family) and for
//! a two-player 21 that is **not blackjack**.
//!
//! # Where to start
//!
//! | to | counting games | 21 |
//! |---|---|---|
//! | play the usual game | [`Grab30`], [`Grab50`] | [`TwentyOne`], [`twenty_one::Match`] |
//! | choose the rules | [`counting::Rules`], [`counting::CustomGame`] | [`twenty_one::Rules`] |
//! | play the computer | [`counting::Opponent`] | [`twenty_one::Expert`] |
//! | find best play | [`counting::Solver`] | [`twenty_one::BestPlay`] |
//! | explain a move | [`counting::Solution`] | [`twenty_one::Adviser`] |
//!
//! For either game, [`Record`] saves and undoes, [`Bot`] is a player of your own, [`Tournament`]
//! measures it, and [`Redeal`] and [`Encode`] serve search and learning. To run any of the games by
//! name, from typed text, see [`host`]. The [`manual`] has the rules, the saved format, the limits and the design.
//!
//! ```
//! use tally_games::twenty_one::Expert;
//! use tally_games::{Bot, Deck, Dice, Grab30, Player, TwentyOne};
//!
//! let mut count = Grab30::new();
//! count.play(1)?;
//! assert_eq!(count.optimal_move(), Some(2));
//!
//! let mut game = TwentyOne::new(Deck::from_seed(42), Player::First)?;
//! let mut dice = Dice::new(42);
//! while let Some(player) = game.turn() {
//!     let action = Expert::new().choose(&game.view(player), &mut dice);
//!     game.play(action.expect("it is this player's turn"))?;
//! }
//! assert!(game.winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What to rely on
//!
//! The crate is `no_std`, and needs `alloc` and pointer atomics (for `Arc`). It has no I/O, clock,
//! threads or randomness of its own: a [`Seed`] comes in, and names the same deal for ever. Bad
//! input gets a typed error and changes nothing. What one release saves, every later one loads.
//!
//! Timings are for optimised builds. A debug build solves some 30 times slower, unless your
//! `Cargo.toml` sets `opt-level = 2` under `[profile.dev.package.tally-games]`.
//!
//! Not promised: `Debug` output, the wording of errors, and a bot's choices for a given seed.
//!
//! # Features
//!
//! `serde`, off by default, saves and loads records, rules, views, moves, strategy tables and
//! tallies.

#![no_std]
#![warn(missing_docs, clippy::missing_errors_doc)]

extern crate alloc;

pub mod counting;
pub mod host;
pub mod record;
pub mod tournament;
pub mod twenty_one;
mod vocabulary;

pub use cards::{Card, Deck};
pub use counting::{CountingGame, Grab30, Grab50, Moves, WinningPositions};
pub use host::AnyGame;
pub use record::Record;
pub use tournament::{Tally, Tournament};
pub use twenty_one::{Action, Hand, TwentyOne, Verdict, View};
pub use vocabulary::{Bot, Dice, Encode, Game, Player, Redeal, Seed, cards, text};

/// The manual. These pages hold no code.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../docs/rules.md")]
    pub mod rules {}
    #[doc = include_str!("../docs/hosting.md")]
    pub mod hosting {}
    #[doc = include_str!("../docs/saved-games.md")]
    pub mod saved_games {}
    #[doc = include_str!("../docs/limits.md")]
    pub mod limits {}
    #[doc = include_str!("../docs/design.md")]
    pub mod design {}
}

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../README.md")]
struct Readme;
