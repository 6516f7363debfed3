//! Grab 30 and its family, in a terminal: `cargo run --example grab30`.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod session;
mod setup;
mod teach;
mod words;

use std::process::ExitCode;

use clap::Parser;
use tally_games::AnyGame;

use common::saves::Saves;
use common::tell;
use session::{Session, Settings};
use setup::Setup;

/// Count up against the computer, or play Nim or another of its family.
#[derive(Parser)]
#[command(name = "grab30", allow_negative_numbers = true, next_line_help = true)]
struct Flags {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    saves: Saves,
}

fn main() -> ExitCode {
    common::run(|Flags { setup, saves }| {
        let resumed = saves.load(|saved| {
            let (settings, game): (Option<Settings>, AnyGame) = saved.parse()?;
            Session::new(settings.map_or_else(|| setup.settings(game.seats()), Ok)?, game)
                .map(|session| (session, setup.is_overruled(settings.is_some())))
        })?;
        let (session, opening) = match resumed {
            Some((session, overruled)) => (session, saves.resumed_note(overruled)),
            None => {
                let game = setup.game()?;
                let session = Session::new(setup.settings(game.seats())?, game)?;
                let opening = words::who_starts(&session, setup.tosses_a_coin());
                (session, opening)
            }
        };
        saves.save(&session.settings, &session.game)?;
        tell!("{}\n\n{opening}", words::introduction(&session));
        play::play(session, &saves)
    })
}
