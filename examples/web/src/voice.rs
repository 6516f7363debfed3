//! The page's language, and what it calls the seats.

use serde::Deserialize;
use tally_games::AnyGame;
use tally_games::host::{Language, Words};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SeatNames {
    only_person: String,
    only_computer: String,
    /// When there are several of a kind, a number follows one of these two.
    numbered_person: String,
    numbered_computer: String,
}

#[wasm_bindgen]
pub struct Voice {
    language: Language,
    seat_names: SeatNames,
}

#[wasm_bindgen]
impl Voice {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, seat_names: &str) -> Result<Self, JsError> {
        Ok(Self { language: language.parse()?, seat_names: serde_json::from_str(seat_names)? })
    }

    /// The title of the game that the library calls `name`.
    pub fn title(&self, name: &str) -> Result<String, JsError> {
        let Some(game) = AnyGame::names().find(|game| game.name() == name) else {
            return Err(JsError::new(&format!("no game is called {name}")));
        };
        Ok(Words::new(self.language).title(&game).into())
    }

    /// The name of each seat, in order.
    pub(crate) fn names(&self, seats: u32, is_person: impl Fn(u32) -> bool) -> Vec<String> {
        let name_of = |seat| {
            let is_same_kind = |other: &u32| is_person(*other) == is_person(seat);
            let of = (0..seats).filter(is_same_kind).count();
            let number = (0..=seat).filter(is_same_kind).count();
            if is_person(seat) { self.person(number, of) } else { self.computer(number, of) }
        };
        (0..seats).map(name_of).collect()
    }

    /// The name of one `of` so many people.
    pub(crate) fn person(&self, number: usize, of: usize) -> String {
        let names = &self.seat_names;
        if of == 1 {
            names.only_person.clone()
        } else {
            format!("{}{number}", names.numbered_person)
        }
    }

    /// The name of one `of` so many computer seats.
    pub(crate) fn computer(&self, number: usize, of: usize) -> String {
        let names = &self.seat_names;
        if of == 1 {
            names.only_computer.clone()
        } else {
            format!("{}{number}", names.numbered_computer)
        }
    }

    pub(crate) fn words(&self, seats: u32, is_person: impl Fn(u32) -> bool) -> Words {
        self.words_for(self.names(seats, is_person))
    }

    pub(crate) fn words_for(&self, names: Vec<String>) -> Words {
        Words::new(self.language).with_names(names)
    }

    /// Joins two sentences, either of which may be empty. Chinese puts no space between them.
    pub(crate) fn join(&self, first: &str, second: &str) -> String {
        let space = if self.language == Language::Chinese { "" } else { " " };
        format!("{first}{space}{second}").trim().into()
    }
}
