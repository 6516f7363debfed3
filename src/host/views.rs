//! What one seat may see of a hosted game, and the part of that which anyone may see.

use alloc::sync::Arc;
use core::fmt;

use super::{Board, Choices, GameView, Words, other_seat};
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
    pub(super) seat: u32,
    pub(super) game: GameView,
    /// The seat that ended a single game for two by resigning.
    pub(super) conceded_by: Option<u32>,
}

impl SeatView {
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
        let mut resigned = self.game.resigned();
        let board = self.game.board();
        if let Some(seat) = self.conceded_by {
            resigned = [seat].into();
        }
        PublicView {
            seats: self.seats(),
            turn: self.turn(),
            outcome: self.outcome(),
            resigned,
            board,
        }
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

/// What anyone may see of an [`AnyGame`](crate::AnyGame), with a seat or without.
///
/// It prints as a line for the whole room, and with the `serde` feature it can be sent to a client.
///
/// ```
/// use tally_games::AnyGame;
/// use tally_games::host::Board;
///
/// let mut game = AnyGame::start("twenty-one", 0, 2)?;
/// game.play(0, "stake 10")?;
/// let view = game.public_view();
/// assert_eq!((view.turn(), view.coins(1)), (Some(0), Some(100)));
/// assert!(matches!(view.board(), Board::Cards(cards) if cards.card_count(1) == 1));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublicView {
    seats: u32,
    turn: Option<u32>,
    outcome: Option<Outcome>,
    /// Ascending.
    resigned: Arc<[u32]>,
    board: Board,
}

impl PublicView {
    /// How many seats the game has, counting any that have resigned.
    pub fn seats(&self) -> u32 {
        self.seats
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<u32> {
        self.turn
    }

    /// How the game ended, or `None` until it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seats that have resigned, ascending.
    pub fn resigned(&self) -> impl Iterator<Item = u32> {
        self.resigned.iter().copied()
    }

    /// Whether a seat has resigned.
    pub fn has_resigned(&self, seat: u32) -> bool {
        self.resigned.binary_search(&seat).is_ok()
    }

    /// A seat's coins, or `None` if there is no such seat or the game is not for coins. A stake
    /// changes hands when it is won or given up.
    pub fn coins(&self, seat: u32) -> Option<u64> {
        match &self.board {
            Board::Count(_) | Board::Heaps(_) => None,
            Board::Cards(cards) => cards.coins?.get(seat as usize).copied(),
            Board::Table(table) => Some(table.seats().get(seat as usize)?.coins()),
        }
    }

    /// The count, the heaps or the cards.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether two views of a start are of the same game, whatever coins the seats have or may stake.
    pub(super) fn begins_like(&self, other: &Self) -> bool {
        match (&self.board, &other.board) {
            (Board::Cards(ours), Board::Cards(theirs)) => {
                ours.rules() == theirs.rules() && ours.coins.is_some() == theirs.coins.is_some()
            }
            (Board::Table(ours), Board::Table(theirs)) => {
                let with_their_stakes = ours.rules().to_builder().stakes(theirs.rules().stakes());
                with_their_stakes.build().as_ref() == Ok(theirs.rules())
            }
            (Board::Count(_) | Board::Heaps(_) | Board::Cards(_) | Board::Table(_), _) => {
                self == other
            }
        }
    }
}

impl fmt::Display for PublicView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::PLAIN_ENGLISH.public_view(self))
    }
}
