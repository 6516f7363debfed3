//! The open tables, for people who share the page and for the computer.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tally_games::host::{Computer, Words};
use tally_games::table::{Advice, Seat, Table, View};
use tally_games::{AnyGame, Budget, Level, PlayError, Seed};
use wasm_bindgen::prelude::*;

use crate::live_game::LiveGame;
use crate::seating::{Holder, Seating, count_computers, count_people};
use crate::table_board::{banker_json, seat_json};
use crate::voice::Voice;
use crate::{FIRST_STAKE, refusal, saves, seed_from};

/// The form for a table.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Choices {
    game: String,
    people: String,
    computers: String,
    level: Level,
    kept_as: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    /// The seed of the computer's dice.
    seed: Seed,
    level: Level,
    #[serde(default)]
    holders: Vec<Holder>,
    /// Release 1.2 saved this in place of `holders`. Its people had the first seats.
    #[serde(default, skip_serializing)]
    people: Option<u32>,
    /// Release 1.2 kept a table for each number of seats. Such a table stays under its own id, as
    /// in `blackjack/2/1`, so that it never replaces another of the same game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_as: Option<String>,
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
    fn new(mut settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let name = game.named().ok_or_else(|| refusal("damaged"))?.name();
        let seats = view_of(&game)?.seats();
        if let Some(people) = settings.people.take() {
            let computers = game.seats().checked_sub(people).ok_or_else(|| refusal("damaged"))?;
            let mut seating = Seating::default();
            seating.resize(people as usize, computers as usize);
            settings.holders = seating.holders;
            settings.kept_as = (seats.len() > 1).then(|| format!("{name}/{people}/{computers}"));
        }
        let holders = &settings.holders;
        let is_held = |(holder, seat): (&Holder, &Seat)| *holder != Holder::Nobody || seat.is_out();
        if holders.len() != seats.len()
            || count_people(holders) == 0
            || !holders.iter().zip(seats).all(is_held)
        {
            return Err(refusal("damaged"));
        }
        let computer = Computer::new(settings.level);
        Ok(Self { settings, name, live: LiveGame::new(game), computer })
    }

    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let Choices { game, people, computers, level, kept_as } = serde_json::from_str(choices)?;
        let seed = seed_from(key)?;
        let mut seating = Seating::default();
        seating.resize(people.parse()?, computers.parse()?);
        let mut game = AnyGame::start(&game, seed, 1)?;
        game.reseat(seating.coins).map_err(|_| refusal("badSeats"))?;
        Self::new(Settings { seed, level, holders: seating.holders, people: None, kept_as }, game)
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
            people: count_people(&self.settings.holders).to_string(),
            computers: count_computers(&self.settings.holders).to_string(),
            level: self.settings.level,
            kept_as: self.settings.kept_as.clone(),
        };
        Ok(serde_json::to_string(&choices)?)
    }

    /// Takes up the form's seats, between rounds, and its level at once. Every seat's cards are
    /// open, so no advice depends on the level.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let Choices { people, computers, level, .. } = serde_json::from_str(choices)?;
        let mut seating = self.seating();
        seating.resize(people.parse()?, computers.parse()?);
        if seating.holders != self.settings.holders {
            self.reseat(seating).map_err(refusal)?;
        }
        self.settings.level = level;
        self.computer = Computer::new(level);
        Ok(())
    }

    /// Reseating starts the record afresh, so its moves alone do not tell.
    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> Result<bool, JsError> {
        let view = view_of(self.live.game())?;
        Ok(view.rounds() > 0 || view.seats().iter().any(|seat| seat.answer().is_some()))
    }

    /// Plays for the person whose turn it is, or returns why not. `leave` empties that person's
    /// seat, and `join` seats another.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        let mut seating = self.seating();
        match (text, self.person_to_move()) {
            ("join", _) => seating.join(),
            ("leave", Some(seat)) if count_people(&seating.holders) > 1 => {
                seating.empty(seat as usize)
            }
            ("leave", _) => return Some("lastPerson".into()),
            (_, Some(seat)) => return self.live.play(seat, text, &self.words(voice)),
            (_, None) => return Some("noCoins".into()),
        }
        self.reseat(seating).err().map(String::from)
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
        let holders = &self.settings.holders;
        // The computer's seats do not play on by themselves once every person is out.
        let is_over =
            holders.iter().zip(view.seats()).all(|(it, seat)| !it.is_person() || seat.is_out());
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
                legal.extend(["stake".into(), "leave".into()]);
                max_stake = view.max_stake(seat);
            } else if with_advice {
                advice = Some(Advice::for_view(view, &Budget::new())?);
            }
        }

        let names = voice.names(holders);
        let held = (0..holders.len()).filter(|&seat| holders[seat] != Holder::Nobody);
        let state = json!({
            "rules": words.rules(&public),
            "status": words.turn(&public),
            "news": self.live.latest().map(|report| words.report(report)),
            "advice": advice.as_ref().map(|advice| words.table_advice(advice)),
            "best": advice.as_ref().map(|advice| advice.best().to_string()),
            "legal": legal,
            "turn": view.turn(),
            "moveCount": self.live.move_count(),
            "isWaiting": !is_over && person.is_none(),
            "isOver": is_over,
            "isInPlay": view.is_in_play(),
            "offers": {
                "double": view.rules().doubling(),
                "split": view.rules().max_hands() > 1,
                "surrender": view.rules().surrender(),
                "leave": count_people(holders) > 1,
            },
            "stake": stake,
            "maxStake": max_stake,
            "banker": banker_json(view),
            "seats": held.map(|seat| seat_json(view, seat, &names[seat])).collect::<Vec<_>>(),
        });
        Ok(state.to_string())
    }

    fn seating(&self) -> Seating {
        let view = self.live.game().public_view();
        let coins = (0..view.seats()).filter_map(|seat| view.coins(seat)).collect();
        Seating { holders: self.settings.holders.clone(), coins }
    }

    /// A refusal is the name of a label.
    fn reseat(&mut self, seating: Seating) -> Result<(), &'static str> {
        let old = &self.settings.holders;
        let changed: Vec<usize> = (0..seating.holders.len())
            .filter(|&seat| old.get(seat) != Some(&seating.holders[seat]))
            .collect();
        let is_free = |seat: usize| old.get(seat).is_none_or(|&it| it == Holder::Nobody);
        // One newcomer leaves the others' stakes standing. After any other change all are asked again.
        let seated = match changed[..] {
            [seat] if is_free(seat) => self.live.join(seat as u32, seating.coins[seat]),
            _ => self.live.reseat(seating.coins),
        };
        match seated {
            Ok(()) => self.settings.holders = seating.holders,
            Err(PlayError::RoundInPlay) => return Err("betweenRounds"),
            Err(_) => return Err("badSeats"),
        }
        Ok(())
    }

    fn person_to_move(&self) -> Option<u32> {
        self.live.game().turn().filter(|&seat| self.settings.holders[seat as usize].is_person())
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(&self.settings.holders)
    }
}

fn view_of(game: &AnyGame) -> Result<&View, JsError> {
    let record = game.record::<Table>().ok_or_else(|| refusal("damaged"))?;
    Ok(record.game().view())
}
