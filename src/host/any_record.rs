//! The record of any kind of game, as one enum.

use alloc::borrow::ToOwned;
use core::ops::RangeInclusive;

use super::{AnyGame, AnyMove, GameView, SeatView, player_in};
use crate::counting::{CountingGame, CustomGame, Group, Rules, Sum, VariantGame};
use crate::record::{Entry, Record};
use crate::table::{SeatMove, Table};
use crate::twenty_one::{Match, MatchMove, TwentyOne};
use crate::{PlayError, Player, Seed, SetupError};

/// The most seats that a room gives a group.
pub(super) const MAX_MEMBERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum AnyRecord {
    Counting(Record<CustomGame>),
    Variant(Record<VariantGame>),
    Group(Record<Group>),
    Sum(Record<Sum>),
    TwentyOne(Record<TwentyOne>),
    Match(Record<Match>),
    Table(Record<Table>),
}

/// Evaluates `$body` with `$record` bound to the typed record, whichever kind it is.
macro_rules! forward {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            AnyRecord::Counting($record) => $body,
            AnyRecord::Variant($record) => $body,
            AnyRecord::Group($record) => $body,
            AnyRecord::Sum($record) => $body,
            AnyRecord::TwentyOne($record) => $body,
            AnyRecord::Match($record) => $body,
            AnyRecord::Table($record) => $body,
        }
    };
}
pub(super) use forward;

impl AnyRecord {
    /// What `seat` may see. The seat must exist, as seat 0 always does.
    pub fn view_from(&self, seat: u32) -> SeatView {
        let player = player_in(seat);
        let game = match self {
            Self::Counting(record) => GameView::Counting(record.game().view(player)),
            Self::Variant(record) => GameView::Variant(record.game().view(player)),
            Self::Group(record) => GameView::Group(record.game().clone()),
            Self::Sum(record) => GameView::Sum(record.game().clone()),
            Self::TwentyOne(record) => GameView::TwentyOne(record.game().view(player)),
            Self::Match(record) => GameView::Match(record.game().view(player)),
            Self::Table(record) => GameView::Table(record.game().view().clone()),
        };
        SeatView { seat, game, conceded_by: forward!(self, record => record.conceded_by()) }
    }

    /// The same game, with nothing played.
    pub fn restarted(&self) -> AnyGame {
        forward!(self, record => Record::starting_from(record.start().to_owned()).into())
    }

    /// How many a room can seat at a game with these rules.
    pub fn seats_in_a_room(&self) -> RangeInclusive<usize> {
        match self {
            Self::Counting(_) | Self::Group(_) => 2..=MAX_MEMBERS,
            Self::Variant(_) | Self::Sum(_) | Self::TwentyOne(_) | Self::Match(_) => 2..=2,
            Self::Table(record) => 1..=record.game().view().rules().max_seats(),
        }
    }

    /// A new game with the same rules, and a seat for each number of coins. They must be
    /// [as many as it can seat](Self::seats_in_a_room).
    pub fn seated_anew(&self, seed: Seed, coins: &[u64]) -> Result<AnyGame, SetupError> {
        let seats = coins.len() as u32;
        match self {
            Self::Counting(record) => on_one_count(record.game().rules().clone(), seats),
            Self::Group(record) => on_one_count(record.game().rules().clone(), seats),
            Self::Variant(_) | Self::Sum(_) => Ok(self.restarted()),
            Self::TwentyOne(record) => {
                AnyGame::new(TwentyOne::nth_deal(record.game().rules(), seed, 0, Player::First))
            }
            Self::Match(record) => {
                AnyGame::new(Match::new(*record.game().rules(), seed, [coins[0], coins[1]])?)
            }
            Self::Table(record) => {
                let rules = record.game().view().rules().clone();
                AnyGame::new(Table::new(rules, seed, coins.iter().copied())?)
            }
        }
    }

    /// How many moves and resignations there are.
    pub fn len(&self) -> usize {
        forward!(self, record => record.len())
    }

    /// The move or resignation at `index` among them all.
    pub fn entry(&self, index: usize) -> AnyMove {
        forward!(self, record => match record.entry(index) {
            Entry::Move(choice) => choice.into(),
            Entry::Resignation { .. } => AnyMove::Resign,
        })
    }

    /// Who made that entry, unless it was simply the seat whose turn it was.
    pub fn mover(&self, index: usize) -> Option<u32> {
        if let Self::Table(record) = self {
            if let Entry::Move(choice) = record.entry(index) {
                return Some(choice.seat());
            }
        }
        forward!(self, record => match record.entry(index) {
            Entry::Move(_) => None,
            Entry::Resignation { seat } => Some(seat),
        })
    }

    /// Gives `None` if the game has no moves of that sort.
    pub fn play(&mut self, seat: u32, choice: AnyMove) -> Option<Result<(), PlayError>> {
        Some(match (self, choice) {
            (Self::Counting(record), AnyMove::Step(step)) => record.play(step),
            (Self::Variant(record), AnyMove::Step(step)) => record.play(step),
            (Self::Group(record), AnyMove::Step(step)) => record.play(step),
            (Self::Sum(record), AnyMove::Take(take)) => record.play(take),
            (Self::TwentyOne(record), AnyMove::Action(action)) => record.play(action),
            (Self::Match(record), AnyMove::Action(action)) => record.play(action.into()),
            (Self::Match(record), AnyMove::Stake(coins)) => record.play(MatchMove::Stake(coins)),
            (Self::Table(record), _) => record.play(SeatMove::new(seat, choice.at_a_table()?)),
            _ => return None,
        })
    }
}

/// A plain counting game, for two or for a group.
pub(super) fn on_one_count(rules: Rules, seats: u32) -> Result<AnyGame, SetupError> {
    if seats == 2 {
        AnyGame::new(CustomGame::new(rules))
    } else {
        AnyGame::new(Group::new(rules, seats)?)
    }
}

impl From<Record<CustomGame>> for AnyGame {
    fn from(record: Record<CustomGame>) -> Self {
        Self { record: AnyRecord::Counting(record) }
    }
}

impl From<Record<VariantGame>> for AnyGame {
    fn from(record: Record<VariantGame>) -> Self {
        Self { record: AnyRecord::Variant(record) }
    }
}

impl From<Record<Group>> for AnyGame {
    fn from(record: Record<Group>) -> Self {
        Self { record: AnyRecord::Group(record) }
    }
}

impl From<Record<Sum>> for AnyGame {
    fn from(record: Record<Sum>) -> Self {
        Self { record: AnyRecord::Sum(record) }
    }
}

impl From<Record<TwentyOne>> for AnyGame {
    fn from(record: Record<TwentyOne>) -> Self {
        Self { record: AnyRecord::TwentyOne(record) }
    }
}

impl From<Record<Match>> for AnyGame {
    fn from(record: Record<Match>) -> Self {
        Self { record: AnyRecord::Match(record) }
    }
}

impl From<Record<Table>> for AnyGame {
    fn from(record: Record<Table>) -> Self {
        Self { record: AnyRecord::Table(record) }
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> From<Record<CountingGame<TARGET, MAX_STEP>>>
    for AnyGame
{
    fn from(record: Record<CountingGame<TARGET, MAX_STEP>>) -> Self {
        let mut custom = Record::starting_from(CustomGame::from(*record.start()));
        // The rules are the same, so all is accepted again. A resignation ends such a record.
        for &step in record.moves() {
            _ = custom.play(step);
        }
        for seat in record.resigned() {
            _ = custom.resign(seat);
        }
        custom.into()
    }
}
