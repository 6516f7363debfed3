//! `--save` and `--load`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use tally_games::AnyGame;
use tally_games::host::{Board, Language};

use super::common::contents::{Contents, VERSION};
use super::labels::Label;
use super::replace::{Found, Replaced, replace};
use super::{Result, tell};

/// Room for the longest record, even in UTF-16.
const MAX_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Saving")]
pub struct Saves {
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Resume the game in this file, with its own rules and settings, but not its language
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    #[arg(skip)]
    has_saved: bool,
    /// The game as it was last loaded or saved. A file with any other text is someone else's.
    #[arg(skip)]
    own_text: Option<String>,
}

/// As much of a file as says how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    version: u64,
    game: Option<String>,
    record: Option<RecordHeader>,
}

#[derive(Deserialize)]
#[serde(expecting = "the record of a game")]
struct RecordHeader {
    game: Option<String>,
}

pub struct SavedText {
    text: String,
    header: Header,
}

impl SavedText {
    /// The kind of game that the record says it is.
    pub fn kind(&self) -> Option<&str> {
        match &self.header.record {
            Some(record) => record.game.as_deref(),
            None => self.header.game.as_deref(),
        }
    }

    /// A bare record, as the library saves it, has no settings.
    pub fn parse<S: DeserializeOwned, R: DeserializeOwned>(&self) -> Result<(Option<S>, R)> {
        let Header { version, game, record } = &self.header;
        if game.is_some() && record.is_none() {
            return Ok((None, serde_json::from_str(&self.text)?));
        }
        if *version != VERSION {
            let why = format!("it has version {version}, and this program reads version {VERSION}");
            return Err(why.into());
        }
        // The record is read first, so that another game's file is refused as that, and not for its
        // settings.
        let Contents::<IgnoredAny, R> { record, .. } = serde_json::from_str(&self.text)?;
        let Contents::<S, IgnoredAny> { settings, .. } = serde_json::from_str(&self.text)?;
        Ok((Some(settings), record))
    }
}

impl Saves {
    /// Hands the file of `--load`, if there is one, to `resume`.
    pub fn load<T>(&mut self, resume: impl FnOnce(&SavedText) -> Result<T>) -> Result<Option<T>> {
        let Some(path) = &self.load else { return Ok(None) };
        let loaded = read_text(path).and_then(|text| {
            let header = serde_json::from_str(&text)?;
            self.own_text = Some(text.clone());
            resume(&SavedText { text, header })
        });
        Ok(Some(loaded.map_err(|why| format!("cannot load {path:?}: {why}"))?))
    }

    /// Writes the file of `--save`, if there is one. Whatever else it held at the start is kept
    /// beside it. If another program writes to it later, this game moves to a file of its own.
    pub fn save(
        &mut self,
        settings: &impl Serialize,
        game: &AnyGame,
        language: Language,
    ) -> Result {
        let Some(path) = &self.save else { return Ok(()) };
        let contents = Contents { version: VERSION, settings, record: game };
        let text = serde_json::to_string_pretty(&contents)? + "\n";
        // The record of a card game holds the seed, which gives away every deal.
        let is_secret = !matches!(game.public_view().board(), Board::Count(_) | Board::Heaps(_));
        let on_waiting = |folder: &Path| _ = Label::WaitingForTheLock(folder).tell(language);
        let replaced = replace(path, &text, is_secret, on_waiting, |file| self.examine(file));
        match replaced.map_err(|why| format!("cannot save {path:?}: {why}"))? {
            Replaced::InPlace => {}
            Replaced::OldKeptAs(kept) => {
                tell!("{}", Label::OldFileKept { path, kept: &kept }.text(language));
            }
            Replaced::SavedInstead(own) => {
                tell!("{}", Label::SavingElsewhere { path, own: &own }.text(language));
                self.save = Some(own);
            }
        }
        self.has_saved = true;
        self.own_text = Some(text);
        Ok(())
    }

    /// What to tell the player when a game is resumed.
    pub fn resumed_note(&self, ignored_flags: bool, language: Language) -> String {
        let mut lines = vec![Label::Resuming.text(language)];
        if ignored_flags {
            lines.push(Label::FlagsOverruled.text(language));
        }
        if self.save.is_none() {
            lines.push(Label::NotSaving.text(language));
        }
        lines.join("\n")
    }

    fn examine(&self, file: &Path) -> Found {
        match read_text(file) {
            Ok(text) if self.own_text.as_ref() == Some(&text) => Found::ThisGame,
            _ if self.has_saved => Found::TakenOver,
            _ if file.metadata().is_ok_and(|it| it.len() == 0) => Found::NothingToLose,
            Ok(text) if is_finished_game(&text) => Found::NothingToLose,
            _ => Found::WorthKeeping,
        }
    }
}

fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20).into());
    }
    // A byte-order mark overrules UTF-8.
    Ok(UTF_8.decode(&bytes).0.into_owned())
}

fn is_finished_game(text: &str) -> bool {
    let contents = serde_json::from_str::<Contents<IgnoredAny, AnyGame>>(text);
    contents.is_ok_and(|it| it.record.turn().is_none())
}
