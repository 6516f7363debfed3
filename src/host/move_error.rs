use alloc::boxed::Box;
use alloc::string::String;

use super::{Choices, Teller};
use crate::counting::PlayError;
use crate::table::PlayError as TableError;
use crate::twenty_one::MatchError;

/// Why an [`AnyGame`](crate::AnyGame) refused a move. The message is fit to show the player, and
/// [`Words::refusal`](super::Words::refusal) gives it with names and in other languages.
///
/// With the `serde` feature it is written as its [`code`](Self::code) and its figures.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Teller::PLAIN_ENGLISH.why_not(self))]
#[non_exhaustive]
pub enum MoveError {
    /// The game has no such seat.
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
    /// The game had ended.
    GameOver,
    /// Another seat is to move, or at an open table this one has already staked or passed.
    #[non_exhaustive]
    OutOfTurn {
        /// The seat to move.
        turn: u32,
        /// Whether this seat has already staked or passed.
        has_answered: bool,
    },
    /// The text, or the move, is not of a kind that the game has.
    #[non_exhaustive]
    Unreadable {
        /// What was given, shortened and escaped.
        found: String,
        /// What may be typed.
        choices: Box<Choices>,
    },
    /// A counting game's rules forbid the move.
    Counting(PlayError),
    /// A match's rules forbid the move.
    Match(MatchError),
    /// The record has a million moves or 10,000 resignations, and with more it could not be loaded.
    #[non_exhaustive]
    Full {
        /// The most of them that a record holds.
        limit: usize,
    },
    /// What was said does not count on from the last number.
    #[non_exhaustive]
    WrongNumber {
        /// What was given, shortened and escaped.
        found: String,
        /// The number that comes next.
        next: u64,
        /// Whether it was nothing but numbers. If not, it may have begun with the right one.
        is_numbers: bool,
    },
    /// The seat has left a game that goes on without it.
    #[non_exhaustive]
    Out {
        /// The seat.
        seat: u32,
    },
    /// An open table's rules forbid the move.
    Table(TableError),
    /// Insurance was asked for, which no open table has.
    NoInsurance,
}

impl MoveError {
    /// A name for the cause, such as `out_of_turn`, which stays the same in every release. The
    /// [manual](crate::manual::facts) lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoSuchSeat { .. } | Self::Table(TableError::NoSuchSeat { .. }) => "no_such_seat",
            Self::GameOver
            | Self::Counting(PlayError::GameOver)
            | Self::Match(MatchError::MatchOver)
            | Self::Table(TableError::GameOver) => "game_over",
            Self::OutOfTurn { .. } | Self::Table(TableError::OutOfTurn { .. }) => "out_of_turn",
            Self::Unreadable { .. } => "unreadable",
            Self::Counting(PlayError::IllegalStep { .. } | PlayError::Forbidden(_)) => {
                "illegal_step"
            }
            Self::Counting(PlayError::NoSuchHeap { .. }) => "no_such_heap",
            Self::Match(MatchError::GameInProgress) | Self::Table(TableError::HandInPlay) => {
                "hand_in_play"
            }
            Self::Match(MatchError::NoGame) | Self::Table(TableError::NotDealt) => "not_dealt",
            Self::Match(MatchError::Stake { .. }) | Self::Table(TableError::Stake { .. }) => {
                "illegal_stake"
            }
            Self::NoInsurance => "no_insurance",
            Self::Full { .. } => "full",
            Self::WrongNumber { .. } => "wrong_number",
            Self::Out { .. } | Self::Table(TableError::Out { .. }) => "seat_out",
            Self::Table(TableError::Overflow { .. }) => "stake_overflow",
            Self::Table(TableError::NoDoubling) => "no_doubling",
            Self::Table(TableError::TooLateToDouble) => "too_late_to_double",
            Self::Table(TableError::TooPoorToDouble { .. }) => "too_poor_to_double",
            Self::Table(TableError::NoDoubleAfterSplit) => "no_double_after_split",
            Self::Table(TableError::NoSplitting) => "no_splitting",
            Self::Table(TableError::NotAPair) => "not_a_pair",
            Self::Table(TableError::TooManyHands { .. }) => "too_many_hands",
            Self::Table(TableError::TooPoorToSplit { .. }) => "too_poor_to_split",
            Self::Table(TableError::NoSurrender) => "no_surrender",
            Self::Table(TableError::TooLateToSurrender) => "too_late_to_surrender",
        }
    }
}

impl From<PlayError> for MoveError {
    fn from(error: PlayError) -> Self {
        Self::Counting(error)
    }
}

impl From<MatchError> for MoveError {
    fn from(error: MatchError) -> Self {
        Self::Match(error)
    }
}

impl From<TableError> for MoveError {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}
