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
    #[serde(flatten)]
    pub rules: ChosenRules,
    pub level: Level,
    /// The player's seat in this game. Without one, a coin decides.
    pub seat: Option<Player>,
    /// The seat that the player asks for in the next game. It is another only after a rematch.
    #[serde(default, rename = "usualSeat")]
    pub usual_seat: Option<Player>,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Computer,
    Person,
}

impl Opponent {
    pub fn is_computer(&self) -> bool {
        *self == Self::Computer
    }
}

#[derive(Serialize, Deserialize)]
pub struct ChosenRules {
    /// A named game. It overrules the other fields.
    game: Option<String>,
    target: String,
    steps: String,
    convention: Convention,
}

impl ChosenRules {
    /// The fields as they would be filled in for this game.
    pub fn of(game: &AnyGame) -> Result<Self, JsError> {
        let name = game.named().map(|named| named.name().into());
        match game.public_view().board() {
            Board::Count(board) => {
                let rules = board.rules().base();
                Ok(Self {
                    game: name,
                    target: rules.target().to_string(),
                    steps: as_typed(rules.steps()),
                    convention: rules.convention(),
                })
            }
            Board::Heaps(sum) => Ok(Self {
                game: name,
                target: String::new(),
                steps: as_typed(sum.steps()),
                convention: sum.convention(),
            }),
            _ => Err(refusal("damaged")),
        }
    }

    pub fn start(&self) -> Result<AnyGame, JsError> {
        if let Some(name) = &self.game {
            // A counting game deals nothing, so any seed will do.
            return Ok(AnyGame::start(name, 0, 2)?);
        }
        let Ok(target @ 1..=MAX_TARGET) = parse_number(&self.target) else {
            return Err(refusal("badTarget"));
        };
        let Ok(steps) = self.steps.parse::<Steps>() else {
            return Err(refusal("badSteps"));
        };
        if steps.smallest() > target {
            return Err(refusal("noStepFits"));
        }
        let rules = Rules::builder().target(target).steps(steps).convention(self.convention);
        Ok(AnyGame::new(CustomGame::new(rules.build()?))?)
    }
}

/// The steps as a player would type them.
fn as_typed(steps: &Steps) -> String {
    if *steps == Steps::any() {
        "any".into()
    } else if Steps::range(steps.smallest()..=u64::MAX).as_ref() == Ok(steps) {
        format!("{} or more", steps.smallest())
    } else {
        steps.to_string()
    }
}
