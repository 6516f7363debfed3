use core::fmt;
use core::str::FromStr;

use crate::vocabulary::player::Player;
use crate::vocabulary::text::{ParseError, parse_word};

/// What a player is in one game. The roles swap from game to game, and the seats stay.
/// A role prints as its name, and reads from it in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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
        f.pad(["banker", "challenger"][self.index()])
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
