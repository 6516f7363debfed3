use core::fmt;

/// The rule behind a [`ForbiddenStep`](crate::counting::ForbiddenStep).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Restriction {
    /// It is not one of the mover's steps.
    Steps,
    /// It equals the move just before.
    NoRepeat,
    /// It is the opposite of the move just before.
    Die,
    /// It is too many times the move just before.
    Growth,
    /// It has been played as often as it may be.
    Uses,
    /// It would pass the target.
    Target,
}

impl fmt::Display for Restriction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Steps => "it is not one of the mover's steps",
            Self::NoRepeat => "a move may not repeat the one before",
            Self::Die => "the die may not turn to its opposite face",
            Self::Growth => "it passes the limit on growth from the move before",
            Self::Uses => "it has no uses left",
            Self::Target => "it passes the target",
        })
    }
}
