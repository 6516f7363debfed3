//! What an example saves: the library's record beside its own settings.

use serde::{Deserialize, Serialize};

pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
pub struct Contents<S, R> {
    pub version: u64,
    pub settings: S,
    pub record: R,
}
