use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{AnyMove, Names, SeatView, by_number, plural};

/// A longer move shows its first and last numbers only.
const MAX_SAID: u64 = 20;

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
    /// Kept only if it hides nothing.
    after: Option<SeatView>,
}

impl Report {
    pub(crate) fn new(count_before: Option<u64>, choice: AnyMove, after: SeatView) -> Self {
        let (seat, counts) = (after.seat, count_before.zip(after.count()));
        let is_over = after.turn().is_none() || after.cards().is_some_and(|it| it.turn().is_none());
        Self { seat, choice, counts, after: is_over.then_some(after) }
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
        let does = |verb: &str| Names(&names).does(self.seat, verb);
        match self.choice {
            AnyMove::Step(_) => {
                let (before, last) = self.counts.unwrap_or_default();
                let numbers: Vec<String> = match last - before {
                    ..=MAX_SAID => (before..last).map(|it| (it + 1).to_string()).collect(),
                    _ => [format!("{} … {last}", before + 1)].into(),
                };
                format!("{} {}.", does("say"), numbers.join(", "))
            }
            AnyMove::Take(it) => format!("{} {} from heap {}.", does("take"), it.step(), it.heap()),
            AnyMove::Action(action) => format!("{}.", does(&action.to_string())),
            AnyMove::Stake(coins) => format!("{} for {}.", does("deal"), plural(coins, "coin")),
        }
    }

    /// The [result](SeatView::result), if this move ended the game or one game of a match.
    pub fn result(&self, names: impl Fn(u32) -> String) -> Option<String> {
        self.after.as_ref()?.result(names)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences: Vec<_> =
            [self.announce(by_number)].into_iter().chain(self.result(by_number)).collect();
        f.pad(&sentences.join(" "))
    }
}
