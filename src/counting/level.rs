use core::fmt;
use core::str::FromStr;

use crate::{Dice, ParseError, parse_word};

/// How well the computer plays. A level prints as its name, and reads from it in any case. A
/// stronger level is greater.
///
/// Each level is described here for a counting game, in which the computer takes a random legal
/// step when it sees no win. `host::Computer` says what they mean at cards.
///
/// ```
/// use tally_games::Level;
///
/// assert_eq!(" Casual".parse(), Ok(Level::Casual));
/// assert_eq!(Level::Perfect.to_string(), "perfect");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias("difficulty"))]
pub enum Level {
    /// Never looks for a win.
    Beginner,
    /// Sees a win once what is left is no more than three times the largest step. In a sum, at
    /// most two heaps must be in play as well.
    Casual,
    /// Sees those, and three in four of the earlier ones.
    Skilled,
    /// Sees every win. It ends the game at once where it can.
    Perfect,
}

impl Level {
    const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Skilled, Self::Perfect];

    /// Whether this level looks for a win at all, and so needs a solution.
    pub(crate) fn solves(self) -> bool {
        self != Self::Beginner
    }

    /// Whether it looks further than a casual player, for this one move.
    pub(crate) fn looks_far(self, dice: &mut Dice) -> bool {
        match self {
            Self::Beginner | Self::Casual => false,
            Self::Skilled => dice.chance(0.75),
            Self::Perfect => true,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Perfect => "perfect",
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_word(text, "a level: expected beginner, casual, skilled or perfect", |word| {
            Self::ALL.into_iter().find(|level| level.name() == word)
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
