//! Every saved type, as a release wrote it. The package that tests other formats shares this file.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::cards::{Rank, Suit};
use tally_games::counting::{
    self, Convention, CustomGame, Finish, Group, Level, Steps, Sum, SumMove, VariantGame,
    VariantRules, VariantView,
};
use tally_games::host::{Outcome, SeatView};
use tally_games::table::{self, Payout, SeatMove, Table, Ties};
use tally_games::twenty_one::{
    self, Advice, DecisionKey, Match, MatchMove, MatchView, Reason, Role, StrategyTable,
};
use tally_games::{Action, Card, Grab30, Player, Record, Seed, Tally, TwentyOne, Verdict, View};

use super::table::{Row, rows};

pub trait Check {
    /// `value` is what the pin's JSON says. JSON names every field, so it cannot change meaning.
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, pin: &Row);
}

pub fn check_all<C: Check>() {
    let versions = [
        include_str!("../data/v1/pins.tsv"),
        include_str!("../data/v2/pins.tsv"),
        include_str!("../data/v3/pins.tsv"),
        include_str!("../data/v4/pins.tsv"),
    ];
    versions.into_iter().flat_map(rows).for_each(|pin| check::<C>(&pin));
}

pub fn check<C: Check>(pin: &Row) {
    macro_rules! by_name {
        ($($type:ty),* $(,)?) => {
            match pin.get("type") {
                $(stringify!($type) => {
                    C::check::<$type>(serde_json::from_str(pin.get("json")).unwrap(), pin)
                })*
                other => panic!("unknown type {other}"),
            }
        };
    }
    by_name! {
        Player, Seed, Card, Rank, Tally,
        Steps, Convention, Level, counting::Rules, counting::View, Sum, SumMove,
        Role, Action, MatchMove, Reason, Verdict, twenty_one::Rules, View, StrategyTable,
        Record<Grab30>, Record<CustomGame>, Record<Group>, Record<Sum>,
        Record<TwentyOne>, Record<Match>,
        Suit, Finish, VariantRules, VariantView, Group, Record<VariantGame>,
        Advice, DecisionKey, MatchView, Outcome, SeatView,
        Record<Table>, table::Rules, table::View, table::Move, table::Reason, SeatMove, Payout, Ties,
    }
}

pub fn from_hex(digits: &str) -> Vec<u8> {
    let byte = |place: usize| u8::from_str_radix(&digits[2 * place..][..2], 16).unwrap();
    (0..digits.len() / 2).map(byte).collect()
}
