//! The flags that choose a game and who plays it.

use tally_games::host::Language;
use tally_games::table::{self, Table};
use tally_games::twenty_one::{Match, MatchMove};
use tally_games::{Record, Seed};

use crate::hidden_match::{self, HiddenMatch};
use crate::open_table::{self, OpenTable};
use crate::terminal::common::level::Level;
use crate::terminal::house_rules::HouseRules;
use crate::terminal::saves::SavedText;
use crate::terminal::table_rules::{AN_OPEN_TABLE, TableRules};
use crate::terminal::{Result, flags};

const COINS: u64 = 100;
const STAKE: u64 = 10;
const MAX_SEATS: u32 = 7;

pub enum Session {
    Match(Box<HiddenMatch>),
    Table(Box<OpenTable>),
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Setup {
    /// twenty-one, or an open table: blackjack (黑杰克), casino-blackjack (赌场黑杰克) or
    /// ten-and-a-half (十点半) [default: twenty-one]
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// How many seats an open table has, 1 to 7 [default: one for each person]
    #[arg(long, value_name = "N", value_parser = |text: &str| flags::between(text, 1, MAX_SEATS))]
    players: Option<u32>,
    /// How many of an open table's seats are people sharing this keyboard [default: 1]
    #[arg(long, value_name = "N", value_parser = |text: &str| flags::between(text, 1, MAX_SEATS))]
    people: Option<u32>,
    /// Replay the same deals and computer moves, from a number or a printed key
    #[arg(long)]
    seed: Option<Seed>,
    /// random, classic (stands at 15), stand-at-N or expert [default: expert]
    #[arg(long)]
    level: Option<Level>,
    /// The coins that each seat starts with [default: 100]
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    coins: Option<u64>,
    /// The coins staked on each game of twenty-one, while both sides have that many [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    stake: Option<u64>,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    table_rules: TableRules,
}

impl Setup {
    pub fn start(&self, language: Language) -> Result<Session> {
        let named = flags::named_game(self.game.as_deref().unwrap_or("twenty-one"), language)?;
        if let Some(record) = named.record::<Table>() {
            self.seat_table(self.new_table(record.game().view().rules())?, language)
        } else if named.record::<Match>().is_some() {
            self.seat_match(self.new_match()?, language)
        } else {
            Err("that is a counting game: run the example grab30".into())
        }
    }

    /// Also returns whether the saved game overrules any flag. A bare record has no settings, so
    /// it takes those from the flags.
    pub fn resume(&self, saved: &SavedText, language: Language) -> Result<(Session, bool)> {
        let Self { level, stake, people, .. } = *self;
        let mut used = Self::default();
        let session = if saved.kind() == Some("table") {
            match saved.parse()? {
                (Some(settings), record) => {
                    Session::Table(OpenTable::new(settings, record, language)?.into())
                }
                (None, record) => {
                    used = Self { level, people, ..used };
                    self.seat_table(record, language)?
                }
            }
        } else {
            match saved.parse()? {
                (Some(settings), record) => {
                    Session::Match(HiddenMatch::new(settings, record, language)?.into())
                }
                (None, record) => {
                    used = Self { level, stake, ..used };
                    self.seat_match(record, language)?
                }
            }
        };
        Ok((session, *self != used))
    }

    fn new_table(&self, named: &table::Rules) -> Result<Record<Table>> {
        if self.stake.is_some() {
            return Err("--stake is for twenty-one: an open table asks before each round".into());
        }
        if self.coins == Some(0) {
            return Err("--coins 0 leaves every seat empty: give 1 or more".into());
        }
        let rules = self.table_rules.change(named, &self.rules)?;
        let seats = self.players.or(self.people).unwrap_or(1);
        let coins = (0..seats).map(|_| self.coins.unwrap_or(COINS));
        let seed = flags::seed_or_key(self.seed)?;
        Ok(Record::new(Table::new(rules, seed, coins)?)?)
    }

    fn new_match(&self) -> Result<Record<Match>> {
        self.table_rules.refuse_if_given()?;
        if self.people.unwrap_or(1) != 1 || self.players.unwrap_or(2) != 2 {
            let why = "twenty-one hides its hands, so one person plays the computer";
            return Err(format!("{why}. Other seatings need {AN_OPEN_TABLE}").into());
        }
        let coins = [self.coins.unwrap_or(COINS); 2];
        let seed = flags::seed_or_key(self.seed)?;
        Ok(Record::new(Match::new(self.rules.build()?, seed, coins)?)?)
    }

    fn seat_table(&self, record: Record<Table>, language: Language) -> Result<Session> {
        let level = self.level.unwrap_or(Level::Expert);
        let settings = open_table::Settings { level, people: self.people.unwrap_or(1) };
        Ok(Session::Table(OpenTable::new(settings, record, language)?.into()))
    }

    fn seat_match(&self, record: Record<Match>, language: Language) -> Result<Session> {
        // Playing the stake on a copy lets the library say what is wrong with it.
        if let Some(stake) = self.stake {
            record.start().clone().play(MatchMove::Stake(stake))?;
        }
        let stake = self.stake.unwrap_or(STAKE).try_into()?;
        let with = |level| {
            HiddenMatch::new(hidden_match::Settings { level, stake }, record.clone(), language)
        };
        let session = match self.level {
            Some(level) => with(level),
            // Rules too large to solve have no expert.
            None => {
                with(Level::Expert).or_else(|_| with(Level::classic_for(record.game().rules())))
            }
        };
        Ok(Session::Match(session?.into()))
    }
}
