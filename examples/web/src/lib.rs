//! The games for the page. Every rule and every sentence about a game is on this side: the page
//! draws the JSON that it is given and passes on what the player presses.
//!
//! Each tab of the page has one type here. `static/js/types.d.ts` lists the methods that all three
//! have, and describes their JSON.

#[path = "../../common/mod.rs"]
#[allow(dead_code, reason = "some of it is only for the terminal")]
mod common;
mod counting;
mod counting_board;
mod counting_choices;
mod house_choices;
mod live_game;
mod open_table;
mod opponent;
mod saves;
mod seating;
mod table_board;
mod twenty_one;
mod voice;

use tally_games::Seed;
use wasm_bindgen::JsError;

/// The stake that is offered until a player has named one.
const FIRST_STAKE: u64 = 10;

/// An error that the page shows in the player's language. `label` is a name in `english.js`.
fn refusal(label: &str) -> JsError {
    JsError::new(label)
}

/// What the buttons Half and All stake for someone who has so many coins, and may stake `most`.
fn half_and_all(coins: u64, most: u64) -> [String; 2] {
    [(coins / 2).max(1).min(most), most].map(|stake| stake.to_string())
}

/// A seed from 32 of the browser's random bytes.
fn seed_from(key: &[u8]) -> Result<Seed, JsError> {
    Ok(<[u8; 32]>::try_from(key)?.into())
}
