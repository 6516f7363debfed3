//! Writes samples of what a release saves, in every format. `freeze.sh` builds it against a
//! release.
//!
//! Each line of input is a type and a value in JSON. Each line of output is that type, and the
//! value in each format. With `--read` the input is such output, and it prints what it reads
//! differently. With `--rooms` it reads nothing, and writes a room in each of its states.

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
    #[cfg(feature = "v5")]
    if std::env::args().any(|argument| argument == "--rooms") {
        return print_rooms();
    }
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

/// Each row begins with what was said in the room. A name is the id too, and `timeout` is no one's.
#[cfg(feature = "v5")]
fn print_rooms() {
    for talk in [
        "Ada hello",
        "Ada new 21; @Bo join",
        "Ada new blackjack; Ada computer",
        "Ada new nim; Bo join; Ada start; Ada a 1",
        "Ada new nim; Bo join; Ada start; Ada resign",
        "Ada new bachet; Bo join; Cy join; Ada start; Ada 1; Bo leave",
        "Ada new 21; Bo join; Ada start",
        "Ada new 21; Bo join; Ada start; Ada bet 30; Bo bet 30",
        "Ada new 21; Bo join; Ada start; Ada bet 30; timeout; Bo stand",
        "Ada new 21; Ada start; Ada bet 30; Ada stand",
        "Ada new blackjack; Bo join; Ada computer; Ada start; Bo bet 30",
        "Ada new blackjack; Bo join; Cy join; Ada start; Cy leave; Ada pass",
        "Ada new blackjack; Bo join; Ada start; Ada bet 30; Bo bet 20; Bo leave; Bo join; Cy join",
    ] {
        let mut room = host::Room::new([7; 32], host::Language::English);
        for line in talk.split("; ") {
            match line.split_once(' ') {
                Some((person, text)) => room.hear(person, person, text),
                None => room.time_out(),
            };
        }
        print_row(talk, &room);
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
