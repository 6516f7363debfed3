//! Replaces a saved game so that nothing is ever lost.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes beside the file and renames, so that a crash leaves the old game or the new one whole.
/// If there is an old file to `keep`, it gets a new name, which is returned.
pub fn replace(
    path: &Path,
    text: &str,
    keep: impl FnOnce(&Path) -> bool,
) -> io::Result<Option<PathBuf>> {
    // A rename would replace a link or a device itself.
    let path = follow_links(path)?;
    let old = path.metadata().ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    // A file's draft always has the same name, so the next save clears away one that was cut short.
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
    let draft = format!(".{:.48}.tally-games-draft", name.to_string_lossy());
    drop(fs::remove_file(folder.join(&draft)));
    let mut draft = tempfile::Builder::new()
        .prefix(&draft)
        .rand_bytes(0)
        .make_in(folder, |it| fs::File::create_new(it))?;
    old.iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;

    let kept = (old.is_some() && keep(&path.canonicalize()?)).then(|| free_name(&path));
    kept.iter().try_for_each(|kept| fs::rename(&path, kept))?;
    draft.persist(&path)?;
    Ok(kept)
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

/// `game.json.old`, or failing that `game.json.old2` and so on.
fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".old".into() } else { format!(".old{number}") });
        PathBuf::from(name)
    };
    numbered((1..u32::MAX).find(|&it| numbered(it).symlink_metadata().is_err()).unwrap_or(0))
}
