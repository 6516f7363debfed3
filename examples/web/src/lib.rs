//! The games for the page. Every rule and every sentence about a game is on this side: the page
//! draws the JSON that it is given and passes on what the player presses.

#[path = "../../common/contents.rs"]
mod contents;
mod counting;
mod counting_choices;
mod house_choices;
#[path = "../../common/level.rs"]
mod level;
mod open_table;
mod opponent;
#[path = "../../common/turns.rs"]
mod turns;
mod twenty_one;
mod voice;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tally_games::{AnyGame, Seed};
use wasm_bindgen::JsError;

use contents::{Contents, VERSION};

/// The stake that is offered until a player has named one.
const FIRST_STAKE: u64 = 10;

fn store(settings: &impl Serialize, record: &AnyGame) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Contents { version: VERSION, settings, record })?)
}

/// A save from a later release is refused as "newer", so that the page can leave it alone.
fn restore<S: DeserializeOwned>(text: &str) -> Result<(S, AnyGame), JsError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
        record: Option<serde_json::Value>,
    }
    let Header { version, record } = serde_json::from_str(text)?;
    // Only the library knows which versions of a record it reads.
    let only_version = serde_json::json!({ "version": record.unwrap_or_default().get("version") });
    let is_newer = |why: serde_json::Error| why.to_string().contains("newer");
    if version > VERSION || serde_json::from_value::<AnyGame>(only_version).is_err_and(is_newer) {
        return Err(refusal("newer"));
    }
    match serde_json::from_str(text)? {
        Contents { version: VERSION, settings, record } => Ok((settings, record)),
        _ => Err(refusal("damaged")),
    }
}

/// A refusal that the page words itself, in the player's language.
fn refusal(key: &str) -> JsError {
    JsError::new(key)
}

fn seed(key: &[u8]) -> Result<Seed, JsError> {
    Ok(<[u8; 32]>::try_from(key)?.into())
}
