//! The view of any kind of game, and what the host reads from each.

use alloc::sync::Arc;

use super::{Board, CardBoard, Choices, CountBoard, Outcome};
use crate::counting::{self, Convention, Group, Position, Sum, VariantView};
use crate::twenty_one::{self, MatchView};
use crate::{Player, table};

/// The typed view inside a [`SeatView`](super::SeatView). A group and a sum hide nothing, and are
/// their own views.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameView {
    /// A plain counting game for two.
    Counting(counting::View),
    /// A variant.
    Variant(VariantView),
    /// A counting game for three or more.
    Group(Group),
    /// Several heaps.
    Sum(Sum),
    /// One game of 21.
    TwentyOne(twenty_one::View),
    /// A match of 21.
    Match(MatchView),
    /// An open table.
    Table(table::View),
}

impl GameView {
    pub(super) fn seats(&self) -> u32 {
        match self {
            Self::Counting(_)
            | Self::Variant(_)
            | Self::Sum(_)
            | Self::TwentyOne(_)
            | Self::Match(_) => 2,
            Self::Group(group) => group.seats(),
            Self::Table(view) => view.seats().len() as u32,
        }
    }

    pub(super) fn turn(&self) -> Option<u32> {
        match self {
            Self::Counting(view) => view.turn().map(seat_of),
            Self::Variant(view) => view.game().turn().map(seat_of),
            Self::Group(group) => group.turn(),
            Self::Sum(sum) => sum.turn().map(seat_of),
            Self::TwentyOne(view) => view.turn().map(seat_of),
            Self::Match(view) if view.winner().is_some() => None,
            // Between games the turn is the next banker's, who names the stake.
            Self::Match(view) => Some(seat_of(view.turn().unwrap_or(view.next_banker()))),
            Self::Table(view) => view.turn(),
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let winner = match self {
            Self::Counting(view) => view.winner(),
            Self::Variant(view) => view.game().winner(),
            Self::Group(group) => return group.is_over().then(|| outcome_of_a_group(group)),
            Self::Sum(sum) => sum.winner(),
            Self::TwentyOne(view) => view.winner(),
            Self::Match(view) => view.winner(),
            Self::Table(view) => return view.turn().is_none().then_some(Outcome::Closed),
        };
        Some(Outcome::Winner(seat_of(winner?)))
    }

    /// The seats that the game itself knows to have resigned, ascending.
    pub(super) fn resigned(&self) -> Arc<[u32]> {
        match self {
            Self::Counting(_) | Self::Variant(_) | Self::Sum(_) | Self::TwentyOne(_) => {
                Arc::default()
            }
            Self::Group(group) => group.resigned.clone(),
            Self::Match(view) => view.standings.resigned.map(seat_of).into_iter().collect(),
            Self::Table(view) => (0..self.seats())
                .filter(|&seat| view.seats()[seat as usize].has_resigned())
                .collect(),
        }
    }

    /// Whether the game goes on without one of its seats.
    pub(super) fn is_out(&self, seat: u32) -> bool {
        match self {
            Self::Table(view) => view.seats()[seat as usize].is_out(),
            _ => self.resigned().binary_search(&seat).is_ok(),
        }
    }

    /// What every seat can see.
    pub(super) fn board(&self) -> Board {
        match self {
            Self::Counting(view) => Board::Count(CountBoard::plain(
                view.rules(),
                view.count(),
                last_mover(view.position),
            )),
            Self::Variant(view) => {
                Board::Count(CountBoard::of_variant(view.game(), last_mover(view.game().position)))
            }
            Self::Group(group) => {
                Board::Count(CountBoard::plain(group.rules(), group.count(), group.last_mover()))
            }
            Self::Sum(sum) => Board::Heaps(sum.clone()),
            Self::TwentyOne(view) => Board::Cards(CardBoard::of_game(view)),
            Self::Match(view) => Board::Cards(CardBoard::of_match(view)),
            Self::Table(view) => Board::Table(view.clone()),
        }
    }

    /// What a seat that may move can do, asked of its own view.
    pub(super) fn choices(&self, seat: u32) -> Choices {
        match self {
            Self::Counting(view) => Choices::of_steps(view.legal_moves()),
            Self::Variant(view) => Choices::of_steps(view.legal_moves()),
            Self::Group(group) => Choices::of_steps(group.legal_moves()),
            Self::Sum(sum) => Choices::of_heaps(sum.clone()),
            Self::TwentyOne(_) => Choices::hit_or_stand(),
            Self::Match(view) => Choices::in_a_match(view),
            Self::Table(view) => Choices::at_a_table(view, seat),
        }
    }
}

fn outcome_of_a_group(group: &Group) -> Outcome {
    if group.playing() == 1 {
        return Outcome::Winner(group.next_seat());
    }
    match (group.last_mover(), group.rules().convention()) {
        (None, _) => Outcome::Unplayed,
        (Some(seat), Convention::Normal) => Outcome::Winner(seat),
        (Some(seat), Convention::Misere) => Outcome::Loser(seat),
    }
}

fn last_mover(position: Position) -> Option<u32> {
    (position.count > 0).then(|| seat_of(position.mover.other()))
}

/// In a game for two, seat 0 is the first player.
pub(super) fn seat_of(player: Player) -> u32 {
    player.index() as u32
}

/// The opponent of a seat, in a game for two.
pub(super) fn other_seat(seat: u32) -> u32 {
    seat_of(player_in(seat).other())
}

pub(super) fn player_in(seat: u32) -> Player {
    if seat == 0 { Player::First } else { Player::Second }
}
