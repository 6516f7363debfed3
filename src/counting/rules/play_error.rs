//! Why a move was refused.

use core::fmt;

use super::Steps;
use crate::vocabulary::Moves;

/// Why a move in a counting game was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game had ended.
    #[error("the game is over: no more moves are allowed")]
    GameOver,
    /// The step is not one of the game's, or passes the target.
    #[error("a step of {step} is not allowed: with {left} left, the legal steps are {}", steps.up_to(*left).in_words())]
    #[non_exhaustive]
    IllegalStep {
        /// The step that was tried.
        step: u64,
        /// How many numbers were left to say.
        left: u64,
        /// The game's steps.
        steps: Steps,
        /// In a [`Sum`](crate::counting::Sum), the heap that it was to be taken from.
        heap: Option<usize>,
    },
    /// The move named a heap that the [`Sum`](crate::counting::Sum) does not have.
    #[error("there is no heap {heap}: the heaps are numbered 0 to {}", heaps - 1)]
    #[non_exhaustive]
    NoSuchHeap {
        /// The heap that was named.
        heap: usize,
        /// How many heaps there are.
        heaps: usize,
    },
    /// A rule of a [`VariantGame`](crate::counting::VariantGame) forbids the step.
    #[error(transparent)]
    Forbidden(ForbiddenStep),
}

/// A step that a variant refused. Its message gives the rule and the steps that are legal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a step of {step} is not allowed, since {rule}: with {left} left, the legal steps are {}",
    legal.in_words()
)]
pub struct ForbiddenStep {
    step: u64,
    rule: Restriction,
    left: u64,
    legal: Moves,
}

impl ForbiddenStep {
    pub(crate) fn new(step: u64, rule: Restriction, left: u64, legal: &Moves) -> Self {
        Self { step, rule, left, legal: legal.clone() }
    }

    /// The step that was tried.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The first rule that forbids it.
    pub fn restriction(&self) -> Restriction {
        self.rule
    }

    /// How many numbers were left to say.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// The steps that were legal instead.
    pub fn legal_moves(&self) -> Moves {
        self.legal.clone()
    }
}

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
