//! The languages, and which file speaks each.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Naming, Phrase, chinese, english};
use crate::{ParseError, parse_word};

/// A language that [`Words`](super::Words) speaks. It prints as `en` or `zh`, and reads from those,
/// from tags such as `zh-CN`, and from its name.
///
/// ```
/// use tally_games::host::Language;
///
/// assert_eq!("zh-CN".parse(), Ok(Language::Chinese));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// British English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub(crate) fn naming(self, game: &str) -> Naming {
        match self {
            Self::English => english::naming(game),
            Self::Chinese => chinese::naming(game),
        }
    }

    pub(super) fn say(self, phrase: Phrase) -> String {
        match self {
            Self::English => english::say(phrase),
            Self::Chinese => chinese::say(phrase),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::English => "en",
            Self::Chinese => "zh",
        })
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a language: expected en or zh", |word| {
            match word.split(['-', '_']).next()? {
                "en" | "english" => Some(Self::English),
                "zh" | "chinese" | "中文" => Some(Self::Chinese),
                _ => None,
            }
        })
    }
}
