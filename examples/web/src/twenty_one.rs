//! A match of 21 against the computer.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tally_games::host::{AnyMove, Board, Computer, GameView, Words};
use tally_games::twenty_one::{Advice, Adviser, Analysis, Match, Rules, Solver, StrategyTable};
use tally_games::{AnyGame, Seed, View, counting};
use wasm_bindgen::prelude::*;

use crate::house_choices::Choices;
use crate::level::{GAP, Level, progress};
use crate::opponent::Opponent;
use crate::turns::dice_for;
use crate::voice::Voice;
use crate::{FIRST_STAKE, refusal, restore, store};

const YOU: u32 = 0;
const COINS: u64 = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    level: Level,
    /// A level that was chosen during a hand. The odds read the computer's earlier moves as those
    /// of one level, so a hand is played out at the level that began it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_level: Option<Level>,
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
        let table = Self::new(Settings { level: choices.level, next_level: None }, game)?;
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

    /// The form as it would be filled in for this match.
    pub fn choices(&self) -> Result<String, JsError> {
        let level = self.settings.next_level.unwrap_or(self.settings.level);
        Ok(serde_json::to_string(&Choices::of(&self.rules, level))?)
    }

    /// Takes up the form's level, from the next deal. The coins stay as they are.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let Choices { level, .. } = serde_json::from_str(choices)?;
        self.check(level)?;
        self.settings.next_level = Some(level).filter(|&it| it != self.settings.level);
        self.change_level_between_hands()
    }

    fn change_level_between_hands(&mut self) -> Result<(), JsError> {
        if self.is_in_play() {
            return Ok(());
        }
        if let Some(level) = self.settings.next_level.take() {
            self.opponent = Opponent::new(level, &self.rules)?;
            self.adviser = OnceCell::new();
            self.settings.level = level;
        }
        Ok(())
    }

    fn is_in_play(&self) -> bool {
        match self.game.public_view().board() {
            Board::Cards(board) => board.banker().is_some() && board.showdown().is_none(),
            _ => false,
        }
    }

    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > 0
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

    /// Plays a move, or returns why not. The player names the stake of every game, whoever banks it.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Result<Option<String>, JsError> {
        let seat = if self.is_in_play() { YOU } else { self.game.turn().unwrap_or(YOU) };
        if let Err(error) = self.game.play(seat, text) {
            return Ok(Some(words(voice).refusal(&error)));
        }
        self.change_level_between_hands()?;
        Ok(None)
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let strategy =
            self.opponent.strategy().ok_or_else(|| JsError::new("the expert is not ready"))?;
        let mut computer = Computer::new(counting::Level::Perfect).with_strategy(strategy);
        let mut dice = dice_for(self.seed, &self.game);
        self.game.play_computer(&mut computer, &mut dice)?;
        self.change_level_between_hands()
    }

    fn advice(&self, view: &View) -> Option<Advice> {
        let strategy = self.opponent.strategy()?;
        let adviser =
            self.adviser.get_or_init(|| Adviser::against(self.analysis()?, &strategy).ok());
        adviser.as_ref()?.advice(view).ok()
    }

    /// The computer's latest choice and whose turn it is, or how the latest game ended.
    fn status(&self, voice: &Voice) -> String {
        let words = words(voice);
        let public = self.game.public_view();
        if !self.is_in_play() {
            return words.result(&public).unwrap_or_default();
        }
        let latest = self.game.history().last();
        let choice = latest.filter(|it| matches!(it.played(), AnyMove::Action(_)));
        voice.join(&choice.map(|it| words.announce(&it)).unwrap_or_default(), &words.turn(&public))
    }

    /// The cards come from the player's view, so the page never holds a hidden one.
    pub fn state(&self, voice: &Voice, with_advice: bool) -> Result<String, JsError> {
        let view = self.game.view(YOU).ok_or_else(|| refusal("damaged"))?;
        let public = view.public();
        let (GameView::Match(table), Board::Cards(board)) = (view.game(), public.board()) else {
            return Err(refusal("damaged"));
        };
        let words = words(voice);
        let is_ready = self.opponent.strategy().is_some();
        let to_play = self.game.turn().filter(|_| self.is_in_play());
        let is_over = self.game.turn().is_none();
        let legal: &[&str] = match to_play {
            _ if !is_ready || is_over => &[],
            Some(YOU) => &["hit", "stand"],
            Some(_) => &[],
            None => &["stake"],
        };
        let is_asked = with_advice && is_ready && to_play == Some(YOU);
        let advice = table.latest_game().filter(|_| is_asked).and_then(|game| self.advice(game));

        let names = voice.names(2, |seat| seat == YOU);
        let seats = [YOU, 1 - YOU].map(|seat| {
            let hand = match board.showdown() {
                Some(showdown) => Some(&showdown.hands()[seat as usize]),
                None => view.hand().filter(|_| seat == YOU),
            };
            json!({
                "name": names[seat as usize],
                "cards": hand.map(|it| it.cards()).unwrap_or_default(),
                "hidden": if hand.is_some() { 0 } else { board.card_count(seat) },
                "total": hand.map(|it| it.total().to_string()),
                "coins": public.coins(seat).map(|it| it.to_string()),
                "isBanker": board.banker() == Some(seat),
                "hasStood": board.has_stood(seat),
            })
        });
        Ok(json!({
            "rules": words.rules(&public),
            "status": self.status(voice),
            "advice": advice.as_ref().map(|it| words.advice(it, &self.rules)),
            "best": advice.as_ref().map(|it| it.optimal_move().to_string()),
            "lacksAdvice": is_asked && advice.is_none(),
            "legal": legal,
            "isReady": is_ready,
            "isWaiting": !is_ready || to_play.is_some_and(|seat| seat != YOU),
            "isOver": is_over,
            "isInPlay": to_play.is_some(),
            "level": self.settings.level,
            "wins": [table.wins(table.player()), table.wins(table.player().other())],
            "stake": table.stake().unwrap_or(FIRST_STAKE).to_string(),
            "maxStake": table.max_stake(),
            "seats": seats,
        })
        .to_string())
    }
}

fn words(voice: &Voice) -> Words {
    voice.words(2, |seat| seat == YOU)
}
