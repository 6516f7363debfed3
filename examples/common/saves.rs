//! `--save` and `--load`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::Result;
use super::contents::{Contents, VERSION};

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
}

/// As much of a file as says how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    version: u64,
    game: Option<String>,
    record: Option<Box<Header>>,
}

pub struct SavedText {
    text: String,
    header: Header,
}

impl SavedText {
    /// The kind of game that the record names.
    pub fn game(&self) -> Option<&str> {
        self.header.record.as_deref().unwrap_or(&self.header).game.as_deref()
    }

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

    /// Writes the file of `--save`, if there is one.
    pub fn save(&self, settings: &impl Serialize, record: &impl Serialize) -> Result {
        let Some(path) = &self.save else { return Ok(()) };
        let text = serde_json::to_string_pretty(&Contents { version: VERSION, settings, record })?;
        Ok(replace(path, &(text + "\n")).map_err(|why| format!("cannot save {path:?}: {why}"))?)
    }

    /// What to tell the player when a game is resumed.
    pub fn resumed_note(&self, ignored_flags: bool) -> String {
        let mut note = String::from("Resuming the saved game.");
        if ignored_flags {
            note += " It keeps its own rules and settings, whatever the other flags say.";
        }
        if self.save.is_none() {
            note += " Add --save FILE to keep saving it.";
        }
        note
    }
}

/// UTF-8 with or without a byte-order mark, or the UTF-16 that Windows tools write.
fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20).into());
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units)
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes)?,
    };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Writes beside the file and renames, so that a crash leaves the old game or the new one whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A rename would replace a link or a device itself.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let draft = path.with_file_name(format!(".tally-games-{}.tmp", super::flags::fresh_seed()));
    let mut file = File::create_new(&draft)?;
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
