//! `--save` and `--load`.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use tally_games::AnyGame;

use super::contents::{Contents, VERSION};
use super::replace::replace;
use super::{Result, say, tell};

/// Room for the longest record, even in UTF-16.
const MAX_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Saving")]
pub struct Saves {
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Resume the game in this file, with its own rules and settings
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    #[arg(skip)]
    has_saved: Cell<bool>,
}

/// As much of a file as says how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    version: u64,
    game: Option<String>,
    record: Option<IgnoredAny>,
}

pub struct SavedText {
    text: String,
    header: Header,
}

impl SavedText {
    /// A bare record, as the library saves it, has no settings.
    pub fn parse<S: DeserializeOwned, R: DeserializeOwned>(&self) -> Result<(Option<S>, R)> {
        match self.header.version {
            _ if self.header.game.is_some() && self.header.record.is_none() => {
                Ok((None, serde_json::from_str(&self.text)?))
            }
            VERSION => {
                // The record first: another game's file should be refused as that, and not for
                // its settings.
                let Contents::<IgnoredAny, R> { record, .. } = serde_json::from_str(&self.text)?;
                let Contents::<S, IgnoredAny> { settings, .. } = serde_json::from_str(&self.text)?;
                Ok((Some(settings), record))
            }
            other => {
                Err(format!("it has version {other}, and this program reads version {VERSION}")
                    .into())
            }
        }
    }
}

impl Saves {
    /// Hands the file of `--load`, if there is one, to `resume`.
    pub fn load<T>(&self, resume: impl FnOnce(&SavedText) -> Result<T>) -> Result<Option<T>> {
        let Some(path) = &self.load else { return Ok(None) };
        let loaded = read_text(path).and_then(|text| {
            let header = serde_json::from_str(&text)?;
            resume(&SavedText { text, header })
        });
        Ok(Some(loaded.map_err(|why| format!("cannot load {path:?}: {why}"))?))
    }

    /// Writes the file of `--save`, if there is one. Whatever else it held is kept beside it.
    pub fn save(&self, settings: &impl Serialize, game: &AnyGame) -> Result {
        let Some(path) = &self.save else { return Ok(()) };
        let text =
            serde_json::to_string_pretty(&Contents { version: VERSION, settings, record: game })?;
        let is_first = !self.has_saved.replace(true);
        let was_loaded = |file: &Path| {
            self.load.as_ref().is_some_and(|it| it.canonicalize().is_ok_and(|it| it == file))
        };
        let kept = replace(path, &(text + "\n"), |file| {
            is_first && !was_loaded(file) && is_worth_keeping(file)
        });
        if let Some(kept) = kept.map_err(|why| format!("cannot save {path:?}: {why}"))? {
            tell!("{path:?} held something else, which is kept as:");
            say!("{kept:?}");
        }
        Ok(())
    }

    /// What to tell the player when a game is resumed.
    pub fn resumed_note(&self, ignored_flags: bool) -> String {
        let mut note = String::from("Resuming the saved game.");
        if ignored_flags {
            note += "\nIt keeps its own rules and settings, whatever the other flags say.";
        }
        if self.save.is_none() {
            note += "\nAdd --save FILE to keep saving it.";
        }
        note
    }
}

fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20).into());
    }
    // A byte-order mark overrules UTF-8. Tools leave second marks, and half characters at the end.
    Ok(UTF_8.decode(&bytes).0.trim_matches(['\u{feff}', '\u{fffd}']).to_owned())
}

/// Whether a file holds anything but a game that is over.
fn is_worth_keeping(path: &Path) -> bool {
    let is_over = |text: String| {
        serde_json::from_str::<Contents<IgnoredAny, AnyGame>>(&text)
            .is_ok_and(|it| it.record.turn().is_none())
            || text.is_empty()
    };
    !read_text(path).is_ok_and(is_over)
}
