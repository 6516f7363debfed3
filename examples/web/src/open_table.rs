//! Blackjack and ten and a half. The people have the first seats, and the computer has the rest.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::counting::{Level, Solver};
use tally_games::host::{Board, Computer, Words};
use tally_games::table::{Advice, Move, Seat, View};
use tally_games::{AnyGame, Seed};
use wasm_bindgen::prelude::*;

use crate::turns::dice_for;
use crate::voice::Voice;
use crate::{FIRST_STAKE, refusal, restore, store};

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
    name: &'static str,
    game: AnyGame,
    computer: Computer,
}

#[wasm_bindgen]
impl OpenTable {
    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let seed = crate::seed(key)?;
        let people: u32 = choices.people.parse()?;
        let seats = people.saturating_add(choices.computers.parse()?);
        let game = AnyGame::start(&choices.game, seed, seats).map_err(|_| refusal("badSeats"))?;
        Self::new(Settings { seed, level: choices.level, people }, game)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, game)| Self::new(settings, game))
    }

    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let name = game.named().ok_or_else(|| refusal("damaged"))?.name();
        view_of(&game)?;
        if !(1..=game.seats()).contains(&settings.people) {
            return Err(refusal("damaged"));
        }
        let computer = Computer::new(settings.level);
        Ok(Self { settings, name, game, computer })
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.game)
    }

    /// The form as it would be filled in for this table.
    pub fn choices(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Choices {
            game: self.name.into(),
            people: self.settings.people.to_string(),
            computers: (self.game.seats() - self.settings.people).to_string(),
            level: self.settings.level,
        })?)
    }

    /// Takes up the form's level. Every card is open, so no advice depends on it.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        self.settings.level = choices.level;
        self.computer = Computer::new(choices.level);
        Ok(())
    }

    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > 0
    }

    /// Plays for the person whose turn it is, or returns why not.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        let seat = self.game.turn().filter(|&seat| self.is_person(seat)).unwrap_or(0);
        let error = self.game.play(seat, text).err()?;
        Some(self.words(voice).refusal(&error))
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let mut dice = dice_for(self.settings.seed, &self.game);
        self.game.play_computer(&mut self.computer, &mut dice)?;
        Ok(())
    }

    fn is_person(&self, seat: u32) -> bool {
        seat < self.settings.people
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(self.game.seats(), |seat| self.is_person(seat))
    }

    pub fn state(&self, voice: &Voice, with_advice: bool) -> Result<String, JsError> {
        let words = self.words(voice);
        let public = self.game.public_view();
        let view = view_of(&self.game)?;
        // The computer's seats do not play on by themselves once every person is out.
        let people = &view.seats()[..self.settings.people as usize];
        let turn = view.turn().filter(|_| !people.iter().all(Seat::is_out));
        let person = turn.filter(|&seat| self.is_person(seat));

        // The words for a deal would only repeat the cards on the table.
        let latest = self.game.history().last().filter(|it| it.settled() || !it.dealt());
        let latest = latest.map(|it| words.report(&it)).unwrap_or_default();
        let next = turn.map(|_| words.turn(&public)).unwrap_or_default();
        let mut advice = None;
        if with_advice && person.is_some() && view.is_in_play() {
            advice = Some(Advice::for_view(&view, &Solver::new())?);
        }
        let mut legal = Vec::new();
        let mut stake = None;
        if let Some(seat) = person {
            legal.extend(self.game.choices().others().map(|it| it.to_string()));
            if !view.is_in_play() {
                legal.push("stake".into());
                stake = Some(last_stake(&view.seats()[seat as usize]).min(view.max_stake(seat)));
            }
        }
        let names = voice.names(self.game.seats(), |seat| self.is_person(seat));
        let seats = (0..).zip(names).map(|(seat, name)| seat_json(&view, seat, &name, turn));
        Ok(json!({
            "rules": words.rules(&public),
            "status": voice.join(&latest, &next),
            "advice": advice.as_ref().map(|it| words.table_advice(it)),
            "best": advice.as_ref().map(|it| it.best().to_string()),
            "legal": legal,
            "isWaiting": turn.is_some() && person.is_none(),
            "isOver": turn.is_none(),
            "doubling": view.rules().doubling(),
            "moves": self.game.moves().len(),
            "stake": stake.map(|it| it.to_string()),
            "banker": banker_json(&view),
            "seats": seats.collect::<Vec<_>>(),
        })
        .to_string())
    }
}

fn view_of(game: &AnyGame) -> Result<View, JsError> {
    match game.public_view().board() {
        Board::Table(view) => Ok(view.clone()),
        _ => Err(refusal("damaged")),
    }
}

/// The seat's latest stake, as it was before any doubling.
fn last_stake(seat: &Seat) -> u64 {
    match seat.stake() {
        Some(stake) if seat.has_doubled() => stake / 2,
        Some(stake) => stake,
        None => FIRST_STAKE,
    }
}

fn banker_json(view: &View) -> Value {
    let hand = view.banker();
    json!({
        "cards": hand.cards(),
        "hidden": u32::from(view.is_in_play()),
        "total": (!hand.cards().is_empty()).then(|| view.rules().show_points(hand.total())),
    })
}

fn seat_json(view: &View, number: u32, name: &str, turn: Option<u32>) -> Value {
    let seat = &view.seats()[number as usize];
    let stake = match seat.answer() {
        Some(Move::Stake(coins)) => Some(coins),
        _ => seat.stake().filter(|_| view.is_in_play()),
    };
    json!({
        "name": name,
        "cards": seat.hand().map(|hand| hand.cards()).unwrap_or_default(),
        "hidden": 0,
        "total": seat.hand().map(|hand| view.rules().show_points(hand.total())),
        "coins": seat.coins().to_string(),
        "stake": stake.map(|it| it.to_string()),
        "isToMove": turn == Some(number),
    })
}
