use alloc::string::String;

use crate::counting::PlayError as CountingError;
use crate::twenty_one::MatchError;

/// Why an [`AnyGame`](crate::AnyGame) refused a move. The message is fit to show the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has no such seat.
    #[error("there is no seat {seat}: the seats are numbered 0 to {}", seats - 1)]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
    /// The game had ended.
    #[error("the game is over: no more moves are allowed")]
    GameOver,
    /// Another seat is to move.
    #[error("it is seat {turn}'s turn")]
    #[non_exhaustive]
    OutOfTurn {
        /// The seat to move.
        turn: u32,
    },
    /// The text, or the move, is not of the kind that the game wants now.
    #[error("\"{found}\" is not a move here: type {allowed}")]
    #[non_exhaustive]
    Unreadable {
        /// What was given, shortened and escaped.
        found: String,
        /// What may be typed, in English.
        allowed: String,
    },
    /// A counting game's rules forbid the move.
    #[error(transparent)]
    Counting(#[from] CountingError),
    /// A match's rules forbid the move.
    #[error(transparent)]
    Match(#[from] MatchError),
    /// The game has a million moves, and with more it could not be loaded again.
    #[error("the game is too long to go on: it may have up to {limit} moves")]
    #[non_exhaustive]
    Full {
        /// The most moves that a record holds.
        limit: usize,
    },
}
