use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tally_games::counting::{CustomGame, Level, Solver, Sum, VariantGame};
use tally_games::host::{AnyMove, Computer, Outcome};
use tally_games::{AnyGame, Player, Seed};
use wasm_bindgen::prelude::*;

use crate::counting_choices::{Choices, MAX_TARGET, Opponent};
use crate::lesson::{lesson, name_of, rules_of, start_of};
use crate::turns::{dice_for, rewound, toss};
use crate::{refusal, restore, side, store};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    seed: Seed,
    level: Level,
    seat: Option<Player>,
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
        Self::new(Settings { seed: crate::seed(key)?, level, seat, opponent }, choices.start()?)
    }

    pub fn load(text: &str) -> Result<Self, JsError> {
        restore(text).and_then(|(settings, game)| Self::new(settings, game))
    }

    fn new(settings: Settings, game: AnyGame) -> Result<Self, JsError> {
        let fits_the_track = match game.record::<CustomGame>().map(|record| record.start()) {
            Some(start) => start.rules().target() <= MAX_TARGET && start.count() == 0,
            None => game.seats() == 2 && name_of(&game).is_some_and(|name| name != "twenty-one"),
        };
        let computer = Computer::new(settings.level);
        fits_the_track
            .then_some(Self { settings, game, computer })
            .ok_or_else(|| refusal("damaged"))
    }

    pub fn save(&self) -> Result<String, JsError> {
        store(&self.settings, &self.game)
    }

    /// Takes up the form's level if that is all that has changed, and says whether it did.
    #[wasm_bindgen(js_name = changeLevel)]
    pub fn change_level(&mut self, choices: &str) -> Result<bool, JsError> {
        let (choices, settings): (Choices, _) = (serde_json::from_str(choices)?, &self.settings);
        let is_all = choices.level != settings.level
            && (choices.seat, choices.opponent) == (settings.seat, settings.opponent)
            && choices.start()? == start_of(&self.game)
            && self.game.turn().is_some();
        if is_all {
            (self.settings.level, self.computer) = (choices.level, Computer::new(choices.level));
        }
        Ok(is_all)
    }

    /// Whether a person has moved and the game is not over.
    #[wasm_bindgen(js_name = isUnderWay)]
    pub fn is_under_way(&self) -> bool {
        self.game.turn().is_some() && self.before_last_choice().is_some()
    }

    pub fn play(&mut self, text: &str) -> Result<(), JsError> {
        let seat = self.game.turn().filter(|&seat| self.is_person(seat));
        self.game.play(seat.unwrap_or(self.you()), text)?;
        Ok(())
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
        self.settings.seat = Some(Player::ALL[1 - self.you() as usize]);
        self.game = start_of(&self.game);
    }

    fn you(&self) -> u32 {
        match self.settings.seat {
            _ if self.settings.opponent == Opponent::Person => 0,
            Some(seat) => seat.index() as u32,
            None => toss(self.settings.seed, 2),
        }
    }

    fn is_person(&self, seat: u32) -> bool {
        seat == self.you() || self.settings.opponent == Opponent::Person
    }

    fn before_last_choice(&self) -> Option<AnyGame> {
        rewound(&self.game, |game| game.turn().is_some_and(|seat| self.is_person(seat)))
    }

    fn lesson(&mut self, loser: u32) -> Option<Value> {
        let lesson =
            self.is_person(loser).then(|| lesson(&self.game, loser, &mut self.computer))??;
        let slip = lesson.slip.map(|(before, _, better)| {
            let count = before.view(0).and_then(|view| view.count());
            json!({ "number": before.moves().len() + 1, "count": count, "better": move_json(better) })
        });
        Some(json!({ "lostSeat": lesson.lost_seat, "pattern": lesson.pattern, "slip": slip }))
    }

    /// What only some of the games have.
    fn board(&self) -> Result<Value, JsError> {
        if let Some(record) = self.game.record::<Sum>() {
            return Ok(
                json!({ "heaps": record.game().heaps(), "fullHeaps": record.start().heaps() }),
            );
        }
        let rules = rules_of(&self.game).ok_or_else(|| refusal("damaged"))?;
        let target = rules.base().target();
        let steps: Vec<u64> =
            rules.base().steps().iter().take_while(|&step| step <= target).collect();
        let variant = self.game.record::<VariantGame>().map(|record| record.game());
        let plain = rules.is_plain().then(|| Solver::new().solve(rules.base())).transpose()?;
        Ok(json!({ "track": {
            "target": target,
            "usesLeft": variant.and_then(|it| steps.iter().map(|&step| it.uses_left(step)).collect::<Option<Vec<_>>>()),
            "steps": steps,
            "die": rules.die(),
            "winning": plain.map(|it| it.winning_positions().collect::<Vec<_>>()),
        }}))
    }

    pub fn state(&mut self) -> Result<String, JsError> {
        let (you, turn) = (self.you(), self.game.turn());
        let winner = match self.game.outcome() {
            Some(Outcome::Winner(seat)) => Some(seat),
            _ => None,
        };
        let view = turn.filter(|&seat| self.is_person(seat)).and_then(|seat| self.game.view(seat));
        let legal =
            view.iter().flat_map(|view| view.choices().iter().map(move_json).collect::<Vec<_>>());
        let moves = self.game.moves().zip([0, 1].into_iter().cycle());
        let moves: Vec<_> = moves
            .map(|(it, seat)| json!({ "by": side(seat, you), "move": move_json(it) }))
            .collect();
        let Settings { level, seat, opponent, .. } = self.settings;
        Ok(json!({
            "choices": Choices::of(&self.game, level, seat, opponent),
            "isPlain": self.game.record::<CustomGame>().is_some(),
            "board": self.board()?,
            "moves": moves,
            "legal": legal.collect::<Vec<_>>(),
            "best": view.as_ref().and_then(|it| self.computer.optimal_move(it).ok()?).map(move_json),
            "turn": turn.map(|seat| side(seat, you)),
            "winner": winner.map(|seat| side(seat, you)),
            "canUndo": self.before_last_choice().is_some(),
            "lesson": winner.and_then(|seat| self.lesson(1 - seat)),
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
