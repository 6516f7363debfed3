//! Asks a question until it gets an answer.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use tally_games::text::normalize;

use super::{Result, say};

/// A longer line is skipped, not stored.
const MAX_LINE: u64 = 1024;

pub enum Reply<T> {
    Answer(T),
    Quit,
    /// There is no more input.
    Ended,
}

/// `read` is given the line in its normal form. If it makes nothing of it, the player is told
/// what is `allowed` and asked again.
pub fn ask<T>(prompt: &str, allowed: &str, read: impl Fn(&str) -> Option<T>) -> Result<Reply<T>> {
    loop {
        write!(io::stdout(), "{prompt} ")?;
        io::stdout().flush()?;
        let line = next_line()?;
        // A terminal has echoed the end of the line itself.
        if line.is_none() || !io::stdin().is_terminal() {
            say!();
        }
        match line.as_deref() {
            None => return Ok(Reply::Ended),
            Some("q" | "quit") => return Ok(Reply::Quit),
            Some(line) => match read(line) {
                Some(answer) => return Ok(Reply::Answer(answer)),
                None => say!("{allowed}"),
            },
        }
    }
}

/// A line that is too long or not UTF-8 comes back empty, which is never an answer.
fn next_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    match input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? as u64 {
        0 => return Ok(None),
        MAX_LINE if !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n')?;
            bytes.clear();
        }
        _ => {}
    }
    Ok(Some(normalize(std::str::from_utf8(&bytes).unwrap_or_default())))
}
