use alloc::sync::Arc;
use core::fmt;

use super::{Board, Outcome, SeatView, Words};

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
    pub(super) fn of(view: &SeatView) -> Self {
        let mut resigned = view.game().resigned();
        let board = view.game().board();
        if let Some(seat) = view.conceded_by {
            resigned = [seat].into();
        }
        Self { seats: view.seats(), turn: view.turn(), outcome: view.outcome(), resigned, board }
    }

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
