//! Replaces a saved game so that nothing is ever lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;
/// The number that Unix has for a device that failed.
const EIO: i32 = 5;

/// What a file holds when a game is about to be saved in it.
pub enum Found {
    /// This same game, a move or so earlier.
    ThisGame,
    NothingToLose,
    /// It is moved aside, and the game takes its name.
    WorthKeeping,
    /// Another program has taken the file over, so the game goes under another name.
    TakenOver,
}

pub enum Replaced {
    InPlace,
    OldKeptAs(PathBuf),
    SavedInstead(PathBuf),
}

/// Writes a draft beside the file and renames it, so that a crash leaves the old game or the new
/// one whole. `examine` is asked only if the file exists. `on_waiting` is told of a folder that
/// another program has locked.
pub fn replace(
    path: &Path,
    text: &str,
    is_secret: bool,
    on_waiting: impl FnOnce(&Path),
    examine: impl FnOnce(&Path) -> Found,
) -> io::Result<Replaced> {
    // A rename would replace a link or a device itself.
    let path = follow_links(path)?;
    if let Ok(old) = path.metadata() {
        if !old.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
    }
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".tally-games-draft-")
        .make_in(folder, |draft| create(draft, is_secret))?;
    draft.write_all(text.as_bytes())?;
    // Some file systems cannot sync, and each says so in its own way. A draft that did not reach
    // the disk must still not replace a game that did.
    if let Err(why) = draft.as_file().sync_all() {
        let is_full = matches!(why.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        if is_full || (cfg!(unix) && why.raw_os_error() == Some(EIO)) {
            return Err(why);
        }
    }

    // Where nothing can be locked, saving without a lock is better than not saving.
    let _lock = lock(folder, on_waiting).ok();
    let mut replaced = Replaced::InPlace;
    if let Ok(old) = path.metadata() {
        let found = examine(&path);
        // A new secret does not inherit the readers of whatever had its name before.
        if !is_secret || matches!(found, Found::ThisGame) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        match found {
            Found::ThisGame | Found::NothingToLose => {}
            Found::WorthKeeping => {
                let kept = free_name(&path, "old");
                fs::rename(&path, &kept)?;
                replaced = Replaced::OldKeptAs(kept);
            }
            Found::TakenOver => {
                let own = free_name(&path, "other");
                draft.persist(&own)?;
                return Ok(Replaced::SavedInstead(own));
            }
        }
    }
    draft.persist(&path)?;
    Ok(replaced)
}

/// Outside Unix a new file takes its readers from its folder.
#[cfg_attr(not(unix), allow(unused_variables))]
fn create(path: &Path, is_secret: bool) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    if is_secret {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true).open(path)
}

/// Keeps other programs from saving between this one's look at a file and its rename. The system
/// lets go of the lock when the file is closed, even if the program is killed.
fn lock(folder: &Path, on_waiting: impl FnOnce(&Path)) -> io::Result<File> {
    // Only Unix can lock the folder itself, which leaves nothing behind.
    let file = if cfg!(unix) {
        File::open(folder.join("."))?
    } else {
        File::create(folder.join(".tally-games-lock"))?
    };
    if let Err(fs4::TryLockError::WouldBlock) = fs4::FileExt::try_lock(&file) {
        on_waiting(&folder.join("."));
        fs4::FileExt::lock(&file)?;
    }
    Ok(file)
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.set_file_name(target);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

/// With the ending `old`, this is `game.json.old`, or failing that `game.json.old2` and so on.
fn free_name(path: &Path, ending: &str) -> PathBuf {
    let mut suffix = format!(".{ending}");
    let mut number = 1_u64;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        // A link that leads nowhere still holds its name.
        if fs::symlink_metadata(&name).is_err() {
            return name.into();
        }
        number += 1;
        suffix = format!(".{ending}{number}");
    }
}
