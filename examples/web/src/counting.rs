//! The counting games, against the computer or between two people.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::counting::{CustomGame, Level};
use tally_games::host::{Board, Computer, Outcome, Words};
use tally_games::{AnyGame, Player, Seed};
use wasm_bindgen::prelude::*;

use crate::common::turns::{rewound, toss};
use crate::counting_board::{heaps_json, move_json, track_json};
use crate::counting_choices::{Choices, ChosenRules, MAX_TARGET, Opponent};
use crate::live_game::LiveGame;
use crate::seating::Holder;
use crate::voice::Voice;
use crate::{refusal, saves, seed_from};

const SEATS: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    /// The seed of the computer's dice.
    seed: Seed,
    level: Level,
    /// The seat that the player asks for in a new game. Without one, a coin decides.
    seat: Option<Player>,
    /// The player's seat in this game. Release 1.3 left it out where `seat` or the coin gave it.
    #[serde(default)]
    playing: Option<Player>,
    #[serde(default, skip_serializing_if = "Opponent::is_computer")]
    opponent: Opponent,
}

impl Settings {
    /// The player's side against the computer.
    fn own_player(&self) -> Player {
        match self.playing.or(self.seat) {
            Some(player) => player,
            None => Player::ALL[toss(self.seed, SEATS) as usize],
        }
    }

    /// What the form says of who started this game.
    fn shown_seat(&self) -> Option<Player> {
        self.seat.and(self.playing)
    }
}

#[wasm_bindgen]
pub struct CountingTable {
    settings: Settings,
    live: LiveGame,
    computer: Computer,
}

#[wasm_bindgen]
impl CountingTable {
    fn new(mut settings: Settings, game: AnyGame) -> Self {
        settings.playing = Some(settings.own_player());
        let computer = Computer::new(settings.level);
        Self { settings, live: LiveGame::new(game), computer }
    }

    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let Choices { rules, level, seat, opponent, .. } = serde_json::from_str(choices)?;
        let settings = Settings { seed: seed_from(key)?, level, seat, playing: None, opponent };
        Ok(Self::new(settings, rules.start()?))
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        let saved = saves::read(text)?;
        if !can_be_drawn(&saved.record) {
            return Err(refusal("damaged"));
        }
        Ok(Self::new(saved.settings, saved.record))
    }

    pub fn save(&self) -> Result<String, JsError> {
        saves::write(&self.settings, self.live.game())
    }

    /// The form as it would be filled in for this game.
    pub fn choices(&self) -> Result<String, JsError> {
        let Settings { level, seat: usual_seat, opponent, .. } = self.settings;
        let seat = self.settings.shown_seat();
        let rules = ChosenRules::of(self.live.game())?;
        Ok(serde_json::to_string(&Choices { rules, level, seat, usual_seat, opponent })?)
    }

    /// Takes up all of the form but the rules. Once a person has moved, the sides stay as they are.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let Choices { level, seat, opponent, .. } = serde_json::from_str(choices)?;
        let mut settings = Settings { level, opponent, ..self.settings };
        let changes_seat = seat != settings.shown_seat();
        if changes_seat {
            settings.seat = seat;
        }
        if !self.has_begun() && (changes_seat || opponent != self.settings.opponent) {
            settings.playing = seat;
            self.live.restart();
        }
        *self = Self::new(settings, self.live.game().clone());
        Ok(())
    }

    /// Whether the form asks for the other side, in a game in which the player has moved.
    #[wasm_bindgen(js_name = wouldRewrite)]
    pub fn would_rewrite(&self, choices: &str) -> Result<bool, JsError> {
        let Choices { seat, .. } = serde_json::from_str(choices)?;
        Ok(self.has_begun() && seat.is_some() && seat != self.settings.playing)
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.live.game().is_over()
    }

    /// Whether a person has moved.
    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        let moves_before_a_person = if self.is_person(0) { 0 } else { 1 };
        self.live.move_count() > moves_before_a_person
    }

    /// Plays for the person whose turn it is, or returns why not.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        let seat = self.person_to_move().unwrap_or(self.own_seat());
        self.live.play(seat, text, &self.words(voice))
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        Ok(self.live.play_computer(&mut self.computer, self.settings.seed)?)
    }

    /// Undoes a person's last move, and the computer's reply.
    pub fn undo(&mut self) {
        let is_persons_turn = |game: &AnyGame| game.turn().is_some_and(|seat| self.is_person(seat));
        if let Some(earlier) = rewound(self.live.game(), SEATS, is_persons_turn) {
            self.live = LiveGame::new(earlier);
        }
    }

    /// The same game from its start, with the player in the other seat.
    pub fn rematch(&self) -> Self {
        let settings =
            Settings { playing: Some(self.settings.own_player().other()), ..self.settings };
        let mut table = Self::new(settings, self.live.game().clone());
        table.live.restart();
        table
    }

    /// All that the page draws, as the JSON of a `CountingState`.
    pub fn state(&mut self, voice: &Voice, with_hint: bool) -> Result<String, JsError> {
        let lesson = self.lesson_json(voice);
        let words = self.words(voice);
        let game = self.live.game();
        let public = game.public_view();

        let mut legal = Vec::new();
        let mut hint = None;
        if let Some(view) = self.person_to_move().and_then(|seat| game.view(seat)) {
            legal.extend(view.choices().iter().map(move_json));
            if with_hint {
                hint = Some(self.computer.hint(&view)?);
            }
        }

        let rules = words.rules(&public);
        let state = json!({
            "goal": game.named().map_or(rules.as_str(), |named| words.about(&named)),
            "rules": rules,
            "status": self.status(voice),
            "hint": hint.as_ref().map(|hint| words.explain(hint)),
            "lesson": lesson,
            "names": voice.names(&self.holders()),
            "ownSeat": if self.settings.opponent.is_computer() { self.own_seat() } else { 0 },
            "isPlain": game.record::<CustomGame>().is_some(),
            "track": track_json(game)?,
            "heaps": heaps_json(game),
            "legal": legal,
            "best": hint.and_then(|hint| hint.best()).map(move_json),
            "isWaiting": game.turn().is_some_and(|seat| !self.is_person(seat)),
            "isOver": game.is_over(),
        });
        Ok(state.to_string())
    }

    /// The latest move, and then whose turn it is or who has won.
    fn status(&self, voice: &Voice) -> String {
        let words = self.words(voice);
        let public = self.live.game().public_view();
        let latest = self.live.latest().map(|report| words.announce(report)).unwrap_or_default();
        match words.result(&public) {
            // The result of a count itself says who made the last move.
            Some(result) if matches!(public.board(), Board::Count(_)) => result,
            Some(result) => voice.join(&latest, &result),
            None => voice.join(&latest, &words.turn(&public)),
        }
    }

    /// What a person who has lost can learn, and whether to offer the other seat.
    fn lesson_json(&mut self, voice: &Voice) -> Option<Value> {
        let Outcome::Winner(winner) = self.live.game().outcome()? else { return None };
        let loser = 1 - winner;
        if !self.is_person(loser) {
            return None;
        }
        let lesson = self.computer.lesson(self.live.game(), loser).ok()?;
        let words = self.words(voice);
        Some(json!({
            "text": voice.join(&words.review(&lesson), &words.pattern(&lesson)),
            "offersRematch": self.settings.opponent.is_computer() && !lesson.had_the_winning_seat(),
        }))
    }

    fn own_seat(&self) -> u32 {
        self.settings.own_player().index() as u32
    }

    fn is_person(&self, seat: u32) -> bool {
        seat == self.own_seat() || self.settings.opponent == Opponent::Person
    }

    fn person_to_move(&self) -> Option<u32> {
        self.live.game().turn().filter(|&seat| self.is_person(seat))
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(&self.holders())
    }

    fn holders(&self) -> Vec<Holder> {
        let holder_of =
            |seat| if self.is_person(seat) { Holder::Person(seat + 1) } else { Holder::Computer };
        (0..SEATS).map(holder_of).collect()
    }
}

/// The page draws plain games that fit its track, and the named counting games for two.
fn can_be_drawn(game: &AnyGame) -> bool {
    if let Some(record) = game.record::<CustomGame>() {
        let start = record.start();
        return start.rules().target() <= MAX_TARGET && start.count() == 0;
    }
    let is_counting = matches!(game.public_view().board(), Board::Count(_) | Board::Heaps(_));
    is_counting && game.seats() == SEATS && game.named().is_some()
}
