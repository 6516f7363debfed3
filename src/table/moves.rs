use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::twenty_one::{Action, MatchMove};
use crate::vocabulary::{Meaning, ParseError, Utterance};

/// What a seat does at a [`Table`](super::Table). It prints as `stake 10`, `pass`, `hit`, `stand`,
/// `double`, `split` or `surrender`. It reads from those, from 过, 加倍, 分牌 and 投降, and from whatever
/// a [`MatchMove`] reads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Plays the next round for this many coins.
    Stake(u64),
    /// Sits the next round out.
    Pass,
    /// Takes the top card.
    Hit,
    /// Takes no more cards.
    Stand,
    /// Doubles the stake and takes one last card.
    Double,
    /// Makes two hands of a pair, each for the same stake.
    Split,
    /// Gives the hand up, and loses half its stake, rounded up.
    Surrender,
}

impl Move {
    /// The moves that play a hand.
    pub(super) const OF_A_HAND: [Self; 5] =
        [Self::Hit, Self::Stand, Self::Double, Self::Split, Self::Surrender];

    pub(crate) fn said_in(said: &Utterance) -> Option<Self> {
        for (meaning, choice) in [
            (Meaning::Pass, Self::Pass),
            (Meaning::Double, Self::Double),
            (Meaning::Split, Self::Split),
            (Meaning::Surrender, Self::Surrender),
        ] {
            if said.means(meaning) {
                return Some(choice);
            }
        }
        Some(match MatchMove::said_in(said)? {
            MatchMove::Stake(coins) => Self::Stake(coins),
            MatchMove::Play(action) => action.into(),
        })
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Hit => Self::Hit,
            Action::Stand => Self::Stand,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(coins) => MatchMove::Stake(*coins).fmt(f),
            Self::Pass => f.pad("pass"),
            Self::Hit => Action::Hit.fmt(f),
            Self::Stand => Action::Stand.fmt(f),
            Self::Double => f.pad("double"),
            Self::Split => f.pad("split"),
            Self::Surrender => f.pad("surrender"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a move: expected hit, stand, double, split, surrender, pass, or a stake as in stake 10";
        Self::said_in(&Utterance::new(text)).ok_or_else(|| ParseError::new(text, expected))
    }
}

/// A [`Move`] and who makes it, as a [`Record`](crate::Record) of a table keeps them. Seats may stake
/// in any order, so the move alone would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeatMove {
    seat: u32,
    choice: Move,
}

impl SeatMove {
    /// That move by that seat.
    pub fn new(seat: u32, choice: Move) -> Self {
        Self { seat, choice }
    }

    /// Who makes it.
    pub fn seat(self) -> u32 {
        self.seat
    }

    /// What they do.
    pub fn choice(self) -> Move {
        self.choice
    }
}

impl fmt::Display for SeatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("seat {}: {}", self.seat, self.choice))
    }
}

/// Why a [`Table`](super::Table) refused a move or a resignation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The table has no such seat.
    #[error("there is no seat {seat}: the seats are numbered 0 to {}", seats - 1)]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
    /// No seat is left.
    #[error("the table is closed: no seat is left")]
    GameOver,
    /// The seat has resigned, or has less than the least stake.
    #[error("seat {seat} is out: it has resigned or has too few coins")]
    #[non_exhaustive]
    Out {
        /// The seat.
        seat: u32,
    },
    /// Another seat is to play its hand, or this one has already staked or passed.
    #[error("{}it is seat {turn}'s turn", if *has_answered { "this seat has already answered: " } else { "" })]
    #[non_exhaustive]
    OutOfTurn {
        /// The seat that the table is waiting for.
        turn: u32,
        /// Whether this seat has already staked or passed.
        has_answered: bool,
    },
    /// A stake or a pass came during a round.
    #[error("a hand is in play: hit or stand until it ends")]
    HandInPlay,
    /// A move that plays a hand came before the deal.
    #[error("the cards are not dealt yet: stake or pass first")]
    NotDealt,
    /// The stake is outside the limits, or more than the seat has.
    #[error("a stake of {stake} is not allowed: it must be {min} to {max}")]
    #[non_exhaustive]
    Stake {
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
    Overflow {
        /// The stake asked for.
        stake: u64,
        /// The largest that is allowed. It may be 0.
        max: u64,
    },
    /// The rules have no doubling.
    #[error("these rules have no doubling: hit or stand")]
    NoDoubling,
    /// The seat has already taken a card.
    #[error("only a first choice may be to double: hit or stand")]
    TooLateToDouble,
    /// The seat's coins would not cover all its stakes.
    #[error("doubling needs {needed} coins, and the seat has {coins}: hit or stand")]
    #[non_exhaustive]
    TooPoorToDouble {
        /// All the seat's stakes, with the new one.
        needed: u128,
        /// What the seat has.
        coins: u64,
    },
    /// The rules do not let a split hand double.
    #[error("these rules have no doubling after a split: hit or stand")]
    NoDoubleAfterSplit,
    /// The rules have no splitting.
    #[error("these rules have no splitting")]
    NoSplitting,
    /// The hand is not two cards that count alike.
    #[error("only a hand of two cards that count alike may be split")]
    NotAPair,
    /// The seat has as many hands as the rules allow.
    #[error("the seat cannot split again: it may have up to {max} hands")]
    #[non_exhaustive]
    TooManyHands {
        /// The most that the rules allow.
        max: usize,
    },
    /// The seat's coins would not cover all its stakes.
    #[error("splitting needs {needed} coins, and the seat has {coins}: hit or stand")]
    #[non_exhaustive]
    TooPoorToSplit {
        /// All the seat's stakes, with the new one.
        needed: u128,
        /// What the seat has.
        coins: u64,
    },
    /// The rules have no surrender.
    #[error("these rules have no surrender")]
    NoSurrender,
    /// The seat has already taken a card, or has split.
    #[error("a seat may surrender only before it draws or splits")]
    TooLateToSurrender,
}
