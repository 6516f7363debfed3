use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::host::{Computer, GameView};
use tally_games::twenty_one::{Adviser, Analysis, Match, Rules, Solver, StrategyTable};
use tally_games::{AnyGame, Player, Seed, View, counting};
use wasm_bindgen::prelude::*;

use crate::house_choices::Choices;
use crate::level::{GAP, Level, progress};
use crate::opponent::Opponent;
use crate::turns::dice_for;
use crate::{refusal, restore, side, store};

const YOU: u32 = 0;
const COINS: u64 = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    level: Level,
}

#[wasm_bindgen]
pub struct TwentyOneTable {
    settings: Settings,
    game: AnyGame,
    rules: Rules,
    seed: Seed,
    opponent: Opponent,
    /// Each is made when it is first needed. Rules that are too large have neither.
    analysis: OnceCell<Option<Analysis>>,
    adviser: OnceCell<Option<Adviser>>,
}

#[wasm_bindgen]
impl TwentyOneTable {
    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let game = AnyGame::new(Match::new(choices.rules()?, crate::seed(key)?, [COINS; 2])?)?;
        let table = Self::new(Settings { level: choices.level }, game)?;
        table.check(choices.level)?;
        Ok(table)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, game)| Self::new(settings, game))
    }

    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let start = game.record::<Match>().ok_or_else(|| refusal("damaged"))?.start();
        let (rules, seed) = (start.rules().clone(), start.seed());
        let (opponent, analysis, adviser) =
            (Opponent::new(settings.level, &rules)?, OnceCell::new(), OnceCell::new());
        Ok(Self { settings, game, rules, seed, opponent, analysis, adviser })
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.get_or_init(|| Analysis::new(&self.rules).ok()).as_ref()
    }

    fn check(&self, level: Level) -> Result<(), JsError> {
        let is_too_large = Opponent::needs_solving(level, &self.rules) && self.analysis().is_none();
        if is_too_large { Err(refusal("tooLarge")) } else { Ok(()) }
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.game)
    }

    /// Takes up the form's level if its rules are those in play, and says whether it did. The
    /// coins stay as they are.
    #[wasm_bindgen(js_name = changeLevel)]
    pub fn change_level(&mut self, choices: &str) -> Result<bool, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let goes_on = choices.rules()? == self.rules && self.game.turn().is_some();
        if goes_on && choices.level != self.settings.level {
            self.check(choices.level)?;
            (self.opponent, self.adviser) =
                (Opponent::new(choices.level, &self.rules)?, OnceCell::new());
            self.settings.level = choices.level;
        }
        Ok(goes_on)
    }

    #[wasm_bindgen(js_name = isUnderWay)]
    pub fn is_under_way(&self) -> bool {
        self.game.turn().is_some() && self.game.moves().len() > 0
    }

    /// Takes the expert a step towards solving house rules, and returns the progress, 0 to 1.
    pub fn prepare(&mut self) -> Result<f64, JsError> {
        let analysis = self.analysis().cloned().ok_or_else(|| refusal("tooLarge"))?;
        if let Opponent::Unsolved(solver) = &mut self.opponent {
            let solver = solver.get_or_insert_with(|| Solver::new(&analysis).into());
            solver.step();
            if solver.bracket().gap() > GAP {
                return Ok(progress(solver, GAP));
            }
            self.opponent = Opponent::Solved(solver.strategy());
        }
        Ok(1.0)
    }

    /// What `prepare` has solved, for the page to keep.
    pub fn solved(&self) -> Option<String> {
        let Opponent::Solved(table) = &self.opponent else { return None };
        serde_json::to_string(table).ok()
    }

    /// Takes up what `solved` once gave, if it is wanted and is for these rules.
    #[wasm_bindgen(js_name = useSolved)]
    pub fn use_solved(&mut self, text: &str) {
        let table =
            serde_json::from_str::<StrategyTable>(text).ok().filter(|it| *it.rules() == self.rules);
        if let (Some(table), Opponent::Unsolved(_)) = (table, &self.opponent) {
            self.opponent = Opponent::Solved(table);
        }
    }

    /// The player names the stake of every game, whoever banks it.
    pub fn deal(&mut self, stake: &str) -> Result<(), JsError> {
        let dealt = self.game.play(self.game.turn().unwrap_or(YOU), &format!("stake {stake}"));
        dealt.map(drop).map_err(|_| refusal("badStake"))
    }

    pub fn play(&mut self, action: &str) -> Result<(), JsError> {
        self.game.play(YOU, action)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let strategy =
            self.opponent.strategy().ok_or_else(|| JsError::new("the expert is not ready"))?;
        let mut computer = Computer::new(counting::Level::Perfect).with_strategy(strategy);
        let mut dice = dice_for(self.seed, &self.game);
        self.game.play_computer(&mut computer, &mut dice)?;
        Ok(())
    }

    fn odds(&self, view: &View) -> Option<Value> {
        let strategy = self.opponent.strategy()?;
        let adviser =
            self.adviser.get_or_init(|| Adviser::against(self.analysis()?, &strategy).ok());
        let advice = adviser.as_ref()?.advice(view).ok()?;
        Some(json!({ "chances": advice, "best": advice.optimal_move() }))
    }

    /// The cards come from the player's view, so the page never holds a hidden one.
    pub fn state(&self, with_odds: bool) -> Result<String, JsError> {
        let view = self.game.view(YOU);
        let Some(GameView::Match(table)) = view.as_ref().map(|view| view.game()) else {
            return Err(refusal("damaged"));
        };
        let side = |player: Player| side(player.index() as u32, YOU);
        let (you, game) = (table.player(), table.latest_game());
        Ok(json!({
            "choices": Choices::of(&self.rules, self.settings.level),
            "ready": self.opponent.strategy().is_some(),
            "coins": { "you": table.coins(you), "computer": table.coins(you.other()) },
            "wins": { "you": table.wins(you), "computer": table.wins(you.other()) },
            "stake": table.stake(),
            "maxStake": table.max_stake(),
            "view": game,
            "banker": game.map(|_| side(table.next_banker().other())),
            "turn": table.turn().map(side),
            "gameWinner": game.and_then(|game| game.winner()).map(side),
            "matchWinner": table.winner().map(side),
            "odds": game.filter(|_| with_odds).and_then(|game| self.odds(game)),
        })
        .to_string())
    }
}
