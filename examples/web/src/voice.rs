//! The page's language, and what it calls the seats.

use serde::Deserialize;
use tally_games::AnyGame;
use tally_games::host::{Language, Words};
use wasm_bindgen::prelude::*;

use crate::seating::{Holder, count_computers, count_people};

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
    pub(crate) fn names(&self, holders: &[Holder]) -> Vec<String> {
        let names = &self.seat_names;
        let name_of = |(seat, holder): (usize, &Holder)| match *holder {
            Holder::Person(_) if count_people(holders) == 1 => names.only_person.clone(),
            Holder::Person(number) => format!("{}{number}", names.numbered_person),
            Holder::Computer if count_computers(holders) == 1 => names.only_computer.clone(),
            Holder::Computer => {
                format!("{}{}", names.numbered_computer, count_computers(&holders[..=seat]))
            }
            Holder::Nobody => String::new(),
        };
        holders.iter().enumerate().map(name_of).collect()
    }

    pub(crate) fn words(&self, holders: &[Holder]) -> Words {
        Words::new(self.language).with_names(self.names(holders))
    }

    /// Joins two sentences, either of which may be empty. Chinese puts no space between them.
    pub(crate) fn join(&self, first: &str, second: &str) -> String {
        let space = if self.language == Language::Chinese { "" } else { " " };
        format!("{first}{space}{second}").trim().into()
    }
}
