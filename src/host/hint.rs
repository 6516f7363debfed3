use alloc::boxed::Box;

use super::{AnyMove, Pattern, PublicView};
use crate::{table, twenty_one};

/// The best move for a seat's turn, and why, from [`Computer::hint`](super::Computer::hint).
/// [`Words::explain`](super::Words::explain) says it. In 21 it gives the seat's hand away, so it is
/// for that seat alone.
#[derive(Clone, Debug)]
pub struct Hint(pub(super) Grounds);

#[derive(Clone, Debug)]
pub(super) enum Grounds {
    Counting { position: Box<PublicView>, best: Option<AnyMove>, pattern: Option<Pattern> },
    TwentyOne(twenty_one::Advice, twenty_one::Rules),
    Table(table::Advice),
}

impl Hint {
    /// The move, or `None` in a counting game that is lost against best play.
    pub fn best(&self) -> Option<AnyMove> {
        match &self.0 {
            Grounds::Counting { best, .. } => *best,
            Grounds::TwentyOne(advice, _) => Some(advice.optimal_move().into()),
            Grounds::Table(advice) => Some(advice.best().into()),
        }
    }
}
