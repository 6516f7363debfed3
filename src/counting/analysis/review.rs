use alloc::vec::Vec;

use super::Solvable;
use crate::counting::games::Position;
use crate::counting::rules::{Moves, PlayError};
use crate::vocabulary::{BudgetError, Player};

/// Where the players of a game threw a win away, from
/// [`Solution::review`](crate::counting::Solution::review) or the `review` of a variant's or a
/// sum's solution.
#[derive(Clone, Debug)]
pub struct Review<S = Slip> {
    /// Each player's first slip and last, in the order of play.
    kept: Vec<Kept<S>>,
}

#[derive(Clone, Debug)]
struct Kept<S> {
    index: usize,
    player: Player,
    slip: S,
}

impl<S> Review<S> {
    /// Plays `moves` from `start`, and finds those that lead from a won position to a lost one.
    ///
    /// `mover_wins` is asked about each position in turn, and is told the move that led to it.
    /// `mark` is shown each move, with its index and the position before it, and what it returns
    /// is kept if the move proves to be a slip. A game may have a million slips, so a mark should
    /// be cheap, and only those that are kept be [worked out in full](Self::map).
    pub(crate) fn find<G: Solvable, E: From<ReviewError>>(
        start: &G,
        mover_wins_at_start: bool,
        moves: impl IntoIterator<Item = G::Move>,
        mut mark: impl FnMut(usize, &G, G::Move) -> S,
        mut mover_wins: impl FnMut(&G, G::Move) -> Result<bool, E>,
    ) -> Result<Self, E> {
        // By player: their first slip, and the latest of any after it.
        let mut first = [None, None];
        let mut latest = [None, None];
        let mut game = start.clone();
        let mut player_was_winning = mover_wins_at_start;
        for (index, choice) in moves.into_iter().enumerate() {
            let player = game.mover();
            let slip = mark(index, &game, choice);
            game.play(choice).map_err(|cause| ReviewError::new(index, cause))?;
            let opponent_is_winning = mover_wins(&game, choice)?;
            if player_was_winning && opponent_is_winning {
                let slips = if first[player.index()].is_none() { &mut first } else { &mut latest };
                slips[player.index()] = Some(Kept { index, player, slip });
            }
            player_was_winning = opponent_is_winning;
        }
        let mut kept: Vec<_> = first.into_iter().chain(latest).flatten().collect();
        kept.sort_unstable_by_key(|kept| kept.index);
        Ok(Self { kept })
    }

    /// Converts each slip that is kept.
    pub(crate) fn map<T>(self, convert: impl Fn(S) -> T) -> Review<T> {
        let convert = |Kept { index, player, slip }| Kept { index, player, slip: convert(slip) };
        Review { kept: self.kept.into_iter().map(convert).collect() }
    }

    /// Converts each slip that is kept, in the order of play, until one fails.
    pub(crate) fn try_map<T, E>(
        self,
        mut convert: impl FnMut(S) -> Result<T, E>,
    ) -> Result<Review<T>, E> {
        let mut kept = Vec::new();
        for Kept { index, player, slip } in self.kept {
            kept.push(Kept { index, player, slip: convert(slip)? });
        }
        Ok(Review { kept })
    }

    /// The first slip by either player.
    pub fn first_slip(&self) -> Option<&S> {
        self.kept.first().map(|kept| &kept.slip)
    }

    /// The first slip by `player`. A loser without one never had a win to lose.
    pub fn first_slip_by(&self, player: Player) -> Option<&S> {
        self.kept.iter().find(|kept| kept.player == player).map(|kept| &kept.slip)
    }

    /// The last slip by `player`. The loser's is the move that settled the game.
    pub fn last_slip_by(&self, player: Player) -> Option<&S> {
        self.kept.iter().rfind(|kept| kept.player == player).map(|kept| &kept.slip)
    }
}

/// A move from a won position to a lost one.
#[derive(Clone, Debug)]
pub struct Slip {
    pub(crate) index: usize,
    pub(crate) from: Position,
    pub(crate) step: u64,
    pub(crate) winning: Moves,
}

impl Slip {
    /// The move's place among all the game's moves, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Who made it.
    pub fn player(&self) -> Player {
        self.from.mover
    }

    /// The count before it.
    pub fn count(&self) -> u64 {
        self.from.count
    }

    /// The step that was played.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The steps that would have kept the win.
    pub fn winning_moves(&self) -> Moves {
        self.winning.clone()
    }
}

/// A slip in any kind of game, with the first move that would have kept the win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake<M> {
    pub player: Player,
    pub index: usize,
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

/// Why [`VariantSolution::review`](crate::counting::VariantSolution::review) failed.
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
