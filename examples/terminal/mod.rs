//! What the terminal examples share.

#![allow(dead_code, unused_imports, unused_macros, reason = "each example uses only some of it")]

#[path = "../common/mod.rs"]
pub mod common;
pub mod flags;
pub mod house_rules;
pub mod labels;
pub mod play;
pub mod progress;
pub mod prompt;
mod replace;
pub mod saves;
pub mod table_rules;
pub mod variants;
mod wrap;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use tally_games::AnyGame;
use tally_games::host::{Language, Words};
pub use wrap::{GLUE, wrap};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// `println!`, except that closed output is an error to return and not a panic.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($format)*)?
    }};
}
pub(crate) use say;

/// `say!` for prose, which is wrapped to fit the terminal.
macro_rules! tell {
    ($($format:tt)*) => {
        $crate::terminal::say!("{}", $crate::terminal::wrap(&format!($($format)*)))
    };
}
pub(crate) use tell;

/// Each line keeps its indent when it is wrapped.
fn wrap_help(help: &str) -> String {
    let lines = help.lines().map(|line| {
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::fill(line, textwrap::Options::new(80).subsequent_indent(indent)) + "\n"
    });
    lines.collect()
}

/// Parses the flags, runs the program, and turns how it ended into an exit code.
pub fn run<Flags: clap::Parser>(program: impl FnOnce(Flags) -> Result) -> ExitCode {
    let ending = match Flags::try_parse() {
        Ok(flags) => program(flags),
        Err(error) if error.use_stderr() => {
            complain(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => write!(io::stdout(), "{}", wrap_help(&help.to_string())).map_err(Into::into),
    };
    let is_closed_output = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match ending {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_output) => {
            complain(&format!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes to standard error. The message may quote a flag or a file, so it is kept short and its
/// control characters are spelled out.
pub fn complain(message: &str) {
    let mut shown = String::new();
    for c in shortened(message).chars() {
        if c.is_control() && c != '\n' {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    // In a log, a message stays on one line.
    let shown = if io::stderr().is_terminal() { wrap(&shown) } else { shown };
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{shown}");
}

/// Leaves out the middle of a long message, since its end says what is allowed.
fn shortened(message: &str) -> String {
    const START: usize = 600;
    const END: usize = 300;
    let length = message.chars().count();
    if length <= START + END {
        return message.into();
    }
    let start: String = message.chars().take(START).collect();
    let end: String = message.chars().skip(length - END).collect();
    format!("{start}…{end}")
}

/// The rules of a game in English, as the solvers print them.
pub fn rules_of(game: &AnyGame) -> String {
    Words::new(Language::English).rules(&game.public_view())
}

/// "1 card", "2 cards".
pub fn plural(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn percent(chance: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", chance * 100.0)
}
