//! The two roles in a game, and the reasons for which one of them wins.

use core::fmt;
use core::str::FromStr;

use crate::{ParseError, Player, parse_word};

/// What a player is in one game. The roles swap from game to game, and the seats stay.
/// A role prints as its name, and reads from it in any case.
///
/// ```
/// use tally_games::twenty_one::Role;
///
/// assert_eq!("banker".parse::<Role>()?.other(), Role::Challenger);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Goes first in each round, and by the standard rules wins ties.
    Banker,
    /// Goes second, knowing what the banker chose.
    Challenger,
}

impl Role {
    /// Both roles, the banker first.
    pub const ALL: [Self; 2] = [Self::Banker, Self::Challenger];

    /// The opposite role.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Banker => Self::Challenger,
            Self::Challenger => Self::Banker,
        }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    #[inline]
    pub(crate) fn of(player: Player, banker: Player) -> Self {
        if player == banker { Self::Banker } else { Self::Challenger }
    }

    #[inline]
    pub(crate) fn player(self, banker: Player) -> Player {
        if self == Self::Banker { banker } else { banker.other() }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Banker => "banker",
            Self::Challenger => "challenger",
        })
    }
}

impl FromStr for Role {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a role: expected banker or challenger", |word| match word {
            "banker" | "庄家" | "莊家" => Some(Self::Banker),
            "challenger" | "闲家" | "閒家" => Some(Self::Challenger),
            _ => None,
        })
    }
}

/// Why the winner of a [`Verdict`](crate::Verdict) won. It prints as a clause about the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The totals are equal, over the target or not, and the winner's role wins ties.
    Tie,
    /// Only the loser is over the target.
    Bust,
    /// Both are over the target, and the winner has the smaller total.
    BothBust,
    /// Neither is over the target, and the winner has the larger total.
    HigherTotal,
    /// Under *full hand wins*, only the winner is at the hand limit and not over the target.
    FullHand,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tie => "the totals are equal",
            Self::Bust => "the other hand is over the target",
            Self::BothBust => "both hands are over the target, and theirs is the lower",
            Self::HigherTotal => "their total is the higher",
            Self::FullHand => "only their hand is full",
        })
    }
}
