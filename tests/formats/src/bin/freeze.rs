//! Writes samples of what a release saves, in every format. `freeze.sh` builds it against a
//! release.
//!
//! Each line of input is a type and a value in JSON. Each line of output is that type, and the
//! value in each format. With `--read` the input is such output, and it prints what it reads
//! differently.

#[path = "../formats.rs"]
mod formats;

use std::fmt::Debug;

use formats::{FORMATS, read, write};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::cards::*;
use tally_games::counting::*;
use tally_games::twenty_one::{View, *};
use tally_games::*;

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let (name, cells) = line.split_once('\t').unwrap();
        macro_rules! by_name {
            ($($type:ty),* $(,)?) => {
                match name {
                    $(stringify!($type) => handle::<$type>(name, cells),)*
                    _ => {}
                }
            };
        }
        by_name! {
            Player, Seed, Card, Rank, Tally, Steps, Convention, Level, counting::Rules, counting::View,
            Sum, SumMove, Role, Action, MatchMove, Reason, Verdict, twenty_one::Rules, View, StrategyTable,
            Record<Grab30>, Record<CustomGame>, Record<Group>, Record<Sum>, Record<TwentyOne>, Record<Match>,
        }
        #[cfg(feature = "v2")]
        {
            use host::{Outcome, SeatView};
            by_name! {
                Suit, Finish, VariantRules, VariantView, Group, Record<VariantGame>, Advice, DecisionKey,
                MatchView, Outcome, SeatView,
            }
        }
        #[cfg(feature = "v3")]
        {
            use table::{Payout, SeatMove, Table, Ties};
            by_name! {
                Record<Table>, table::Rules, table::View, table::Move, table::Reason, SeatMove, Payout, Ties,
            }
        }
    }
    #[cfg(feature = "v3")]
    if !is_reading() {
        for (name, seats, first_move) in
            [("twenty-one", 2, "stake 10"), ("bachet", 4, "3"), ("blackjack", 2, "stake 10")]
        {
            let mut game = AnyGame::start(name, 0, seats).unwrap();
            game.play(0, first_move).unwrap();
            game.resign(1).unwrap();
            print_row("SeatView", &game.view(0).unwrap());
        }
    }
}

fn is_reading() -> bool {
    std::env::args().any(|argument| argument == "--read")
}

fn handle<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, cells: &str) {
    let json = cells.split('\t').next().unwrap();
    let value = read::<T>("json", json).ok();
    if !is_reading() {
        return print_row(name, &value.unwrap());
    }
    for (format, cell) in FORMATS.into_iter().zip(cells.split('\t')) {
        let found = read::<T>(format, cell).ok();
        if found.is_some() && found != value {
            println!("{format}\t{name}\t{json}\t{found:?}");
        }
    }
}

fn print_row(name: &str, value: &impl Serialize) {
    println!("{name}\t{}", FORMATS.map(|format| write(format, value)).join("\t"));
}
