//! Asks a question until it gets an answer.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use tally_games::host::Language;
use tally_games::text::normalize;

use super::labels::Label;
use super::{Result, say, tell, wrap};

/// A longer line is skipped, not stored.
const MAX_LINE: u64 = 1024;

pub enum Reply<T> {
    Answer(T),
    Quit,
    /// There is no more input.
    Ended,
}

/// `read` is given the line in its normal form. If it refuses, the player is told why and asked
/// again.
pub fn ask<T>(
    prompt: &str,
    mut read: impl FnMut(&str) -> std::result::Result<T, String>,
) -> Result<Reply<T>> {
    loop {
        write!(io::stdout(), "{} ", wrap(prompt))?;
        io::stdout().flush()?;
        let line = next_line()?;
        // A terminal has echoed the end of the line itself.
        if line.is_none() || !io::stdin().is_terminal() {
            say!();
        }
        match line.as_deref() {
            None => return Ok(Reply::Ended),
            Some("q" | "quit" | "退出") => return Ok(Reply::Quit),
            Some(line) => match read(line) {
                Ok(answer) => return Ok(Reply::Answer(answer)),
                Err(why) => tell!("{why}"),
            },
        }
    }
}

pub fn is_undo(line: &str) -> bool {
    matches!(line, "u" | "undo" | "悔棋" | "撤销")
}

pub fn asks_for_help(line: &str) -> bool {
    matches!(line, "?" | "hint" | "advice" | "提示" | "建议")
}

pub fn confirm(question: Label, language: Language) -> Result<Reply<bool>> {
    ask(&format!("{} (y/n)", question.text(language)), |line| match line {
        "y" | "yes" | "是" | "要" => Ok(true),
        "n" | "no" | "否" | "不要" => Ok(false),
        _ => Err(Label::YesOrNo.text(language)),
    })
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
