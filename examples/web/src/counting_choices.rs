//! The form for the counting games.

use serde::{Deserialize, Serialize};
use tally_games::counting::{Convention, CustomGame, Level, Rules, Steps};
use tally_games::host::Board;
use tally_games::text::parse_number;
use tally_games::{AnyGame, Player};
use wasm_bindgen::JsError;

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
        let (target, steps, convention) = match game.public_view().board() {
            Board::Count(board) => {
                let base = board.rules().base();
                (base.target().to_string(), written(base.steps()), base.convention())
            }
            Board::Heaps(sum) => (String::new(), written(sum.steps()), sum.convention()),
            _ => Default::default(),
        };
        Self {
            game: game.named().map(|it| it.name().into()),
            target,
            steps,
            convention,
            level,
            seat,
            opponent,
        }
    }
}

/// The steps as a player would type them.
fn written(steps: &Steps) -> String {
    if *steps == Steps::any() { "any".into() } else { steps.to_string() }
}
