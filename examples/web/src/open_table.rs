//! Blackjack and ten and a half. The people have the first seats, and the computer has the rest.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::host::{Computer, Words};
use tally_games::table::{Advice, Move, Seat, Table, View};
use tally_games::{AnyGame, Seed};
use tally_games::{Budget, Level};
use wasm_bindgen::prelude::*;

use crate::live_game::LiveGame;
use crate::voice::Voice;
use crate::{FIRST_STAKE, refusal, saves, seed_from};

/// The form for a table.
#[derive(Serialize, Deserialize)]
struct Choices {
    game: String,
    people: String,
    computers: String,
    level: Level,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    seed: Seed,
    level: Level,
    people: u32,
}

#[wasm_bindgen]
pub struct OpenTable {
    settings: Settings,
    /// The library's name for the game.
    name: &'static str,
    live: LiveGame,
    computer: Computer,
}

#[wasm_bindgen]
impl OpenTable {
    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let name = game.named().ok_or_else(|| refusal("damaged"))?.name();
        let seats = view_of(&game)?.seats().len() as u32;
        if !(1..=seats).contains(&settings.people) {
            return Err(refusal("damaged"));
        }
        let computer = Computer::new(settings.level);
        Ok(Self { settings, name, live: LiveGame::new(game), computer })
    }

    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let seed = seed_from(key)?;
        let people: u32 = choices.people.parse()?;
        let seats = people.saturating_add(choices.computers.parse()?);
        let game = AnyGame::start(&choices.game, seed, seats).map_err(|_| refusal("badSeats"))?;
        Self::new(Settings { seed, level: choices.level, people }, game)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        let saved = saves::read(text)?;
        Self::new(saved.settings, saved.record)
    }

    pub fn save(&self) -> Result<String, JsError> {
        saves::write(&self.settings, self.live.game())
    }

    /// The form as it would be filled in for this table.
    pub fn choices(&self) -> Result<String, JsError> {
        let choices = Choices {
            game: self.name.into(),
            people: self.settings.people.to_string(),
            computers: (self.live.game().seats() - self.settings.people).to_string(),
            level: self.settings.level,
        };
        Ok(serde_json::to_string(&choices)?)
    }

    /// Takes up the form's level at once. Every seat's cards are open, so no advice depends on it.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let Choices { level, .. } = serde_json::from_str(choices)?;
        self.settings.level = level;
        self.computer = Computer::new(level);
        Ok(())
    }

    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.live.move_count() > 0
    }

    /// Plays for the person whose turn it is, or returns why not.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        // When it is no person's turn, the library refuses a move for any of them.
        let seat = self.person_to_move().unwrap_or(0);
        self.live.play(seat, text, &self.words(voice))
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        Ok(self.live.play_computer(&mut self.computer, self.settings.seed)?)
    }

    /// All that the page draws, as the JSON of an `OpenTableState`.
    pub fn state(&self, voice: &Voice, with_advice: bool) -> Result<String, JsError> {
        let words = self.words(voice);
        let game = self.live.game();
        let public = game.public_view();
        let view = view_of(game)?;
        // The computer's seats do not play on by themselves once every person is out.
        let is_over = view.seats()[..self.settings.people as usize].iter().all(Seat::is_out);
        let person = self.person_to_move();

        let mut legal = Vec::new();
        let mut stake = None;
        let mut max_stake = 0;
        let mut advice = None;
        if let Some(seat) = person {
            legal.extend(game.choices().others().map(|choice| choice.to_string()));
            let last_stake = view.seats()[seat as usize].opening_stake().unwrap_or(FIRST_STAKE);
            stake = Some(last_stake.min(view.max_stake(seat)).to_string());
            if !view.is_in_play() {
                legal.push("stake".into());
                max_stake = view.max_stake(seat);
            } else if with_advice {
                advice = Some(Advice::for_view(view, &Budget::new())?);
            }
        }

        let latest = match self.live.latest() {
            // The words for a deal alone would only repeat the cards on the table.
            Some(report) if report.settled() || !report.dealt() => words.report(report),
            Some(_) | None => String::new(),
        };
        let next = if is_over { String::new() } else { words.turn(&public) };

        let names = voice.names(game.seats(), |seat| self.is_person(seat));
        let seats = view.seats().iter().zip(names).map(|(seat, name)| seat_json(view, seat, &name));
        let state = json!({
            "rules": words.rules(&public),
            "status": voice.join(&latest, &next),
            "advice": advice.as_ref().map(|advice| words.table_advice(advice)),
            "best": advice.as_ref().map(|advice| advice.best().to_string()),
            "legal": legal,
            "turn": if is_over { None } else { view.turn() },
            "moveCount": self.live.move_count(),
            "isWaiting": !is_over && person.is_none(),
            "isOver": is_over,
            "hasDoubling": view.rules().doubling(),
            "stake": stake,
            "maxStake": max_stake,
            "banker": banker_json(view),
            "seats": seats.collect::<Vec<_>>(),
        });
        Ok(state.to_string())
    }

    fn is_person(&self, seat: u32) -> bool {
        seat < self.settings.people
    }

    fn person_to_move(&self) -> Option<u32> {
        self.live.game().turn().filter(|&seat| self.is_person(seat))
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(self.live.game().seats(), |seat| self.is_person(seat))
    }
}

fn view_of(game: &AnyGame) -> Result<&View, JsError> {
    let record = game.record::<Table>().ok_or_else(|| refusal("damaged"))?;
    Ok(record.game().view())
}

fn banker_json(view: &View) -> Value {
    let hand = view.banker();
    let total = view.rules().show_points(hand.total());
    json!({
        "cards": hand.cards(),
        "hidden": if view.is_in_play() { 1 } else { 0 },
        "total": if hand.cards().is_empty() { None } else { Some(total) },
    })
}

fn seat_json(view: &View, seat: &Seat, name: &str) -> Value {
    let stake = match seat.answer() {
        Some(Move::Stake(coins)) => Some(coins),
        Some(_) | None if view.is_in_play() => seat.stake(),
        Some(_) | None => None,
    };
    json!({
        "name": name,
        "cards": seat.hand().map(|hand| hand.cards()).unwrap_or_default(),
        "hidden": 0,
        "total": seat.hand().map(|hand| view.rules().show_points(hand.total())),
        "coins": seat.coins().to_string(),
        "stake": stake.map(|coins| coins.to_string()),
    })
}
