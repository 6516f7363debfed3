//! The form for the counting games.

use serde::{Deserialize, Serialize};
use tally_games::counting::{Convention, CustomGame, Level, Rules, Sum};
use tally_games::text::parse_number;
use tally_games::{AnyGame, Player};
use wasm_bindgen::JsError;

use crate::lesson::{name_of, rules_of};
use crate::refusal;

/// As much as the track can show.
pub const MAX_TARGET: u64 = 200;

#[derive(Serialize, Deserialize)]
pub struct Choices {
    /// A named game. It overrules the three rules after it.
    pub game: Option<String>,
    pub target: String,
    pub steps: String,
    pub convention: Convention,
    pub level: Level,
    /// The player's seat. Without one, a coin decides.
    pub seat: Option<Player>,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Computer,
    Person,
}

impl Choices {
    pub fn start(&self) -> Result<AnyGame, JsError> {
        if let Some(name) = &self.game {
            return Ok(AnyGame::start(name, 0, 2)?);
        }
        let rules = Rules::builder()
            .target(parse_number(&self.target).map_err(|_| refusal("badTarget"))?)
            .steps(self.steps.parse().map_err(|_| refusal("badSteps"))?)
            .convention(self.convention);
        let rules = rules.build().ok().filter(|rules| rules.target() <= MAX_TARGET);
        let game = AnyGame::new(CustomGame::new(rules.ok_or_else(|| refusal("badTarget"))?))?;
        game.turn().map(|_| game).ok_or_else(|| refusal("noStepFits"))
    }

    /// The form as it would be filled in for this game.
    pub fn of(game: &AnyGame, level: Level, seat: Option<Player>, opponent: Opponent) -> Self {
        let (target, steps, convention) = match (rules_of(game), game.record::<Sum>()) {
            (Some(rules), _) => {
                let base = rules.base();
                (base.target().to_string(), base.steps().to_string(), base.convention())
            }
            (None, sum) => (
                String::new(),
                String::new(),
                sum.map(|it| it.game().convention()).unwrap_or_default(),
            ),
        };
        Self {
            game: name_of(game).map(Into::into),
            target,
            steps,
            convention,
            level,
            seat,
            opponent,
        }
    }
}
