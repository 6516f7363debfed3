use core::fmt;
use core::str::FromStr;

use crate::vocabulary::text::{ParseError, parse_word};

/// What a [variant](crate::counting::VariantRules) does with a step that would pass the target.
/// It prints as its name, and reads from it in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Finish {
    /// It is not legal.
    #[default]
    Exact,
    /// It is legal, and says only the numbers up to the target.
    Overshoot,
    /// It is not legal. But if every allowed step would, the one move is to say all that is left.
    Short,
}

impl Finish {
    /// Whether an allowed step that is too large gives the mover a way to end the game.
    pub(crate) fn ends_by_a_larger_step(self, some_step_fits: bool) -> bool {
        self == Self::Overshoot || self == Self::Short && !some_step_fits
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["exact", "overshoot", "short"][*self as usize])
    }
}

impl FromStr for Finish {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a finish: expected exact, overshoot or short", |word| match word {
            "exact" => Some(Self::Exact),
            "overshoot" => Some(Self::Overshoot),
            "short" => Some(Self::Short),
            _ => None,
        })
    }
}
