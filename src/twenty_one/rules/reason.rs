use core::fmt;

/// Why the winner of a [`Verdict`](crate::Verdict) won. It prints as a clause about the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The totals are equal, over the target or not, and the winner's role wins ties.
    Tie,
    /// Only the loser is over the target.
    Bust,
    /// Both are over the target, and the winner has the smaller total.
    BothBust,
    /// Neither is over the target, and the winner has the larger total.
    HigherTotal,
    /// Under *full hand wins*, only the winner is at the hand limit and not over the target.
    FullHand,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tie => "the totals are equal",
            Self::Bust => "the other hand is over the target",
            Self::BothBust => "both hands are over the target, and theirs is the lower",
            Self::HigherTotal => "their total is the higher",
            Self::FullHand => "only their hand is full",
        })
    }
}
