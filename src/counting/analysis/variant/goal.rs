//! The two things that can be asked of a position: who wins it, and its Grundy value.

use crate::counting::rules::Convention;

/// What a position's *value* is. Either way it is 0 exactly when the mover loses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The value is 1 when the mover wins.
    Outcome(Convention),
    /// The value is the least that no move leads to, under normal play.
    Grundy,
}

impl Goal {
    /// The value of a finished game.
    pub fn at_the_end(self) -> u64 {
        match self {
            Self::Outcome(convention) => u64::from(convention.stuck_player_wins()),
            Self::Grundy => 0,
        }
    }
}

/// The least whole number that is not among the values: their *mex*. It reorders them.
pub(super) fn least_missing(values: &mut [u64]) -> u64 {
    // Each swap puts one value at its own index for good, so this takes linear time.
    let count = values.len() as u64;
    for index in 0..values.len() {
        while values[index] < count && values[values[index] as usize] != values[index] {
            values.swap(index, values[index] as usize);
        }
    }
    let mut missing = 0;
    while missing < count && values[missing as usize] == missing {
        missing += 1;
    }
    missing
}
