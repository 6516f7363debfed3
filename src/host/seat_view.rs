use core::fmt;

use super::{Board, Choices, GameView, PublicView, Words, other_seat};
use crate::twenty_one::Hand;

/// What one seat of an [`AnyGame`](crate::AnyGame) may see, and nothing more.
///
/// It prints as a line for that seat's player, and with the `serde` feature it can be sent to them.
///
/// ```
/// use tally_games::AnyGame;
/// use tally_games::host::GameView;
///
/// let view = AnyGame::start("nim", 0, 2)?.view(1).unwrap();
/// assert_eq!(view.to_string(), "Heap A has 3, heap B has 4, heap C has 5. Seat 0 is to move.");
/// assert!(matches!(view.game(), GameView::Sum(sum) if sum.heaps() == [3, 4, 5]));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeatView {
    seat: u32,
    game: GameView,
    /// The seat that ended a single game for two by resigning.
    pub(super) conceded_by: Option<u32>,
}

impl SeatView {
    pub(super) fn new(seat: u32, game: GameView, conceded_by: Option<u32>) -> Self {
        Self { seat, game, conceded_by }
    }

    /// Whose view this is. In a game for two, seat 0 is [`Player::First`](crate::Player::First).
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The typed view. A single game for two that was given up is shown as it stood, and the
    /// [`outcome`](Self::outcome) says who won.
    pub fn game(&self) -> &GameView {
        &self.game
    }

    /// The part of the view that everyone may see.
    pub fn public(&self) -> PublicView {
        PublicView::of(self)
    }

    /// The cards that only this seat may see: its hand in the latest game of the two-player 21.
    pub fn hand(&self) -> Option<&Hand> {
        match &self.game {
            GameView::TwentyOne(view) => Some(view.hand()),
            GameView::Match(view) => Some(view.latest_game()?.hand()),
            _ => None,
        }
    }

    /// Any seat's coins, as [`PublicView::coins`] gives them.
    pub fn coins(&self, seat: u32) -> Option<u64> {
        self.public().coins(seat)
    }

    /// How many seats the game has.
    pub fn seats(&self) -> u32 {
        self.game.seats()
    }

    /// The seat to move, or `None` once the game is over. Between the games of a match it is the
    /// next banker, who names the stake.
    pub fn turn(&self) -> Option<u32> {
        if self.conceded_by.is_some() { None } else { self.game.turn() }
    }

    /// Whether this seat may move now. That is its [turn](Self::turn), except that while stakes are
    /// open at a table, every seat that has not answered may.
    pub fn may_move(&self) -> bool {
        match &self.game {
            GameView::Table(view) => view.may_move(self.seat),
            _ => self.turn() == Some(self.seat),
        }
    }

    /// What this seat may type: nothing unless it may move.
    pub fn choices(&self) -> Choices {
        if self.may_move() { self.game.choices(self.seat) } else { Choices::NONE }
    }

    /// How the game ended, or `None` until it has. A match ends when a player has no coins or
    /// resigns.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.conceded_by {
            Some(seat) => Some(Outcome::Winner(other_seat(seat))),
            None => self.game.outcome(),
        }
    }

    /// The last number said, or `None` in a game that has no count.
    pub fn count(&self) -> Option<u64> {
        if let Board::Count(board) = self.game.board() { Some(board.count()) } else { None }
    }
}

impl fmt::Display for SeatView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::PLAIN_ENGLISH.seat_view(self))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won. Every game between two players ends so.
    Winner(u32),
    /// This seat of a group lost, in misère play.
    Loser(u32),
    /// No step fitted a group's target, so nobody moved.
    Unplayed,
    /// No seat is left at an open table. Each has resigned with its coins, or lost them all.
    Closed,
}
