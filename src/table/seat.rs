use super::{Move, Reason};
use crate::twenty_one::Hand;

/// One seat in a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(super) coins: u64,
    pub(super) has_resigned: bool,
    /// What it has said of the next round.
    pub(super) answer: Option<Answer>,
    /// Its part in the latest round.
    pub(super) played: Option<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Answer {
    Stake(u64),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Played {
    pub hand: Hand,
    /// After any doubling.
    pub stake: u64,
    pub has_doubled: bool,
}

impl Seat {
    /// Its coins. A stake changes hands when its round is settled.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// Whether it has resigned.
    pub fn has_resigned(&self) -> bool {
        self.has_resigned
    }

    /// Whether it has resigned or has no coins, and so plays no further round.
    pub fn is_out(&self) -> bool {
        self.has_resigned || self.coins == 0
    }

    /// What it has said of the next round: a [`Move::Stake`], a [`Move::Pass`], or nothing yet.
    pub fn answer(&self) -> Option<Move> {
        Some(match self.answer? {
            Answer::Stake(coins) => Move::Stake(coins),
            Answer::Pass => Move::Pass,
        })
    }

    /// Its hand in the latest round, if it played in that.
    pub fn hand(&self) -> Option<&Hand> {
        self.played.as_ref().map(|played| &played.hand)
    }

    /// Its stake in the latest round, after any doubling.
    pub fn stake(&self) -> Option<u64> {
        self.played.as_ref().map(|played| played.stake)
    }

    /// The stake that it named for the latest round, before any doubling. This is the one to offer
    /// again for the next round.
    pub fn opening_stake(&self) -> Option<u64> {
        let played = self.played.as_ref()?;
        Some(if played.has_doubled { played.stake / 2 } else { played.stake })
    }

    /// Whether it doubled in the latest round.
    pub fn has_doubled(&self) -> bool {
        self.played.as_ref().is_some_and(|played| played.has_doubled)
    }

    pub(super) fn is_to_answer(&self) -> bool {
        !self.is_out() && self.answer.is_none()
    }
}

/// How a round ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settlement {
    pub(super) gain: i128,
    pub(super) reason: Reason,
}

impl Settlement {
    /// The coins that the seat won. A loss is negative, and a push is 0.
    pub fn gain(&self) -> i128 {
        self.gain
    }

    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}
