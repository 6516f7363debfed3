use serde::{Deserialize, Serialize};
use serde_json::json;
use tally_games::counting::{Convention, CustomGame, Level, Opponent, Rules, Solution, Solver};
use tally_games::text::parse_number;
use tally_games::{Player, Record, Seed};
use wasm_bindgen::prelude::*;

use crate::turns::{dice_after, toss, undo_until};
use crate::{name, refusal, restore, store};

/// As much as the track can show.
const MAX_TARGET: u64 = 200;

/// The form, as the player filled it in.
#[derive(Deserialize)]
struct Choices {
    target: String,
    steps: String,
    convention: Convention,
    level: Level,
    /// The player's seat. Without one, a coin decides.
    seat: Option<Player>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    seed: Seed,
    level: Level,
    seat: Option<Player>,
}

#[wasm_bindgen]
pub struct CountingTable {
    settings: Settings,
    record: Record<CustomGame>,
    solution: Solution,
    you: Player,
}

#[wasm_bindgen]
impl CountingTable {
    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let Choices { target, steps, convention, level, seat } = serde_json::from_str(choices)?;
        let rules = Rules::builder()
            .target(parse_number(&target).map_err(|_| refusal("badTarget"))?)
            .steps(steps.parse().map_err(|_| refusal("badSteps"))?)
            .convention(convention)
            .build()
            .map_err(|_| refusal("badTarget"))?;
        let settings = Settings { seed: crate::seed(key)?, level, seat };
        Self::new(settings, Record::new(CustomGame::new(rules))?)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, record)| Self::new(settings, record))
    }

    fn new(settings: Settings, record: Record<CustomGame>) -> Result<Self, JsError> {
        if record.game().rules().target() > MAX_TARGET {
            return Err(refusal("badTarget"));
        }
        let coin = Player::ALL[toss(settings.seed, 2) as usize];
        let solution = Solver::new().solve(record.game().rules())?;
        Ok(Self { you: settings.seat.unwrap_or(coin), settings, record, solution })
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.record)
    }

    pub fn play(&mut self, step: u32) -> Result<(), JsError> {
        Ok(self.record.play(step.into())?)
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let opponent = Opponent::from_solution(self.solution.clone(), self.settings.level);
        let mut dice = dice_after(self.settings.seed, self.record.moves());
        let step = opponent.choose(&self.record.game().view(self.you.other()), &mut dice);
        Ok(self.record.play(step.ok_or_else(|| JsError::new("it is not the computer's turn"))?)?)
    }

    /// Takes back the player's last move, and the reply.
    pub fn undo(&mut self) {
        undo_until(&mut self.record, |game| game.turn() == Some(self.you));
    }

    pub fn state(&self) -> Result<String, JsError> {
        let (game, moves) = (self.record.game(), self.record.moves());
        let (rules, name) = (game.rules(), |player| name(player, self.you));
        let sayers = moves.iter().zip(Player::ALL.into_iter().cycle());
        let said_by: Vec<_> =
            sayers.flat_map(|(&step, by)| vec![name(by); step as usize]).collect();
        let review = self.solution.review(moves.iter().copied())?;
        let slip = review
            .first_slip_by(self.you)
            .map(|slip| json!({ "count": slip.count(), "better": slip.winning_moves().next() }));
        Ok(json!({
            "choices": {
                "target": rules.target().to_string(),
                "steps": rules.steps(),
                "convention": rules.convention(),
                "level": self.settings.level,
                "seat": self.settings.seat,
            },
            "target": rules.target(),
            "steps": self.record.start().legal_moves().collect::<Vec<_>>(),
            "legal": game.view(self.you).legal_moves().collect::<Vec<_>>(),
            "saidBy": said_by,
            "lastStep": moves.last(),
            "winning": self.solution.winning_positions().collect::<Vec<_>>(),
            "turn": game.turn().map(name),
            "winner": game.winner().map(name),
            "canUndo": moves.len() > self.you.index(),
            "slip": slip,
        })
        .to_string())
    }
}
