//! Rules and solvers for counting games and a two-player 21.

#![no_std]
#![warn(missing_docs, clippy::missing_errors_doc)]

extern crate alloc;

pub mod cards;
pub mod counting;
pub mod text;
pub mod twenty_one;

mod dice;
mod game;
mod player;
mod seed;

pub use cards::{Card, Deck};
pub use counting::{CountingGame, Grab30, Grab50, Moves, WinningPositions};
pub use dice::Dice;
pub use game::{Bot, Encode, Game, Redeal};
pub use player::Player;
pub use seed::Seed;
pub use twenty_one::{Action, Hand, TwentyOne, Verdict, View};
