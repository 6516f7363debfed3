//! Both games for the page. Every rule is on this side: the page draws the JSON that it is given
//! and passes on what the player presses.

mod counting;
#[path = "../../common/level.rs"]
mod level;
mod twenty_one;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tally_games::{Player, Seed};
use wasm_bindgen::JsError;

const VERSION: u64 = 1;

/// What the page keeps between visits. The terminal games' files have the same shape.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<S, R> {
    version: u64,
    settings: S,
    record: R,
}

fn store(settings: &impl Serialize, record: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Stored { version: VERSION, settings, record })?)
}

fn restore<S: DeserializeOwned, R: DeserializeOwned>(text: &str) -> Result<(S, R), JsError> {
    match serde_json::from_str(text)? {
        Stored { version: VERSION, settings, record } => Ok((settings, record)),
        Stored { version, .. } => Err(JsError::new(&format!("unknown version {version}"))),
    }
}

/// A refusal that the page words itself, in the player's language.
fn refusal(key: &str) -> JsError {
    JsError::new(key)
}

fn seed(key: &[u8]) -> Result<Seed, JsError> {
    Ok(<[u8; 32]>::try_from(key)?.into())
}

fn name(player: Player, you: Player) -> &'static str {
    if player == you { "you" } else { "computer" }
}
