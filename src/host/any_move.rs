use core::fmt;

use crate::counting::SumMove;
use crate::table::{Move, SeatMove};
use crate::twenty_one::{Action, MatchMove};

/// A move in any game. It prints as a player would type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyMove {
    /// Says this many numbers.
    Step(u64),
    /// Takes from a heap of a sum.
    Take(SumMove),
    /// Hits or stands, in 21 or at an open table.
    Action(Action),
    /// Stakes this many coins on the next game of a match, or on the next round at an open table.
    Stake(u64),
    /// [Resigns](crate::AnyGame::resign).
    Resign,
    /// Sits out the next round at an open table.
    Pass,
    /// Doubles the stake at an open table, and takes one last card.
    Double,
    /// Makes two hands of a pair at an open table.
    Split,
    /// Gives a hand up at an open table, for half its stake.
    Surrender,
}

impl AnyMove {
    /// The same move at an open table, if it is one there.
    pub(super) fn at_a_table(self) -> Option<Move> {
        match self {
            Self::Stake(coins) => Some(Move::Stake(coins)),
            Self::Pass => Some(Move::Pass),
            Self::Action(action) => Some(action.into()),
            Self::Double => Some(Move::Double),
            Self::Split => Some(Move::Split),
            Self::Surrender => Some(Move::Surrender),
            Self::Step(_) | Self::Take(_) | Self::Resign => None,
        }
    }
}

impl From<Move> for AnyMove {
    fn from(choice: Move) -> Self {
        match choice {
            Move::Stake(coins) => Self::Stake(coins),
            Move::Pass => Self::Pass,
            Move::Hit => Self::Action(Action::Hit),
            Move::Stand => Self::Action(Action::Stand),
            Move::Double => Self::Double,
            Move::Split => Self::Split,
            Move::Surrender => Self::Surrender,
        }
    }
}

impl From<SeatMove> for AnyMove {
    fn from(choice: SeatMove) -> Self {
        choice.choice().into()
    }
}

impl From<MatchMove> for AnyMove {
    fn from(choice: MatchMove) -> Self {
        match choice {
            MatchMove::Stake(coins) => Self::Stake(coins),
            MatchMove::Play(action) => Self::Action(action),
        }
    }
}

impl From<u64> for AnyMove {
    fn from(step: u64) -> Self {
        Self::Step(step)
    }
}

impl From<SumMove> for AnyMove {
    fn from(choice: SumMove) -> Self {
        Self::Take(choice)
    }
}

impl From<Action> for AnyMove {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Step(step) => step.fmt(f),
            Self::Take(choice) => choice.fmt(f),
            Self::Action(action) => action.fmt(f),
            Self::Stake(coins) => MatchMove::Stake(coins).fmt(f),
            Self::Resign => f.pad("resign"),
            Self::Pass => Move::Pass.fmt(f),
            Self::Double => Move::Double.fmt(f),
            Self::Split => Move::Split.fmt(f),
            Self::Surrender => Move::Surrender.fmt(f),
        }
    }
}
