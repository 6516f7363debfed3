use super::Teller;

/// Why [`AnyGame::reseat`](super::AnyGame::reseat) or [`join`](super::AnyGame::join) refused. The
/// message is fit to show a player, and
/// [`Words::reseat_refusal`](super::Words::reseat_refusal) gives it in other languages.
///
/// With the `serde` feature it is written as its [`code`](Self::code) and its figures.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Teller::PLAIN_ENGLISH.why_no_seat(self))]
#[non_exhaustive]
pub enum ReseatError {
    /// The game is not an open table.
    NotATable,
    /// A round is in play.
    InPlay,
    /// There were no seats, or more than the rules can seat.
    #[non_exhaustive]
    Seats {
        /// The most that the rules can seat.
        max: usize,
    },
    /// Someone is still in the seat.
    #[non_exhaustive]
    Taken {
        /// The seat.
        seat: u32,
    },
    /// The seat lies past the next new one.
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: u32,
        /// How many there are.
        seats: u32,
    },
}

impl ReseatError {
    /// A name for the cause, such as `seat_limit`, which stays the same in every release. The
    /// [manual](crate::manual::facts) lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotATable => "not_a_table",
            Self::InPlay => "round_in_play",
            Self::Seats { .. } => "seat_limit",
            Self::Taken { .. } => "seat_taken",
            Self::NoSuchSeat { .. } => "no_such_seat",
        }
    }
}
