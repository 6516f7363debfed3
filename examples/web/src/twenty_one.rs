//! A match of 21 against the computer.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::host::{AnyMove, Board, CardBoard, GameView, SeatView, Words};
use tally_games::twenty_one::Match;
use tally_games::{AnyGame, Seed};
use wasm_bindgen::prelude::*;

use crate::common::level::Level;
use crate::house_choices::{Choices, HouseRules};
use crate::live_game::LiveGame;
use crate::opponent::Opponent;
use crate::seating::Holder;
use crate::voice::Voice;
use crate::{FIRST_STAKE, half_and_all, refusal, saves, seed_from};

const YOU: u32 = 0;
const HOLDERS: [Holder; 2] = [Holder::Person(1), Holder::Computer];
const COMPUTER: u32 = 1;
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
    live: LiveGame,
    seed: Seed,
    opponent: Opponent,
}

#[wasm_bindgen]
impl TwentyOneTable {
    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let start = game.record::<Match>().ok_or_else(|| refusal("damaged"))?.start();
        let seed = start.seed();
        let opponent = Opponent::new(settings.level, start.rules())?;
        Ok(Self { settings, live: LiveGame::new(game), seed, opponent })
    }

    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let Choices { level, rules } = serde_json::from_str(choices)?;
        let game = AnyGame::new(Match::new(rules.build()?, seed_from(key)?, [COINS, COINS])?)?;
        let table = Self::new(Settings { level, next_level: None }, game)?;
        table.opponent.check_level(level)?;
        Ok(table)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        let saved = saves::read(text)?;
        Self::new(saved.settings, saved.record)
    }

    pub fn save(&self) -> Result<String, JsError> {
        saves::write(&self.settings, self.live.game())
    }

    /// The form as it would be filled in for this match.
    pub fn choices(&self) -> Result<String, JsError> {
        let level = self.settings.next_level.unwrap_or(self.settings.level);
        let rules = HouseRules::of(self.opponent.rules());
        Ok(serde_json::to_string(&Choices { level, rules })?)
    }

    /// Takes up the form's level, from the next deal. The coins stay as they are.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let Choices { level, .. } = serde_json::from_str(choices)?;
        self.opponent.check_level(level)?;
        self.settings.next_level = if level == self.settings.level { None } else { Some(level) };
        self.change_level_between_hands()
    }

    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.live.move_count() > 0
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.live.game().is_over()
    }

    /// Plays a move, or returns why not.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Result<Option<String>, JsError> {
        let seat = match self.live.game().turn() {
            // The library asks the next banker for the stake. Here the player names it for both.
            Some(next_banker) if !self.is_in_play() => next_banker,
            Some(_) | None => YOU,
        };
        if let Some(why_not) = self.live.play(seat, text, &words(voice)) {
            return Ok(Some(why_not));
        }
        self.change_level_between_hands()?;
        Ok(None)
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let computer = self.opponent.computer().ok_or_else(|| refusal("damaged"))?;
        self.live.play_computer(computer, self.seed)?;
        self.change_level_between_hands()
    }

    /// Whether the computer can play. Under house rules, the expert must be solved first.
    #[wasm_bindgen(js_name = isReady)]
    pub fn is_ready(&self) -> bool {
        self.opponent.is_ready()
    }

    /// Solves the expert a little more, and returns the progress, from 0 to 1.
    #[wasm_bindgen(js_name = solveAStep)]
    pub fn solve_a_step(&mut self) -> Result<f64, JsError> {
        self.opponent.solve_a_step()
    }

    /// The solved expert, for the page to keep.
    pub fn solution(&self) -> Option<String> {
        self.opponent.solution()
    }

    /// Takes up a kept expert, if it is for these rules.
    #[wasm_bindgen(js_name = useSolution)]
    pub fn use_solution(&mut self, text: &str) {
        self.opponent.use_solution(text);
    }

    /// All that the page draws, as the JSON of a `TwentyOneState`. The cards come from the player's
    /// view, so the page never draws a hidden one.
    pub fn state(&mut self, voice: &Voice, with_advice: bool) -> Result<String, JsError> {
        let view = self.live.game().view(YOU).ok_or_else(|| refusal("damaged"))?;
        let public = view.public();
        let (GameView::Match(own_view), Board::Cards(board)) = (view.game(), public.board()) else {
            return Err(refusal("damaged"));
        };
        let words = words(voice);
        let is_over = self.is_over();
        let is_in_play = self.is_in_play();
        let is_waiting = !self.is_ready() || (is_in_play && public.turn() == Some(COMPUTER));

        let legal: &[&str] = if is_over || is_waiting {
            &[]
        } else if is_in_play {
            &["hit", "stand"]
        } else {
            &["stake"]
        };
        let wants_advice = with_advice && is_in_play && !is_waiting;
        let computer = self.opponent.computer().filter(|_| wants_advice);
        let advice = computer.and_then(|computer| computer.hint(&view).ok());
        let last_stake = own_view.stake().unwrap_or(FIRST_STAKE);
        let stake = if is_over { last_stake } else { last_stake.min(own_view.max_stake()) };

        let coins = own_view.coins(own_view.player());
        let names = voice.names(&HOLDERS);
        let state = json!({
            "rules": words.rules(&public),
            "status": self.status(voice),
            "advice": advice.as_ref().map(|advice| words.explain(advice)),
            "best": advice.as_ref().and_then(|advice| advice.best()),
            "lacksAdvice": wants_advice && advice.is_none(),
            "legal": legal,
            "turn": public.turn(),
            "isWaiting": is_waiting,
            "isOver": is_over,
            "level": self.settings.level,
            "nextLevel": self.settings.next_level,
            "wins": own_view.wins(own_view.player()),
            "losses": own_view.wins(own_view.player().other()),
            "stake": stake.to_string(),
            "halfAndAll": (legal == ["stake"]).then(|| half_and_all(coins, own_view.max_stake())),
            "you": seat_json(&view, board, YOU, &names),
            "computer": seat_json(&view, board, COMPUTER, &names),
        });
        Ok(state.to_string())
    }

    /// The latest hit or stand and whose turn it is, or how the latest game ended.
    fn status(&self, voice: &Voice) -> String {
        let words = words(voice);
        let public = self.live.game().public_view();
        if !self.is_in_play() {
            return words.result(&public).unwrap_or_default();
        }
        let latest = match self.live.latest() {
            Some(report) if matches!(report.played(), AnyMove::Action(_)) => words.announce(report),
            Some(_) | None => String::new(),
        };
        voice.join(&latest, &words.turn(&public))
    }

    /// Whether a hand has been dealt and is not yet over.
    fn is_in_play(&self) -> bool {
        let public = self.live.game().public_view();
        let Board::Cards(board) = public.board() else { return false };
        public.turn().is_some() && board.is_in_play()
    }

    fn change_level_between_hands(&mut self) -> Result<(), JsError> {
        if self.is_in_play() {
            return Ok(());
        }
        if let Some(level) = self.settings.next_level.take() {
            self.opponent = Opponent::new(level, self.opponent.rules())?;
            self.settings.level = level;
        }
        Ok(())
    }
}

fn words(voice: &Voice) -> Words {
    voice.words(&HOLDERS)
}

/// One seat, as the player sees it.
fn seat_json(view: &SeatView, board: &CardBoard, seat: u32, names: &[String]) -> Value {
    let hand = match board.showdown() {
        Some(showdown) => Some(&showdown.hands()[seat as usize]),
        None if seat == YOU => view.hand(),
        None => None,
    };
    json!({
        "name": names[seat as usize],
        "cards": hand.map(|hand| hand.cards()).unwrap_or_default(),
        "hidden": if hand.is_some() { 0 } else { board.card_count(seat) },
        "total": hand.map(|hand| hand.total().to_string()),
        "coins": view.coins(seat).map(|coins| coins.to_string()),
        "isBanker": board.banker() == Some(seat),
        // Once both totals show, this tag adds nothing, and a phone has no room for it.
        "state": (board.has_stood(seat) && board.is_in_play()).then_some("stood"),
    })
}
