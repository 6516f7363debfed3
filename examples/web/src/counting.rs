//! The counting games, against the computer or between two people.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::counting::{CustomGame, Level, Solver, Sum};
use tally_games::host::{AnyMove, Board, Computer, Outcome, Words};
use tally_games::{AnyGame, Player, Seed};
use wasm_bindgen::prelude::*;

use crate::counting_choices::{Choices, MAX_TARGET, Opponent};
use crate::turns::{dice_for, rewound, toss};
use crate::voice::Voice;
use crate::{refusal, restore, store};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    seed: Seed,
    level: Level,
    /// The seat that the player asks for in a new game. Without one, a coin decides.
    seat: Option<Player>,
    /// The player's seat in this game alone, where `seat` would give another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    playing: Option<Player>,
    #[serde(default, skip_serializing_if = "is_computer")]
    opponent: Opponent,
}

fn is_computer(opponent: &Opponent) -> bool {
    *opponent == Opponent::Computer
}

#[wasm_bindgen]
pub struct CountingTable {
    settings: Settings,
    game: AnyGame,
    computer: Computer,
}

#[wasm_bindgen]
impl CountingTable {
    pub fn start(choices: &str, key: &[u8]) -> Result<Self, JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        let Choices { level, seat, opponent, .. } = choices;
        let settings = Settings { seed: crate::seed(key)?, level, seat, playing: None, opponent };
        Self::new(settings, choices.start()?)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, game)| Self::new(settings, game))
    }

    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let fits_the_track = match game.record::<CustomGame>().map(|record| record.start()) {
            Some(start) => start.rules().target() <= MAX_TARGET && start.count() == 0,
            None => {
                let counts =
                    matches!(game.public_view().board(), Board::Count(_) | Board::Heaps(_));
                counts && game.seats() == 2 && game.named().is_some()
            }
        };
        if !fits_the_track {
            return Err(refusal("damaged"));
        }
        let computer = Computer::new(settings.level);
        Ok(Self { settings, game, computer })
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.game)
    }

    /// The form as it would be filled in for this game.
    pub fn choices(&self) -> Result<String, JsError> {
        let Settings { level, seat, opponent, .. } = self.settings;
        Ok(serde_json::to_string(&Choices::of(&self.game, level, seat, opponent))?)
    }

    /// Takes up all of the form but the rules. Once a person has moved, the seats stay as they are
    /// until the next game.
    pub fn adopt(&mut self, choices: &str) -> Result<(), JsError> {
        let choices: Choices = serde_json::from_str(choices)?;
        if (choices.seat, choices.opponent) != (self.settings.seat, self.settings.opponent) {
            if self.has_begun() {
                self.settings.playing = Some(Player::ALL[self.own_seat() as usize]);
            } else {
                self.settings.playing = None;
                self.rewind();
            }
        }
        self.settings.seat = choices.seat;
        self.settings.opponent = choices.opponent;
        self.settings.level = choices.level;
        self.computer = Computer::new(choices.level);
        Ok(())
    }

    /// Whether a person has moved.
    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.before_last_choice().is_some()
    }

    /// Plays for the person whose turn it is, or returns why not.
    pub fn play(&mut self, text: &str, voice: &Voice) -> Option<String> {
        let seat = self.game.turn().filter(|&seat| self.is_person(seat));
        let error = self.game.play(seat.unwrap_or(self.own_seat()), text).err()?;
        Some(self.words(voice).refusal(&error))
    }

    #[wasm_bindgen(js_name = playComputer)]
    pub fn play_computer(&mut self) -> Result<(), JsError> {
        let mut dice = dice_for(self.settings.seed, &self.game);
        self.game.play_computer(&mut self.computer, &mut dice)?;
        Ok(())
    }

    /// Undoes a person's last move, and the computer's reply.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.before_last_choice() {
            self.game = earlier;
        }
    }

    /// Starts the same game again from the other seat.
    pub fn rematch(&mut self) {
        self.settings.playing = Some(Player::ALL[1 - self.own_seat() as usize]);
        self.rewind();
    }

    fn rewind(&mut self) {
        while self.game.undo().is_some() {}
    }

    /// The player's seat against the computer.
    fn own_seat(&self) -> u32 {
        match self.settings.playing.or(self.settings.seat) {
            Some(seat) => seat.index() as u32,
            None => toss(self.settings.seed, 2),
        }
    }

    fn is_person(&self, seat: u32) -> bool {
        seat == self.own_seat() || self.settings.opponent == Opponent::Person
    }

    /// The page's name for a seat's colour. When two people play, the second has the computer's.
    fn side(&self, seat: u32) -> &'static str {
        let you = if is_computer(&self.settings.opponent) { self.own_seat() } else { 0 };
        if seat == you { "you" } else { "computer" }
    }

    fn words(&self, voice: &Voice) -> Words {
        voice.words(2, |seat| self.is_person(seat))
    }

    fn before_last_choice(&self) -> Option<AnyGame> {
        rewound(&self.game, |game| game.turn().is_some_and(|seat| self.is_person(seat)))
    }

    /// What a person who has lost can learn, and whether to offer the other seat.
    fn lesson(&mut self, voice: &Voice) -> Option<Value> {
        let Outcome::Winner(winner) = self.game.outcome()? else { return None };
        let loser = 1 - winner;
        if !self.is_person(loser) {
            return None;
        }
        let lesson = self.computer.lesson(&self.game, loser).ok()?;
        let words = self.words(voice);
        Some(json!({
            "text": voice.join(&words.review(&lesson), &words.pattern(&lesson)),
            "offersRematch": !lesson.had_the_winning_seat() && !self.is_person(winner),
        }))
    }

    /// The heaps or the track.
    fn board(&self) -> Result<Value, JsError> {
        if let Some(record) = self.game.record::<Sum>() {
            return Ok(
                json!({ "heaps": record.game().heaps(), "fullHeaps": record.start().heaps() }),
            );
        }
        let view = self.game.public_view();
        let Board::Count(board) = view.board() else { return Err(refusal("damaged")) };
        let rules = board.rules();
        let target = rules.base().target();
        let steps: Vec<u64> =
            rules.base().steps().iter().take_while(|&step| step <= target).collect();
        let uses_left: Option<Vec<_>> =
            steps.iter().map(|&step| board.variant()?.uses_left(step)).collect();
        let plain = rules.is_plain().then(|| Solver::new().solve(rules.base())).transpose()?;
        Ok(json!({ "track": {
            "target": target,
            "count": board.count(),
            "usesLeft": uses_left,
            "steps": steps,
            "die": rules.die(),
            "winning": plain.map(|it| it.winning_positions().collect::<Vec<_>>()),
        }}))
    }

    pub fn state(&mut self, voice: &Voice, with_hint: bool) -> Result<String, JsError> {
        let words = self.words(voice);
        let public = self.game.public_view();
        let turn = self.game.turn();
        let view = turn.filter(|&seat| self.is_person(seat)).and_then(|seat| self.game.view(seat));
        let mut legal = Vec::new();
        let mut best = None;
        let mut hint = None;
        if let Some(view) = &view {
            legal.extend(view.choices().iter().map(move_json));
            if with_hint {
                best = self.computer.optimal_move(view)?;
                hint = Some(words.hint(&public, best));
            }
        }
        let reports: Vec<_> = self.game.history().collect();
        let latest = reports.last().map(|it| words.announce(it)).unwrap_or_default();
        let status = match (words.result(&public), public.board()) {
            // The result of a count itself says who made the last move.
            (Some(result), Board::Count(_)) => result,
            (Some(result), _) => voice.join(&latest, &result),
            (None, _) => voice.join(&latest, &words.turn(&public)),
        };
        let moves: Vec<_> = reports
            .iter()
            .map(|it| json!({ "by": self.side(it.seat()), "move": move_json(it.played()) }))
            .collect();
        let names = voice.names(2, |seat| self.is_person(seat));
        let rules = words.rules(&public);
        Ok(json!({
            "goal": self.game.named().map_or(rules.as_str(), |game| words.about(&game)),
            "rules": rules,
            "status": status,
            "hint": hint,
            "lesson": self.lesson(voice),
            "names": { self.side(0): names[0], self.side(1): names[1] },
            "isPlain": self.game.record::<CustomGame>().is_some(),
            "board": self.board()?,
            "moves": moves,
            "legal": legal,
            "best": best.map(move_json),
            "isWaiting": turn.is_some() && view.is_none(),
            "isOver": turn.is_none(),
        })
        .to_string())
    }
}

fn move_json(choice: AnyMove) -> Value {
    match choice {
        AnyMove::Take(it) => json!({ "heap": it.heap(), "step": it.step() }),
        AnyMove::Step(step) => json!({ "step": step }),
        _ => Value::Null,
    }
}
