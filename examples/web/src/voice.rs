//! The page's language, and what it calls the seats.

use serde::Deserialize;
use serde_json::{Map, Value};
use tally_games::AnyGame;
use tally_games::host::{Language, Words};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct Names {
    you: String,
    computer: String,
    /// A number is added to these two when there are several of a kind.
    person: String,
    computers: String,
}

#[wasm_bindgen]
pub struct Voice {
    language: Language,
    names: Names,
}

#[wasm_bindgen]
impl Voice {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, names: &str) -> Result<Self, JsError> {
        Ok(Self { language: language.parse()?, names: serde_json::from_str(names)? })
    }

    /// The title of each named game, as a JSON object.
    pub fn titles(&self) -> String {
        let words = Words::new(self.language);
        let titles = AnyGame::names().map(|game| (game.name().into(), words.title(&game).into()));
        Value::Object(titles.collect::<Map<_, _>>()).to_string()
    }

    pub(crate) fn names(&self, seats: u32, is_person: impl Fn(u32) -> bool) -> Vec<String> {
        let name = |seat| {
            let is_alike = |other: &u32| is_person(*other) == is_person(seat);
            let is_alone = (0..seats).filter(is_alike).count() == 1;
            let number = (0..=seat).filter(is_alike).count();
            match (is_person(seat), is_alone) {
                (true, true) => self.names.you.clone(),
                (true, false) => format!("{}{number}", self.names.person),
                (false, true) => self.names.computer.clone(),
                (false, false) => format!("{}{number}", self.names.computers),
            }
        };
        (0..seats).map(name).collect()
    }

    pub(crate) fn words(&self, seats: u32, is_person: impl Fn(u32) -> bool) -> Words {
        Words::new(self.language).with_names(self.names(seats, is_person))
    }

    /// Chinese puts no space between sentences.
    pub(crate) fn join(&self, first: &str, second: &str) -> String {
        let space = if self.language == Language::Chinese { "" } else { " " };
        format!("{first}{space}{second}").trim().into()
    }
}
