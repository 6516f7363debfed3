//! Rules, exact solvers and computer players for games that add up to a target.
//!
//! In a [`CountingGame`], such as [`Grab30`], two players count up in turn and whoever says the
//! target wins. [`TwentyOne`] is a two-player 21 with hidden hands, and is **not blackjack**: it is
//! dealt from a seeded [`Deck`], and each player holds a [`Hand`].
//!
//! ```
//! use tally_games::{Action, CountingGame, Deck, Hand, Player, TwentyOne};
//!
//! let mut count = CountingGame::<30, 2>::new(); // count to 30, saying 1 or 2 numbers a turn
//! assert!(count.winning_positions().eq([3, 6, 9, 12, 15, 18, 21, 24, 27, 30]));
//! count.play(1)?;                               // the first player says "1"
//! assert_eq!(count.optimal_move(), Some(2));    // the second should say "2, 3"
//!
//! let banker = Player::First;
//! let mut game = TwentyOne::new(Deck::from_seed(0), banker)?; // a seed always deals the same cards
//! for action in [Action::Hit, Action::Stand, Action::Stand] {
//!     game.play(action)?;
//! }
//! let hand: &Hand = game.hand(banker);
//! assert_eq!((hand.to_string(), hand.total()), ("3H KD".into(), 16));
//! assert_eq!(game.judge(banker).winner(), banker);            // 16 beats a queen's 12
//! # Ok::<(), tally_games::Error>(())
//! ```
//!
//! # Where to go next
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
//! measures it, and [`Redeal`] and [`Encode`] serve search and learning. Blackjack and 十点半, for up to
//! seven against a banker, are in the module `table`. To run any of the games in a chat, or by name, see
//! `host`. The [`manual`] has the rules, the saved format, the limits and the design.
//!
//! # What to rely on
//!
//! The crate is `no_std`, and needs `alloc` and pointer atomics (for `Arc`). It has no I/O, clock,
//! threads or randomness of its own: a [`Seed`] comes in, and names the same deal for ever. Bad
//! input gets a typed error and changes nothing. `?` converts any such error into [`Error`].
//! What one release saves, every later one loads.
//!
//! Timings are for optimised builds. A debug build solves some 30 times slower, unless your
//! `Cargo.toml` sets `opt-level = 2` for `tally-games` and `rand_chacha`, under
//! `[profile.dev.package]`.
//!
//! Not promised: `Debug` output, the wording of errors and of sentences for players, and a
//! bot's choices for a given seed.
//!
//! # Features
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `table` | on | the open table |
//! | `host` | on | any game by name, rooms and words. It needs `table`. |
//! | `serde` | off | saving and loading of records, rules, views, moves, strategy tables and tallies |
//!
//! With none, the crate is the counting games and 21, with their solvers, bots, records and
//! tournaments.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs, clippy::missing_errors_doc)]

extern crate alloc;

mod arithmetic;
mod budget;
pub mod cards;
pub mod counting;
mod dice;
mod error;
/// What can go wrong, named for what the caller was doing. Every game uses the same errors.
mod errors {
    pub mod allowed_moves;
    pub mod analysis;
    pub mod obstacle;
    pub mod play;
    pub mod setup;
}
mod game;
#[cfg(feature = "host")]
pub mod host;
mod moves;
pub mod record;
mod seed;
#[cfg(feature = "table")]
pub mod table;
pub mod text;
pub mod tournament;
pub mod twenty_one;

pub use budget::{Budget, BudgetError};
#[doc(inline)]
pub use cards::{Card, Deck};
#[doc(inline)]
pub use counting::{CountingGame, Grab30, Grab50, Level, WinningPositions};
pub use dice::Dice;
pub use error::Error;
pub use errors::allowed_moves::AllowedMoves;
pub use errors::analysis::AnalysisError;
pub use errors::obstacle::Obstacle;
pub use errors::play::PlayError;
pub use errors::setup::{Setting, SetupError};
pub use game::{Bot, Encode, Game, Player, Redeal};
#[cfg(feature = "host")]
#[doc(inline)]
pub use host::AnyGame;
pub use moves::Moves;
#[doc(inline)]
pub use record::Record;
pub use seed::Seed;
#[doc(inline)]
pub use text::ParseError;
#[doc(inline)]
pub use tournament::{Tally, Tournament};
#[doc(inline)]
pub use twenty_one::{Action, Hand, TwentyOne, Verdict, View};

use arithmetic::{bisect, gcd};
use budget::Meter;
use cards::deck::{shuffle, shuffle_deal};
use cards::{Rank, card::PACK};
use errors::play::Restriction;
use game::forward_game;
use moves::indexed_iterator;
use text::{normalize, parse_number, parse_word, read_number, word};

/// The manual. These pages hold no code.
// A page links to another by its file name. The first definition of a link is the one that counts,
// so those given here send a reader of rustdoc to the module instead.
#[cfg(doc)]
pub mod manual {
    /// [the parts]: crate::manual::hosting#the-parts
    ///
    #[doc = include_str!("../docs/rules.md")]
    pub mod rules {}
    /// [budget]: crate::manual::limits#the-budget
    ///
    #[doc = include_str!("../docs/advice.md")]
    pub mod advice {}
    /// [facts]: crate::manual::facts
    /// [named game]: crate::manual::rules#named-games
    /// [budget]: crate::manual::limits#the-budget
    ///
    #[cfg(any(feature = "host", not(doctest)))]
    #[cfg_attr(docsrs, doc(auto_cfg = false))]
    #[doc = include_str!("../docs/hosting.md")]
    pub mod hosting {}
    /// [saved games]: crate::manual::saved_games
    ///
    #[doc = include_str!("../docs/facts.md")]
    pub mod facts {}
    /// [facts]: crate::manual::facts
    ///
    #[doc = include_str!("../docs/saved-games.md")]
    pub mod saved_games {}
    /// [figures]: crate::manual::figures
    ///
    #[doc = include_str!("../docs/limits.md")]
    pub mod limits {}
    #[doc = include_str!("../docs/design.md")]
    pub mod design {}
    #[doc = include_str!("../docs/figures.md")]
    pub mod figures {}
}

#[cfg(all(doctest, feature = "host", feature = "serde"))]
#[doc = include_str!("../README.md")]
struct Readme;
