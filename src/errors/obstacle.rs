/// What stands in the way of a move in a card game, in a [`PlayError::IllegalPlay`](crate::PlayError::IllegalPlay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// A stake or a pass came during a hand.
    #[error("a hand is in play")]
    HandInPlay,
    /// A move that plays a hand came before the deal.
    #[error("the cards are not dealt yet")]
    NotDealt,
    /// The rules have no doubling.
    #[error("these rules have no doubling")]
    NoDoubling,
    /// The rules do not let a split hand double.
    #[error("these rules have no doubling after a split")]
    NoDoubleAfterSplit,
    /// The seat has already taken a card.
    #[error("only a first choice may be to double")]
    TooLateToDouble,
    /// The seat's coins would not cover all its stakes.
    #[error("doubling needs {needed} coins, and the seat has {coins}")]
    #[non_exhaustive]
    TooPoorToDouble {
        /// All the seat's stakes, with the new one.
        needed: u128,
        /// What the seat has.
        coins: u64,
    },
    /// The rules have no splitting.
    #[error("this table has no splitting")]
    NoSplitting,
    /// The hand is not two cards that count alike.
    #[error("only a hand of two cards that count alike may be split")]
    NotAPair,
    /// The seat has as many hands as the rules allow.
    #[error("a seat may have up to {limit} hands")]
    #[non_exhaustive]
    TooManyHands {
        /// The most that the rules allow.
        limit: usize,
    },
    /// The seat's coins would not cover all its stakes.
    #[error("splitting needs {needed} coins, and the seat has {coins}")]
    #[non_exhaustive]
    TooPoorToSplit {
        /// All the seat's stakes, with the new one.
        needed: u128,
        /// What the seat has.
        coins: u64,
    },
    /// The rules have no surrender.
    #[error("this table has no surrender")]
    NoSurrender,
    /// The seat has already taken a card, or has split.
    #[error("a seat may surrender only before it draws or splits")]
    TooLateToSurrender,
    /// Insurance was asked for, which no open table has.
    #[error("this table has no insurance")]
    NoInsurance,
}

impl Obstacle {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::HandInPlay => "hand_in_play",
            Self::NotDealt => "not_dealt",
            Self::NoDoubling => "no_doubling",
            Self::NoDoubleAfterSplit => "no_double_after_split",
            Self::TooLateToDouble => "too_late_to_double",
            Self::TooPoorToDouble { .. } => "too_poor_to_double",
            Self::NoSplitting => "no_splitting",
            Self::NotAPair => "not_a_pair",
            Self::TooManyHands { .. } => "too_many_hands",
            Self::TooPoorToSplit { .. } => "too_poor_to_split",
            Self::NoSurrender => "no_surrender",
            Self::TooLateToSurrender => "too_late_to_surrender",
            Self::NoInsurance => "no_insurance",
        }
    }
}
