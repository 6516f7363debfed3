//! The flags that choose a game and who plays it.

use clap::ValueEnum;
use tally_games::counting::{
    Convention, CustomGame, Group, Level, Steps, Sum, VariantGame, VariantRules,
};
use tally_games::host::{Board, Language, NamedGame, Words};
use tally_games::{AnyGame, Seed};

use crate::session::{MAX_SEATS, Settings};
use crate::terminal::common::turns::toss;
use crate::terminal::variants::Variants;
use crate::terminal::{Result, flags};

#[derive(clap::Args, Default, PartialEq)]
pub struct Setup {
    #[arg(long, value_name = "NAME", help = game_help())]
    game: Option<String>,
    /// Replay the same coin toss and computer moves, from a number or a printed key
    #[arg(long)]
    seed: Option<Seed>,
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
    #[command(flatten)]
    variants: Variants,
}

fn game_help() -> String {
    let mut help = "A named game, which the other flags may change [default: grab-30]".to_owned();
    for game in AnyGame::names().filter(|game| !is_for_coins(game)) {
        help += &format!("\n{}: {}", game.name(), Words::new(Language::English).about(&game));
    }
    help
}

fn is_for_coins(named: &NamedGame) -> bool {
    AnyGame::start(named.name(), 0, 2).is_ok_and(|game| game.public_view().coins(0).is_some())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum First {
    You,
    Computer,
}

impl Setup {
    pub fn game(&self, language: Language) -> Result<AnyGame> {
        let named = flags::named_game(self.game.as_deref().unwrap_or("grab-30"), language)?;
        match named.public_view().board() {
            Board::Count(board) => self.on_a_count(board.rules()),
            Board::Heaps(sum) => self.on_heaps(sum),
            _ => Err("that is a card game: run the example twenty_one".into()),
        }
    }

    fn on_a_count(&self, named: &VariantRules) -> Result<AnyGame> {
        let base = named.base();
        let base = base
            .to_builder()
            .target(self.target.unwrap_or(base.target()))
            .steps(self.steps.as_ref().unwrap_or(base.steps()).clone())
            .convention(self.convention(base.convention()))
            .build()?;
        let rules = self.variants.add_to(&named.to_builder().base(base.clone()).build()?)?;
        Ok(match (rules.is_plain(), self.players.unwrap_or(2)) {
            (true, 2) => AnyGame::new(CustomGame::new(base))?,
            (true, seats) => AnyGame::new(Group::new(base, seats)?)?,
            (false, 2) => AnyGame::new(VariantGame::new(rules))?,
            (false, _) => return Err("a variant is for two: leave out --players".into()),
        })
    }

    fn on_heaps(&self, named: &Sum) -> Result<AnyGame> {
        let out_of_place = if self.target.is_some() {
            Some("--target")
        } else if self.players.unwrap_or(2) > 2 {
            Some("--players")
        } else {
            self.variants.first_given()
        };
        if let Some(flag) = out_of_place {
            return Err(format!("{flag} cannot go with a game on heaps").into());
        }
        let steps = self.steps.as_ref().unwrap_or(named.steps()).clone();
        let sum = Sum::new(steps, named.heaps().to_vec())?;
        Ok(AnyGame::new(sum.with_convention(self.convention(named.convention())))?)
    }

    fn convention(&self, named: Convention) -> Convention {
        if self.misere { Convention::Misere } else { named }
    }

    /// Whether a saved game overrules any flag. A bare record has rules and no settings.
    pub fn is_overruled(&self, has_settings: bool) -> bool {
        if has_settings {
            return *self != Self::default();
        }
        let Self { seed, first, level, people, .. } = *self;
        *self != Self { seed, first, level, people, ..Self::default() }
    }

    pub fn tosses_a_coin(&self) -> bool {
        self.first.is_none()
    }

    pub fn settings(&self, seats: u32) -> Result<Settings> {
        let seed = flags::seed_or_key(self.seed)?;
        let people = self.people.unwrap_or(1);
        let seat = match self.first {
            Some(First::Computer) if people >= seats => {
                return Err("--first computer needs more --players than --people".into());
            }
            Some(First::Computer) => 1,
            Some(First::You) => 0,
            None => toss(seed, seats),
        };
        let level = self.level.unwrap_or(Level::Perfect);
        Ok(Settings { seed, level, seat, people })
    }
}
