//! Grab 30 and its family, in a terminal: `cargo run --example grab30`.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod session;
mod words;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use tally_games::counting::{Convention, Level, Rules, Steps};

use common::saves::Saves;
use common::turns::toss;
use common::{Result, flags, say};
use session::{MAX_SEATS, Session, Settings, Table};

/// Count up against the computer. Whoever says the target wins.
#[derive(Parser)]
#[command(name = "grab30", allow_negative_numbers = true)]
struct Flags {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    saves: Saves,
}

#[derive(clap::Args, Default, PartialEq)]
struct Setup {
    /// Replay the same coin toss and computer moves
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    seed: Option<u64>,
    /// Who starts: you or computer [default: a coin decides]
    #[arg(long, value_name = "WHO", value_parser = flags::choice::<First>)]
    first: Option<First>,
    /// The number to count to [default: 30]
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    target: Option<u64>,
    /// How many numbers a move may say, as in 1-3 or 1,3,4 [default: 1,2]
    #[arg(long, allow_hyphen_values = true)]
    steps: Option<Steps>,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// beginner, casual, skilled or perfect [default: perfect]
    #[arg(long)]
    level: Option<Level>,
    /// How many seats there are, 2 to 100 [default: 2]
    #[arg(long, value_name = "N", value_parser = |text: &str| flags::between(text, 2, MAX_SEATS))]
    players: Option<u32>,
    /// How many of the seats are people sharing this keyboard [default: 1]
    #[arg(long, value_name = "N", value_parser = |text: &str| flags::between(text, 1, MAX_SEATS))]
    people: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum First {
    You,
    Computer,
}

impl Setup {
    fn table(&self) -> Result<Table> {
        let grab30 = Rules::default();
        let rules = Rules::builder()
            .target(self.target.unwrap_or(grab30.target()))
            .steps(self.steps.as_ref().unwrap_or(grab30.steps()).clone())
            .convention(if self.misere { Convention::Misere } else { Convention::Normal });
        Table::new(rules.build()?, self.players.unwrap_or(2))
    }

    /// Whether a saved game overrules any flag. A bare record has rules and no settings.
    fn is_overruled(&self, has_settings: bool) -> bool {
        let Self { seed, first, level, people, .. } = *self;
        let used = Self { seed, first, level, people, ..Self::default() };
        *self != if has_settings { Self::default() } else { used }
    }

    fn settings(&self, seats: u32) -> Result<Settings> {
        let seed = self.seed.unwrap_or_else(flags::fresh_seed);
        let people = self.people.unwrap_or(1);
        let seat = match self.first {
            Some(First::Computer) if people >= seats => {
                return Err("--first computer needs more --players than --people".into());
            }
            Some(First::Computer) => 1,
            Some(First::You) => 0,
            None => toss(seed.into(), seats),
        };
        let level = self.level.unwrap_or(Level::Perfect);
        Ok(Settings { seed: seed.into(), level, seat, people })
    }
}

fn main() -> ExitCode {
    common::run(|Flags { setup, saves }| {
        let resumed = saves.load(|saved| {
            let (settings, table) = Table::load(saved)?;
            Session::new(settings.map_or_else(|| setup.settings(table.seats()), Ok)?, table)
                .map(|session| (session, setup.is_overruled(settings.is_some())))
        })?;
        let (session, opening) = match resumed {
            Some((session, overruled)) => (session, saves.resumed_note(overruled)),
            None => {
                let table = setup.table()?;
                let session = Session::new(setup.settings(table.seats())?, table)?;
                let opening = words::who_starts(&session, setup.first.is_none());
                (session, opening)
            }
        };
        saves.save(&session.settings, &session.table)?;
        say!("{}\n\n{opening}", words::introduction(&session));
        play::play(session, &saves)
    })
}
