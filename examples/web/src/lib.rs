//! Both games for the page. Every rule is on this side: the page draws the JSON that it is given
//! and passes on what the player presses.

#[path = "../../common/contents.rs"]
mod contents;
mod counting;
#[path = "../../common/level.rs"]
mod level;
#[path = "../../common/turns.rs"]
mod turns;
mod twenty_one;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::{Player, Seed};
use wasm_bindgen::JsError;

use contents::{Contents, VERSION};

fn store(settings: &impl Serialize, record: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Contents { version: VERSION, settings, record })?)
}

fn restore<S: DeserializeOwned, R: DeserializeOwned>(text: &str) -> Result<(S, R), JsError> {
    match serde_json::from_str(text)? {
        Contents { version: VERSION, settings, record } => Ok((settings, record)),
        Contents { version, .. } => Err(JsError::new(&format!("unknown version {version}"))),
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
