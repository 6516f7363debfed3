use alloc::format;
use alloc::string::String;
use core::fmt;

use super::{AnyMove, Board, Names, Outcome, SeatView, by_number, english};

/// A move that was just made, and what came of it. It holds nothing that is hidden from any seat,
/// so it can go to the whole room.
///
/// It prints as [`announce`](Self::announce) and then [`result`](Self::result), with seats named
/// by number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    seat: u32,
    choice: AnyMove,
    /// The count before the move and after it.
    counts: Option<(u64, u64)>,
    /// Kept only if the move ended the game, or one game of a match.
    after: Option<Board>,
    outcome: Option<Outcome>,
}

impl Report {
    pub(super) fn new(count_before: Option<u64>, choice: AnyMove, after: &SeatView) -> Self {
        let board = after.game().kind().board();
        let has_result = match &board {
            Board::Count(_) | Board::Heaps(_) => after.outcome().is_some(),
            Board::Cards(cards) => cards.deal.as_ref().is_some_and(|deal| deal.verdict.is_some()),
        };
        Self {
            seat: after.seat(),
            choice,
            counts: count_before.zip(after.count()),
            after: has_result.then_some(board),
            outcome: after.outcome(),
        }
    }

    /// Who moved.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The move.
    pub fn played(&self) -> AnyMove {
        self.choice
    }

    /// The move as a sentence, such as "Ada says 4, 5." A name from `names` begins it, and `You`
    /// gets the right verb.
    pub fn announce(&self, names: impl Fn(u32) -> String) -> String {
        english::announce(self.seat, self.choice, self.counts, Names(&names))
    }

    /// The [result](SeatView::result), if this move ended the game or one game of a match.
    pub fn result(&self, names: impl Fn(u32) -> String) -> Option<String> {
        english::result(self.after.as_ref()?, self.outcome, Names(&names))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let announcement = self.announce(by_number);
        match self.result(by_number) {
            Some(result) => f.pad(&format!("{announcement} {result}")),
            None => f.pad(&announcement),
        }
    }
}
