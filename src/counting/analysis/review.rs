use alloc::vec::Vec;

use crate::counting::rules::PlayError;
use crate::vocabulary::{BudgetError, Player};

/// Where the players of a game threw a win away, from
/// [`Solution::review`](crate::counting::Solution::review) or the `review` of a variant's or a
/// sum's solution.
#[derive(Clone, Debug)]
pub struct Review<S = Slip> {
    /// In the order of play.
    kept: Vec<Kept<S>>,
}

#[derive(Clone, Debug)]
struct Kept<S> {
    player: Player,
    slip: S,
}

impl<S> Review<S> {
    pub(crate) fn new<M: Copy>(
        mistakes: Vec<Mistake<M>>,
        to_slip: impl Fn(Mistake<M>) -> S,
    ) -> Self {
        let keep = |mistake: Mistake<M>| Kept { player: mistake.player, slip: to_slip(mistake) };
        Self { kept: mistakes.into_iter().map(keep).collect() }
    }

    /// Every slip by either player, in the order of play.
    pub fn slips(&self) -> impl DoubleEndedIterator<Item = &S> + ExactSizeIterator {
        self.kept.iter().map(|kept| &kept.slip)
    }

    /// The first slip by either player.
    pub fn first_slip(&self) -> Option<&S> {
        self.kept.first().map(|kept| &kept.slip)
    }

    /// The first slip by `player`. A loser without one never had a win to lose.
    pub fn first_slip_by(&self, player: Player) -> Option<&S> {
        self.kept.iter().find(|kept| kept.player == player).map(|kept| &kept.slip)
    }
}

/// A move from a won position to a lost one.
#[derive(Clone, Debug)]
pub struct Slip(pub(crate) Mistake<u64>);

impl Slip {
    /// The move's place among all the game's moves, from 0.
    pub fn index(&self) -> usize {
        self.0.index
    }

    /// Who made it.
    pub fn player(&self) -> Player {
        self.0.player
    }

    /// The count before it.
    pub fn count(&self) -> u64 {
        self.0.count
    }

    /// The step that was played.
    pub fn step(&self) -> u64 {
        self.0.played
    }

    /// The smallest step that would have kept the win.
    pub fn better(&self) -> u64 {
        self.0.better
    }
}

/// A slip in any kind of game, with the first move that would have kept the win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake<M> {
    pub player: Player,
    pub index: usize,
    /// The count before it, in a game that has one.
    pub count: u64,
    pub played: M,
    pub better: M,
}

/// The moves given to a review are not a game under its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {cause}", index + 1)]
pub struct ReviewError {
    index: usize,
    pub(crate) cause: PlayError,
}

impl ReviewError {
    pub(crate) fn new(index: usize, cause: PlayError) -> Self {
        Self { index, cause }
    }

    /// The place of the refused move, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Why it was refused.
    pub fn reason(&self) -> &PlayError {
        &self.cause
    }
}

/// Why a review failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantReviewError {
    /// A step was illegal.
    #[error(transparent)]
    Illegal(#[from] ReviewError),
    /// The review lay past the budget, or was stopped.
    #[error(transparent)]
    Budget(#[from] BudgetError),
}
