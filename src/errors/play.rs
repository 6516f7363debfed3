use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use super::setup::between;
use crate::{AllowedMoves, Moves, Obstacle};

/// Why a move, a resignation or a change of seats was refused, in any game. The game is left as it
/// was.
///
/// The message is fit to show a player, and `host::Words::refusal` gives it with names and in other
/// languages. With the `serde` feature it is written as its [`code`](Self::code) and its figures.
///
/// ```
/// use tally_games::{Grab30, PlayError};
///
/// let refusal = Grab30::new().play(3).unwrap_err();
/// assert!(matches!(refusal, PlayError::IllegalStep { step: 3, .. }));
/// assert!(refusal.to_string().ends_with("the legal steps are 1 or 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game had ended, in play or by a resignation.
    #[error("the game is over: no more moves are allowed")]
    GameOver,
    /// A rule of a counting game forbids the step.
    #[error("a step of {step} is not allowed{}: with {left} left, {}", rule.as_a_reason(), instead(legal))]
    #[non_exhaustive]
    IllegalStep {
        /// The step that was tried.
        step: u64,
        /// The first rule that forbids it.
        rule: Restriction,
        /// How many were left to say, or in the heap.
        left: u64,
        /// The steps that were legal instead.
        legal: Moves,
        /// Whether those are all the steps of a plain game or a sum.
        always: bool,
        /// Whether it was to be taken from a heap of a sum.
        is_a_heap: bool,
    },
    /// The sum has no such heap.
    #[error("there is no heap {heap}: its number must be {}", between(0, *heaps as u64 - 1))]
    #[non_exhaustive]
    NoSuchHeap {
        /// The heap that was named.
        heap: usize,
        /// How many there are.
        heaps: usize,
    },
    /// The game has no such seat.
    #[error("there is no seat {seat}: its number must be {}", between(0, u64::from(*seats) - 1))]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
    /// The seat has left a game that goes on without it, or has too few coins.
    #[error("the game goes on without seat {seat}{}", too_poor(*least_stake))]
    #[non_exhaustive]
    SeatOut {
        /// The seat.
        seat: u32,
        /// The least stake, if the seat is out because it has less.
        least_stake: Option<u64>,
    },
    /// Another seat is to move, or at an open table this one has already staked or passed.
    #[error("{}it is seat {turn}'s turn", if *has_answered { "this seat has already answered: " } else { "" })]
    #[non_exhaustive]
    OutOfTurn {
        /// The seat to move.
        turn: u32,
        /// Whether this seat has already staked or passed.
        has_answered: bool,
    },
    /// The text, or the move, is not of a kind that the game has.
    #[error("\"{found}\" is not a move here: type {choices}")]
    #[non_exhaustive]
    Unreadable {
        /// What was given, shortened and escaped.
        found: String,
        /// What may be typed.
        choices: Box<AllowedMoves>,
    },
    /// What was said does not count on from the last number.
    #[error("\"{found}\" {} {next}", if *is_numbers { "does not count on in order: the next number is" } else { "is not a move: type only the numbers, starting at" })]
    #[non_exhaustive]
    WrongNumber {
        /// What was given, shortened and escaped.
        found: String,
        /// The number that comes next.
        next: u64,
        /// Whether it was nothing but numbers. If not, it may have begun with the right one.
        is_numbers: bool,
    },
    /// A move of a card game cannot be made now.
    #[error("{obstacle}: type {choices}")]
    #[non_exhaustive]
    IllegalPlay {
        /// What stands in its way.
        obstacle: Obstacle,
        /// The moves that were legal instead.
        choices: Box<AllowedMoves>,
    },
    /// The stake is outside the limits, or more than could be paid.
    #[error("a stake of {stake} is not allowed: it must be {}", between(*min, *max))]
    #[non_exhaustive]
    IllegalStake {
        /// The stake asked for.
        stake: u64,
        /// The smallest that is allowed.
        min: u64,
        /// The largest that is allowed.
        max: u64,
    },
    /// The stake could win more coins than the seat can hold.
    #[error(
        "a stake of {stake} could win more coins than a seat can hold: it may be at most {max}"
    )]
    #[non_exhaustive]
    StakeOverflow {
        /// The stake asked for.
        stake: u64,
        /// The largest that is allowed. It may be 0.
        max: u64,
    },
    /// The record has as many moves, or as many resignations, as can be loaded again.
    #[error("the game is too long to go on: it may have up to {limit} such moves")]
    #[non_exhaustive]
    Full {
        /// The most of them that a record holds.
        limit: usize,
    },
    /// Seats were to change in a game that is not an open table.
    #[error("the game has begun: seats can change only at an open table")]
    NotATable,
    /// Seats were to change during a round.
    #[error("a round is in play: seats can change only between rounds")]
    RoundInPlay,
    /// Someone is still in the seat that was to be joined.
    #[error("seat {seat} is taken: join one that is empty or out, or the next new one")]
    #[non_exhaustive]
    SeatTaken {
        /// The seat.
        seat: u32,
    },
    /// The seat that was to be joined lies past the next new one.
    #[error("there is no seat {seat} to join: the next new one is seat {seats}")]
    #[non_exhaustive]
    NoSeatToJoin {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
    /// The table was to have no seats, or more than its rules can seat.
    #[error("the number of seats at this table must be {}", between(1, *limit as u64))]
    #[non_exhaustive]
    SeatLimit {
        /// The most that the rules can seat.
        limit: usize,
    },
    /// A room was to open a game while it has one.
    #[error("a game is in progress: another can start only when it is over")]
    GameInProgress,
    /// A room was to set or take the coins of someone who has staked, or to forget them.
    #[error("this person has coins at stake: wait until they are settled")]
    CoinsAtStake,
    /// A room was to take more coins than a person has.
    #[error("{needed} coins cannot be taken: this person has {coins}")]
    #[non_exhaustive]
    TooFewCoins {
        /// How many were to be taken.
        needed: u64,
        /// What the person has.
        coins: u64,
    },
}

impl PlayError {
    /// Refuses a seat that is not one of so many `seats`.
    pub(crate) fn check_seat(seat: u32, seats: u32) -> Result<(), Self> {
        if seat < seats { Ok(()) } else { Err(Self::NoSuchSeat { seat, seats }) }
    }

    /// A name for the cause, such as `out_of_turn`, which stays the same in every release. The
    /// [manual](crate::manual::facts) lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::IllegalStep { .. } => "illegal_step",
            Self::NoSuchHeap { .. } => "no_such_heap",
            Self::NoSuchSeat { .. } | Self::NoSeatToJoin { .. } => "no_such_seat",
            Self::SeatOut { .. } => "seat_out",
            Self::OutOfTurn { .. } => "out_of_turn",
            Self::Unreadable { .. } => "unreadable",
            Self::WrongNumber { .. } => "wrong_number",
            Self::IllegalPlay { obstacle, .. } => obstacle.code(),
            Self::IllegalStake { .. } => "illegal_stake",
            Self::StakeOverflow { .. } => "stake_overflow",
            Self::Full { .. } => "full",
            Self::NotATable => "not_a_table",
            Self::RoundInPlay => "round_in_play",
            Self::SeatTaken { .. } => "seat_taken",
            Self::SeatLimit { .. } => "seat_limit",
            Self::GameInProgress => "game_in_progress",
            Self::CoinsAtStake => "coins_at_stake",
            Self::TooFewCoins { .. } => "too_few_coins",
        }
    }
}

fn instead(legal: &Moves) -> String {
    match legal.remaining() {
        0 => "no step fits".into(),
        1 => format!("the only legal step is {}", legal.in_words()),
        _ => format!("the legal steps are {}", legal.in_words()),
    }
}

fn too_poor(least_stake: Option<u64>) -> String {
    match least_stake {
        Some(least) => format!(", which has less than the least stake of {least}"),
        None => String::new(),
    }
}

/// The rule that forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Restriction {
    /// It is not one of the mover's steps.
    Steps,
    /// It equals the move just before.
    NoRepeat,
    /// It is the opposite of the move just before.
    Die,
    /// It is too many times the move just before.
    Growth,
    /// It has been played as often as it may be.
    Uses,
    /// It is more than is left.
    Target,
}

impl Restriction {
    fn as_a_reason(self) -> &'static str {
        match self {
            Self::Steps => "",
            Self::NoRepeat => ", since a move may not repeat the one before",
            Self::Die => ", since the die may not turn to its opposite face",
            Self::Growth => ", since the move before was too small for it",
            Self::Uses => ", since it has no uses left",
            Self::Target => ", since it is more than is left",
        }
    }
}
