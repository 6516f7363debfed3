use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::twenty_one::rules::action::Action;
use crate::vocabulary::text::{ParseError, parse_number, parse_word};

/// A move in a [`Match`](crate::twenty_one::Match). It prints as `stake 10`, `hit` or `stand`. It reads
/// from those, from a bare number of coins, and from whatever an [`Action`] reads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatchMove {
    /// Deals the next game, for this many coins.
    Stake(u64),
    /// Hits or stands in the game in progress.
    Play(Action),
}

impl From<Action> for MatchMove {
    fn from(action: Action) -> Self {
        Self::Play(action)
    }
}

impl fmt::Display for MatchMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(coins) => f.pad(&format!("stake {coins}")),
            Self::Play(action) => action.fmt(f),
        }
    }
}

impl FromStr for MatchMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a move: expected hit, stand, or a stake as in stake 10", |word| {
            let coins = ["stake", "bet", "下注"]
                .iter()
                .find_map(|it| word.strip_prefix(it))
                .unwrap_or(word);
            word.parse().map(Self::Play).ok().or_else(|| parse_number(coins).map(Self::Stake).ok())
        })
    }
}
