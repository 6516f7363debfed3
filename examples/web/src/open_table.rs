//! The open tables, for people who share the page and for the computer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tally_games::host::{AnyMove, Computer, Words};
use tally_games::table::{Seat, Table, View};
use tally_games::{AnyGame, Level, PlayError, Seed};
use wasm_bindgen::prelude::*;

use crate::live_game::LiveGame;
use crate::seating::{Holder, Seating, count_computers, count_people};
use crate::table_board::{banker_json, seat_json};
use crate::voice::Voice;
use crate::{FIRST_STAKE, half_and_all, refusal, saves, seed_from};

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
    #[serde(default)]
    memory: Memory,
    /// Release 1.2 saved this in place of `holders`. Its people had the first seats.
    #[serde(default, skip_serializing)]
    people: Option<u32>,
    /// Release 1.2 kept a table for each number of seats. Such a table stays under its own id, as
    /// in `blackjack/2/1`, so that it never replaces another of the same game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_as: Option<String>,
}

/// What a change of seats would otherwise wipe.
#[derive(Default, Serialize, Deserialize)]
struct Memory {
    /// The coins of those who have left. This and the next go by a person's number.
    away: BTreeMap<u32, u64>,
    usual_stakes: BTreeMap<u32, u64>,
    /// The latest round whose cards were cleared away, and who played it.
    last_round: Option<(View, Vec<Holder>)>,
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
        let (holders, memory) = (seating.holders, Memory::default());
        Self::new(Settings { seed, level, holders, memory, people: None, kept_as }, game)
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

    /// The computer's seats do not play on by themselves once every person is out.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> Result<bool, JsError> {
        let mut seats = self.settings.holders.iter().zip(view_of(self.live.game())?.seats());
        Ok(seats.all(|(holder, seat)| !holder.is_person() || seat.is_out()))
    }

    /// Plays for the person whose turn it is, or returns why not. `leave` empties that person's
    /// seat, `join` seats a newcomer, and `join 2` brings Player 2 back.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        let mut seating = self.seating();
        match (text, self.person_to_move()) {
            _ if text.starts_with("join") => seating.join(text["join".len()..].trim().parse().ok()),
            (_, None) => return Some("noCoins".into()),
            ("leave", _) if count_people(&seating.holders) == 1 => {
                return Some("lastPerson".into());
            }
            ("leave", Some((seat, _))) => seating.empty(seat as usize),
            (_, Some((seat, number))) => {
                if let Some(why_not) = self.live.play(seat, text, &self.words(voice)) {
                    return Some(why_not);
                }
                if let AnyMove::Stake(coins) = self.live.latest()?.played() {
                    self.settings.memory.usual_stakes.insert(number, coins);
                }
                return None;
            }
        }
        self.reseat(seating).err().map(String::from)
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        Ok(self.live.play_computer(&mut self.computer, self.settings.seed)?)
    }

    /// All that the page draws, as the JSON of an `OpenTableState`.
    pub fn state(&mut self, voice: &Voice, with_advice: bool) -> Result<String, JsError> {
        let words = self.words(voice);
        let game = self.live.game();
        let public = game.public_view();
        let view = view_of(game)?;
        let holders = &self.settings.holders;
        let memory = &self.settings.memory;
        let is_over = self.is_over()?;
        let person = self.person_to_move();

        let mut legal = Vec::new();
        let mut stake = None;
        let mut fills = None;
        let mut advice = None;
        if let Some((seat, number)) = person {
            let own_view = game.view(seat).ok_or_else(|| refusal("damaged"))?;
            legal.extend(own_view.choices().others().map(|choice| choice.to_string()));
            let last_stake = memory
                .usual_stakes
                .get(&number)
                .copied()
                .or(view.seats()[seat as usize].opening_stake())
                .unwrap_or(FIRST_STAKE);
            stake = Some(last_stake.min(view.max_stake(seat)).to_string());
            if !view.is_in_play() {
                legal.extend(["stake".into(), "leave".into()]);
                let coins = view.seats()[seat as usize].coins();
                fills = Some(half_and_all(coins, view.max_stake(seat)));
            } else if with_advice {
                advice = Some(self.computer.hint(&own_view)?);
            }
        }

        let turn = person.map(|(seat, _)| seat).or(view.turn());
        // The last round stays on show until the next deal, whoever comes or goes.
        let (round, players) = match &memory.last_round {
            Some((round, players)) if round.rounds() == view.rounds() => (round, players),
            Some(_) | None => (view, holders),
        };
        let mut seats = Vec::new();
        for (seat, name) in voice.names(&self.everyone()).iter().enumerate().take(holders.len()) {
            if holders[seat] != Holder::Nobody {
                let round = if players.get(seat) == Some(&holders[seat]) { round } else { view };
                seats.push(seat_json(view, round, seat, name, turn == Some(seat as u32)));
            }
        }
        // A pass that deals nothing may leave the table looking just as it did.
        let pass = self.live.latest().filter(|it| it.played() == AnyMove::Pass && !it.dealt());
        let pass = pass.map(|report| words.announce(report).replace('\n', " ")).unwrap_or_default();
        let away = memory.away.iter().filter(|&(_, &coins)| coins > 0).map(|(number, _)| number);
        let state = json!({
            "rules": words.rules(&public),
            "status": voice.join(&pass, &words.turn(&public)),
            "away": away.collect::<Vec<_>>(),
            "news": self.live.latest().map(|report| words.report(report)),
            "advice": advice.as_ref().map(|advice| words.explain(advice)),
            "best": advice.and_then(|advice| advice.best()),
            "legal": legal,
            "turn": turn,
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
            "halfAndAll": fills,
            "banker": banker_json(round),
            "seats": seats,
        });
        Ok(state.to_string())
    }

    fn seating(&self) -> Seating {
        let view = self.live.game().public_view();
        let coins = (0..view.seats()).filter_map(|seat| view.coins(seat)).collect();
        let away = self.settings.memory.away.clone();
        Seating { holders: self.settings.holders.clone(), coins, away }
    }

    /// Those who keep their seats keep their answers. A refusal is the name of a label.
    fn reseat(&mut self, seating: Seating) -> Result<(), &'static str> {
        let before = view_of(self.live.game()).map_err(|_| "damaged")?.clone();
        let mut answers = Vec::new();
        for (seat, holder) in self.settings.holders.iter().enumerate() {
            if seating.holders[seat] == *holder {
                answers.extend(before.seats()[seat].answer().map(|answer| (seat as u32, answer)));
            }
        }
        match self.live.reseat(seating.coins, answers) {
            Ok(()) => {}
            Err(PlayError::RoundInPlay) => return Err("betweenRounds"),
            Err(_) => return Err("badSeats"),
        }
        let players = std::mem::replace(&mut self.settings.holders, seating.holders);
        self.settings.memory.away = seating.away;
        if !before.banker().cards().is_empty() {
            self.settings.memory.last_round = Some((before, players));
        }
        Ok(())
    }

    /// The seat and the number of the first person who may move. People stake before the computer,
    /// so that its moves never come between their typing.
    fn person_to_move(&self) -> Option<(u32, u32)> {
        let view = view_of(self.live.game()).ok()?;
        (0..).zip(&self.settings.holders).find_map(|(seat, holder)| match *holder {
            Holder::Person(number) if view.may_move(seat) => Some((seat, number)),
            _ => None,
        })
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(&self.everyone())
    }

    /// The seats, and after them those who have left, so that the last person keeps their name.
    fn everyone(&self) -> Vec<Holder> {
        let away = self.settings.memory.away.keys().map(|&number| Holder::Person(number));
        self.settings.holders.iter().copied().chain(away).collect()
    }
}

fn view_of(game: &AnyGame) -> Result<&View, JsError> {
    let record = game.record::<Table>().ok_or_else(|| refusal("damaged"))?;
    Ok(record.game().view())
}
