//! What every seat can see of a game, in the few forms that the kinds of game share.

use super::seat_of;
use crate::counting::{Rules as CountingRules, Sum, VariantGame, VariantRules};
use crate::twenty_one::{Hand, Rules, Verdict, View};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Board {
    Count(Count),
    Heaps(Sum),
    Cards(Cards),
}

/// A game on one count, for any number of seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Count {
    pub rules: VariantRules,
    pub count: u64,
    pub last_mover: Option<u32>,
    pub variant: Option<VariantGame>,
}

impl Count {
    pub fn plain(rules: &CountingRules, count: u64, last_mover: Option<u32>) -> Self {
        Self { rules: rules.clone().into(), count, last_mover, variant: None }
    }

    pub fn variant(game: &VariantGame, last_mover: Option<u32>) -> Self {
        let rules = game.rules().clone();
        Self { rules, count: game.count(), last_mover, variant: Some(game.clone()) }
    }
}

/// The two-player 21, as one game or as a match.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cards {
    pub rules: Rules,
    /// The latest game, finished or not.
    pub deal: Option<Deal>,
    /// Only a match has one.
    pub purse: Option<Purse>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Purse {
    /// By seat.
    pub coins: [u64; 2],
    pub stake: Option<u64>,
    pub game_number: Option<u64>,
}

/// One game of 21, without the cards that are hidden. Its pairs go by seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deal {
    pub banker: u32,
    pub cards: [usize; 2],
    pub stood: [bool; 2],
    /// Both are shown once the game is over.
    pub hands: Option<[Hand; 2]>,
    pub verdict: Option<Verdict>,
}

impl Deal {
    pub fn of(view: &View) -> Self {
        Self {
            banker: seat_of(view.banker),
            cards: by_seat(view, view.hand().cards().len(), view.other_card_count()),
            stood: by_seat(view, view.has_stood(), view.other_has_stood()),
            hands: view.other_hand().map(|other| by_seat(view, view.hand().clone(), other.clone())),
            verdict: view.verdict(),
        }
    }
}

fn by_seat<T>(view: &View, own: T, other: T) -> [T; 2] {
    if seat_of(view.player()) == 0 { [own, other] } else { [other, own] }
}
