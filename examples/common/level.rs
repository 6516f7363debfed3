//! The levels of the computer at 21, by name.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tally_games::AnalysisError;
use tally_games::text::{normalize, parse_number};
use tally_games::twenty_one::{BestPlay, Random, Rules, Solver, StandAt, Strategy};

/// The gap at which play counts as best.
pub const GAP: f64 = 1e-6;

/// How far a solver is towards `gap`, 0 to 1. The gap falls about as the square of the steps, so
/// this grows about evenly.
pub fn progress(solver: &Solver, gap: f64) -> f64 {
    (gap / solver.bracket().gap()).sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Level {
    Random,
    StandAt(u32),
    Expert,
}

pub type AnyStrategy = Arc<dyn Strategy + Send + Sync>;

impl Level {
    /// Rules that are too large to solve have no expert.
    pub fn strategy(self, rules: &Rules) -> Result<AnyStrategy, AnalysisError> {
        Ok(match self {
            Self::Random => Arc::new(Random::new()),
            Self::StandAt(total) => Arc::new(StandAt::new(total)),
            Self::Expert => Arc::new(BestPlay::new(rules)?),
        })
    }

    /// The classic opponent, who stands a little under the target.
    pub fn classic_for(rules: &Rules) -> Self {
        Self::StandAt(StandAt::for_rules(rules).total())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "a level must be random, classic, stand-at-N (as in stand-at-17) or expert";
        match normalize(text).as_str() {
            "random" => Ok(Self::Random),
            "classic" => Ok(Self::StandAt(StandAt::default().total())),
            "expert" => Ok(Self::Expert),
            other => {
                let digits = other.strip_prefix("stand-at-").ok_or(EXPECTED)?;
                let total = parse_number(digits).map_err(|_| EXPECTED)?;
                Ok(Self::StandAt(total.try_into().map_err(|_| EXPECTED)?))
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::StandAt(total) => f.pad(&format!("stand-at-{total}")),
            Self::Expert => f.pad("expert"),
        }
    }
}

impl TryFrom<String> for Level {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}
