use core::fmt;
use core::str::FromStr;

use crate::vocabulary::player::Player;
use crate::vocabulary::text::{ParseError, parse_word};

/// What the last move earns. It prints as `normal` or `misère`, and reads with or without the accent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Convention {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

impl Convention {
    /// Whether a player who has no legal move has won.
    #[inline]
    pub(crate) fn stuck_player_wins(self) -> bool {
        self == Self::Misere
    }

    /// Who has won when `stuck` has no legal move.
    #[inline]
    pub(crate) fn winner(self, stuck: Player) -> Player {
        if self.stuck_player_wins() { stuck } else { stuck.other() }
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.stuck_player_wins() { "misère" } else { "normal" })
    }
}

impl FromStr for Convention {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a convention: expected normal or misère", |word| match word {
            "normal" => Some(Self::Normal),
            "misere" | "misère" | "mise\u{300}re" => Some(Self::Misere),
            _ => None,
        })
    }
}
