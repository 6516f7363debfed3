//! Grab 30 and its family, in a terminal: `cargo run --example grab30`.

mod play;
mod screen;
mod session;
mod setup;
#[path = "../terminal/mod.rs"]
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use tally_games::AnyGame;

use session::{Session, Settings};
use setup::Setup;

use crate::terminal::labels::{Label, LanguageFlag};
use crate::terminal::play::{introduce, reveal};
use crate::terminal::saves::Saves;
use crate::terminal::tell;

/// Count up against the computer, or play Nim or another of its family.
#[derive(Parser)]
#[command(name = "grab30", allow_negative_numbers = true, next_line_help = true)]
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
        let resumed = saves.load(|saved| {
            if matches!(saved.kind(), Some("twenty-one" | "twenty-one-match" | "table")) {
                return Err("it is a card game: run the example twenty_one".into());
            }
            let (settings, game): (Option<Settings>, AnyGame) = saved.parse()?;
            let is_overruled = setup.is_overruled(settings.is_some());
            let settings = match settings {
                Some(settings) => settings,
                None => setup.settings(game.seats())?,
            };
            Ok((Session::new(settings, game, language)?, is_overruled))
        })?;
        let (session, opening) = match resumed {
            Some((session, is_overruled)) => (session, saves.resumed_note(is_overruled, language)),
            None => {
                let game = setup.game(language)?;
                let session = Session::new(setup.settings(game.seats())?, game, language)?;
                let opening = screen::who_starts(&session, setup.tosses_a_coin());
                (session, opening)
            }
        };
        session.save(&mut saves)?;
        let Settings { seed, level, .. } = session.settings;
        introduce(&session.game, &session.words(), Label::CountingKeys, &level.to_string())?;
        tell!("\n{opening}");
        play::play(session, &mut saves)?;
        reveal(seed, language)
    })
}
