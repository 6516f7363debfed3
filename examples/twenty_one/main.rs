//! 21, blackjack or ten and a half, in a terminal: `cargo run --example twenty_one`.

mod hidden_match;
mod open_table;
mod setup;
#[path = "../terminal/mod.rs"]
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use setup::{Session, Setup};

use crate::terminal::labels::LanguageFlag;
use crate::terminal::saves::Saves;
use crate::terminal::table_rules::{ABOUT_TABLES, with_pushes};

/// Play cards for coins: 21 against the computer, with both hands hidden, or blackjack or ten and a
/// half at an open table.
#[derive(Parser)]
#[command(name = "twenty_one", allow_negative_numbers = true, next_line_help = true)]
#[command(after_help = ABOUT_TABLES, mut_arg("ties", with_pushes))]
struct Flags {
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    saves: Saves,
}

fn main() -> ExitCode {
    terminal::run(|Flags { language: LanguageFlag { language }, setup, mut saves }| {
        let (session, note) = match saves.load(|saved| setup.resume(saved, language))? {
            Some((session, is_overruled)) => {
                (session, Some(saves.resumed_note(is_overruled, language)))
            }
            None => (setup.start(language)?, None),
        };
        match session {
            Session::Match(session) => session.play(&mut saves, note),
            Session::Table(session) => session.play(&mut saves, note),
        }
    })
}
