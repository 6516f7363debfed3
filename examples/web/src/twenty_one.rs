use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::cards::{Rank, Suit};
use tally_games::text::parse_number;
use tally_games::twenty_one::{Analysis, Match, MatchMove, Role, Rules, Solver};
use tally_games::{Action, Bot, Card, Player, Record};
use wasm_bindgen::prelude::*;

use crate::level::{AnyStrategy, GAP, Level};
use crate::turns::dice_after;
use crate::{name, refusal, restore, store};

const YOU: Player = Player::First;
const COINS: u64 = 100;

/// The form, as the player filled it in.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Choices {
    level: Level,
    target: String,
    max_cards: String,
    /// Without a number, they count 11 to 13.
    faces: Option<String>,
    jokers: bool,
    soft_aces: bool,
    ties: Role,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    level: Level,
}

enum Computer {
    Solving(Box<Solver>),
    Ready(AnyStrategy),
}

#[wasm_bindgen]
pub struct TwentyOneTable {
    settings: Settings,
    record: Record<Match>,
    computer: Computer,
    /// Made when it is first needed. Rules that are too large have none.
    analysis: OnceCell<Option<Analysis>>,
}

#[wasm_bindgen]
impl TwentyOneTable {
    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let mut rules = Rules::builder()
            .target(choices.target.parse()?)
            .max_cards(choices.max_cards.parse()?)
            .jokers(choices.jokers)
            .soft_aces(choices.soft_aces)
            .ties(choices.ties);
        if let Some(faces) = choices.faces {
            rules = rules.faces(faces.parse()?);
        }
        let settings = Settings { level: choices.level };
        let record = Record::new(Match::new(rules.build()?, crate::seed(key)?, [COINS; 2])?)?;
        Self::new(settings, record)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, record)| Self::new(settings, record))
    }

    fn new(settings: Settings, record: Record<Match>) -> Result<Self, JsError> {
        let (rules, analysis) = (record.game().rules(), OnceCell::new());
        // Solving is left to `prepare`, so that the page can show its progress.
        let computer = match settings.level {
            Level::Expert if *rules != Rules::default() => {
                let analysis = analysis.get_or_init(|| Analysis::new(rules).ok()).as_ref();
                Computer::Solving(Solver::new(analysis.ok_or_else(|| refusal("tooLarge"))?).into())
            }
            level => Computer::Ready(level.strategy(rules)?),
        };
        Ok(Self { settings, record, computer, analysis })
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.record)
    }

    /// Takes the expert a step towards solving house rules, and returns the progress, 0 to 1.
    pub fn prepare(&mut self) -> f64 {
        if let Computer::Solving(solver) = &mut self.computer {
            solver.step();
            if solver.bracket().gap() > GAP {
                return crate::level::progress(solver, GAP);
            }
            self.computer = Computer::Ready(Box::new(solver.strategy()));
        }
        1.0
    }

    pub fn deal(&mut self, stake: &str) -> Result<(), JsError> {
        let dealt = parse_number(stake).map(|stake| self.record.play(MatchMove::Stake(stake)));
        dealt.ok().and_then(Result::ok).ok_or_else(|| refusal("badStake"))
    }

    pub fn play(&mut self, action: &str) -> Result<(), JsError> {
        Ok(self.record.play(action.parse::<Action>()?.into())?)
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let mut dice = dice_after(self.record.game().seed(), self.record.moves());
        let game = self.record.game().latest_game().zip(self.strategy());
        let action = game.and_then(|(game, it)| it.choose(&game.view(YOU.other()), &mut dice));
        let action = action.ok_or_else(|| JsError::new("it is not the computer's turn"))?;
        Ok(self.record.play(action.into())?)
    }

    fn strategy(&self) -> Option<&AnyStrategy> {
        match &self.computer {
            Computer::Ready(strategy) => Some(strategy),
            Computer::Solving(_) => None,
        }
    }

    fn odds(&self) -> Option<Value> {
        let table = self.record.game();
        let view = table.latest_game().filter(|game| game.turn() == Some(YOU))?.view(YOU);
        let analysis = self.analysis.get_or_init(|| Analysis::new(table.rules()).ok()).as_ref()?;
        let advice = analysis.advice(&view, self.strategy()?).ok()?;
        Some(json!({
            "hit": advice.win_chance(Action::Hit),
            "stand": advice.win_chance(Action::Stand),
            "bust": advice.bust_chance(),
            "target": advice.target_chance(),
            "best": advice.optimal_move(),
        }))
    }

    /// The cards come from the player's view, so the page never holds a hidden one.
    pub fn state(&self, with_odds: bool) -> String {
        let (table, name) = (self.record.game(), |player| name(player, YOU));
        let rules = table.rules();
        let [jack, king] =
            [Rank::Jack, Rank::King].map(|it| rules.points(Card::new(it, Suit::Clubs)));
        let each = |of: fn(&Match, Player) -> u64| json!({ "you": of(table, YOU), "computer": of(table, YOU.other()) });
        json!({
            "choices": {
                "level": self.settings.level,
                "target": rules.target().to_string(),
                "maxCards": rules.max_cards().to_string(),
                "faces": (jack == king).then(|| jack.to_string()),
                "jokers": rules.pack().any(|card| card == Card::RED_JOKER),
                "softAces": rules.soft_aces(),
                "ties": rules.ties(),
            },
            "ready": self.strategy().is_some(),
            "coins": each(Match::coins),
            "wins": each(Match::wins),
            "stake": table.stake(),
            "maxStake": table.max_stake(),
            "view": table.latest_game().map(|game| game.view(YOU)),
            "banker": table.latest_game().map(|game| name(game.banker())),
            "turn": table.turn().map(name),
            "gameWinner": table.latest_game().and_then(|game| game.winner()).map(name),
            "matchWinner": table.winner().map(name),
            "odds": with_odds.then(|| self.odds()),
        })
        .to_string()
    }
}
