//! What every seat can see of a game, in the few forms that the kinds of game share.

use super::seat_of;
use crate::counting::{Rules as CountingRules, Sum, VariantGame, VariantRules};
use crate::twenty_one::{Hand, MatchView, Reason, Rules, View};
use crate::{Player, table};

/// What lies between the players, in a [`PublicView`](super::PublicView).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// A game on one count: plain, a variant or a group.
    Count(CountBoard),
    /// Several heaps.
    Heaps(Sum),
    /// The two-player 21, as one game or as a match.
    Cards(CardBoard),
    /// An open table, where every seat sees the same.
    Table(table::View),
}

/// A game on one count, for any number of seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CountBoard {
    rules: VariantRules,
    count: u64,
    last_mover: Option<u32>,
    variant: Option<VariantGame>,
}

impl CountBoard {
    pub(super) fn plain(rules: &CountingRules, count: u64, last_mover: Option<u32>) -> Self {
        Self { rules: rules.clone().into(), count, last_mover, variant: None }
    }

    pub(super) fn of_variant(game: &VariantGame, last_mover: Option<u32>) -> Self {
        let rules = game.rules().clone();
        Self { rules, count: game.count(), last_mover, variant: Some(game.clone()) }
    }

    /// The rules in force. Those of a plain game or a group have no variant.
    pub fn rules(&self) -> &VariantRules {
        &self.rules
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The seat that said it.
    pub fn last_mover(&self) -> Option<u32> {
        self.last_mover
    }

    /// The game, if it is a variant, for its last move and the uses that are left.
    pub fn variant(&self) -> Option<&VariantGame> {
        self.variant.as_ref()
    }
}

/// The two-player 21, without the cards that are hidden. In a match it shows the latest game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardBoard {
    rules: Rules,
    banker: Option<u32>,
    /// These pairs go by seat.
    cards: [usize; 2],
    stood: [bool; 2],
    pub(super) coins: Option<[u64; 2]>,
    stake: Option<u64>,
    game_number: Option<u64>,
    showdown: Option<Showdown>,
}

impl CardBoard {
    fn undealt(rules: &Rules) -> Self {
        Self {
            rules: *rules,
            banker: None,
            cards: [0; 2],
            stood: [false; 2],
            coins: None,
            stake: None,
            game_number: None,
            showdown: None,
        }
    }

    pub(super) fn of_game(view: &View) -> Self {
        Self {
            banker: Some(seat_of(view.banker)),
            cards: by_seat(view, view.hand().cards().len(), view.other_card_count()),
            stood: by_seat(view, view.has_stood(), view.other_has_stood()),
            showdown: Showdown::of(view),
            ..Self::undealt(view.rules())
        }
    }

    pub(super) fn of_match(view: &MatchView) -> Self {
        let game = match view.latest_game() {
            Some(game) => Self::of_game(game),
            None => Self::undealt(view.rules()),
        };
        let coins = Some(Player::ALL.map(|player| view.coins(player)));
        Self { coins, stake: view.stake(), game_number: view.game_number(), ..game }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat that banks the game, or `None` before a match's first deal.
    pub fn banker(&self) -> Option<u32> {
        self.banker
    }

    /// Whether a game has been dealt and not played out. One that was given up stays as it stood.
    pub fn is_in_play(&self) -> bool {
        self.banker.is_some() && self.showdown.is_none()
    }

    /// How many cards a seat holds.
    pub fn card_count(&self, seat: u32) -> usize {
        self.cards.get(seat as usize).copied().unwrap_or(0)
    }

    /// Whether a seat has stood.
    pub fn has_stood(&self, seat: u32) -> bool {
        self.stood.get(seat as usize) == Some(&true)
    }

    /// In a match that has been dealt: the game's stake.
    pub fn stake(&self) -> Option<u64> {
        self.stake
    }

    /// In a match that has been dealt: the game's number, from 0.
    pub fn game_number(&self) -> Option<u64> {
        self.game_number
    }

    /// Both hands and the verdict, once the game has been played out. A game that was given up
    /// shows no cards.
    pub fn showdown(&self) -> Option<&Showdown> {
        self.showdown.as_ref()
    }
}

/// The end of a game of 21.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Showdown {
    hands: [Hand; 2],
    winner: u32,
    reason: Reason,
}

impl Showdown {
    fn of(view: &View) -> Option<Self> {
        let verdict = view.verdict()?;
        let hands = by_seat(view, *view.hand(), *view.other_hand()?);
        Some(Self { hands, winner: seat_of(verdict.winner()), reason: verdict.reason() })
    }

    /// The two hands, by seat.
    pub fn hands(&self) -> &[Hand; 2] {
        &self.hands
    }

    /// The seat that won.
    pub fn winner(&self) -> u32 {
        self.winner
    }

    /// Why it won.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

fn by_seat<T>(view: &View, own: T, other: T) -> [T; 2] {
    match view.player() {
        Player::First => [own, other],
        Player::Second => [other, own],
    }
}
