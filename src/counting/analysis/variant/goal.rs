use alloc::vec::Vec;

use crate::counting::games::variant::VariantGame;
use crate::counting::rules::convention::Convention;

/// What a position's *value* is. Either way it is 0 exactly when the mover loses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// 1 when the mover wins.
    Outcome(Convention),
    Grundy,
}

impl Goal {
    /// The value of a finished game.
    pub fn at_the_end(self) -> u64 {
        u64::from(self == Self::Outcome(Convention::Misere))
    }

    /// The value of a position that has a move, from the least value that no move leads to.
    pub fn cap(self, least_missing: u64) -> u64 {
        if self == Self::Grundy { least_missing } else { least_missing.min(1) }
    }
}

/// The least whole number that is not among the values: their *mex*.
pub(crate) fn least_missing(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.into_iter().fold(0, |missing, value| missing + u64::from(value == missing))
}

/// Each legal step that fits, with the value that it leads to, or `None` if one is not known.
pub(crate) fn values_after(
    game: &VariantGame,
    at_the_end: u64,
    value: impl Fn(&VariantGame) -> Option<u64>,
) -> Option<Vec<(u64, u64)>> {
    let ([fitting, _], mut next) = (game.legal_moves().split_after(game.left()), game.clone());
    let with_value = |step| {
        next.apply(step);
        let found = if next.turn().is_some() { value(&next) } else { Some(at_the_end) };
        next.undo(step, game.last);
        Some((step, found?))
    };
    fitting.map(with_value).collect()
}

/// Whether some legal move passes the target.
pub(crate) fn can_overshoot(game: &VariantGame) -> bool {
    game.legal_moves().next_back() > Some(game.left())
}
