use core::fmt;
use core::str::FromStr;

use super::{ParseError, parse_word};

/// One of the two seats at a game. It prints as `first` or `second`, and reads from those.
///
/// ```
/// use tally_games::Player;
///
/// assert_eq!(Player::First.other(), Player::Second);
/// assert_eq!(["Ann", "Bo"][Player::Second.index()], "Bo");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Moves first in a counting game, and banks the even games of a match.
    First,
    /// The other seat.
    Second,
}

impl Player {
    /// Both seats, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opposite seat.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first seat and 1 for the second, to index a pair with.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    fn name(self) -> &'static str {
        ["first", "second"][self.index()]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a player: expected first or second", |word| {
            Self::ALL.into_iter().find(|it| it.name() == word)
        })
    }
}
