//! Two-player 21 against the computer, in a terminal: `cargo run --example twenty_one`.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod session;
mod words;

use std::process::ExitCode;

use clap::Parser;
use tally_games::Record;
use tally_games::twenty_one::{Match, MatchMove};

use common::house_rules::HouseRules;
use common::level::Level;
use common::saves::Saves;
use common::{Result, flags, tell};
use session::{Session, Settings};

const COINS: u64 = 100;
const STAKE: u64 = 10;

/// Play 21 against the computer, for coins. It is not blackjack: both hands are hidden.
#[derive(Parser)]
#[command(name = "twenty_one", allow_negative_numbers = true, next_line_help = true)]
struct Flags {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    saves: Saves,
}

#[derive(clap::Args, Default, PartialEq)]
struct Setup {
    /// Replay the same deals and computer moves
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    seed: Option<u64>,
    /// random, classic (stands at 15), stand-at-N or expert [default: expert]
    #[arg(long)]
    level: Option<Level>,
    /// The coins that each side starts with [default: 100]
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    coins: Option<u64>,
    /// The coins staked on each game, while both sides have that many [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    stake: Option<u64>,
    #[command(flatten)]
    rules: HouseRules,
}

impl Setup {
    /// Starts a match, or takes up one that was saved without this program's settings.
    fn session(&self, record: Option<Record<Match>>) -> Result<Session> {
        let record = match record {
            Some(record) => record,
            None => {
                let seed = self.seed.unwrap_or_else(flags::fresh_seed);
                let coins = [self.coins.unwrap_or(COINS); 2];
                Record::new(Match::new(self.rules.build()?, seed, coins)?)?
            }
        };
        if let Some(stake) = self.stake {
            record.start().clone().play(MatchMove::Stake(stake))?;
        }
        let stake = self.stake.unwrap_or(STAKE).try_into()?;
        let with = |level| Session::new(Settings { level, stake }, record.clone());
        match self.level {
            Some(level) => with(level),
            // Rules too large to solve have no expert.
            None => {
                with(Level::Expert).or_else(|_| with(Level::classic_for(record.game().rules())))
            }
        }
    }
}

fn main() -> ExitCode {
    common::run(|Flags { setup, saves }| {
        let resumed = saves.load(|saved| match saved.parse()? {
            (Some(settings), record) => {
                Ok((Session::new(settings, record)?, setup != Setup::default()))
            }
            (None, record) => {
                let used = Setup { level: setup.level, stake: setup.stake, ..Setup::default() };
                Ok((setup.session(Some(record))?, setup != used))
            }
        })?;
        let note = resumed.as_ref().map(|&(_, ignored_flags)| saves.resumed_note(ignored_flags));
        let session = resumed.map_or_else(|| setup.session(None), |(session, _)| Ok(session))?;
        saves.save(&session.settings, &session.game)?;
        tell!("{}", words::introduction(&session)?);
        if let Some(note) = note {
            tell!("{note}");
        }
        play::play(session, &saves)
    })
}
