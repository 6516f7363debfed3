//! The text in which the page stores a game and its settings.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tally_games::AnyGame;
use tally_games::record::FORMAT_VERSION;
use wasm_bindgen::JsError;

use crate::common::contents::{Contents, VERSION};
use crate::refusal;

pub fn write(settings: &impl Serialize, record: &AnyGame) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Contents { version: VERSION, settings, record })?)
}

/// A save from a later release is refused as "newer", so that the page can leave it alone.
pub fn read<S: DeserializeOwned>(text: &str) -> Result<Contents<S, AnyGame>, JsError> {
    if is_newer(&serde_json::from_str(text)?) {
        return Err(refusal("newer"));
    }
    let contents: Contents<S, AnyGame> = serde_json::from_str(text)?;
    if contents.version != VERSION {
        return Err(refusal("damaged"));
    }
    Ok(contents)
}

fn is_newer(save: &Value) -> bool {
    let is_past = |version: &Value, latest| version.as_u64().is_some_and(|it| it > latest);
    is_past(&save["version"], VERSION) || is_past(&save["record"]["version"], FORMAT_VERSION)
}
