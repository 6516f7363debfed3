//! The two moves of 21, and how they are typed.

use core::fmt;
use core::str::FromStr;

use crate::vocabulary::{Meaning, ParseError, Utterance};

/// A move in 21. It reads from `hit` or `stand`, from `yes` or `no` as the answer to "another
/// card?", from their first letters, in any case, and from Chinese such as 要, 我要, 拿牌, 不要了 and
/// 停牌.
///
/// ```
/// use tally_games::Action;
///
/// assert_eq!(" Y\r\n".parse(), Ok(Action::Hit));
/// assert_eq!(Action::Stand.to_string(), "stand");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Take the top card.
    Hit,
    /// Take no more cards in this game.
    Stand,
}

impl Action {
    pub(crate) const ALL: [Self; 2] = [Self::Hit, Self::Stand];

    pub(crate) fn said_in(said: &Utterance) -> Option<Self> {
        if said.means(Meaning::Hit) {
            Some(Self::Hit)
        } else {
            said.means(Meaning::Stand).then_some(Self::Stand)
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "an action: expected hit (h, y) or stand (s, n)";
        Self::said_in(&Utterance::new(text)).ok_or_else(|| ParseError::new(text, expected))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hit => "hit",
            Self::Stand => "stand",
        })
    }
}
