use super::Solution;
use crate::counting::games::{CustomGame, Position};
use crate::counting::rules::{Moves, PlayError};
use crate::vocabulary::Player;

/// Where the players of a game threw a win away, from [`Solution::review`] or the `review` of a
/// variant's or a sum's solution.
#[derive(Clone, Debug)]
pub struct Review<S = Slip> {
    /// By player, each with its place among the moves.
    first: [Option<(usize, S)>; 2],
    last: [Option<(usize, S)>; 2],
}

/// A move from a won position to a lost one.
#[derive(Clone, Debug)]
pub struct Slip {
    pub(crate) index: usize,
    pub(crate) from: Position,
    pub(crate) step: u64,
    pub(crate) winning: Moves,
}

/// The moves given to a review are not a game under its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {cause}", index + 1)]
pub struct ReviewError {
    pub(crate) index: usize,
    pub(crate) cause: PlayError,
}

impl ReviewError {
    /// The place of the refused move, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Why it was refused.
    pub fn reason(&self) -> &PlayError {
        &self.cause
    }
}

impl Solution {
    /// Goes over the steps of a game, finished or not.
    ///
    /// # Errors
    ///
    /// An illegal step.
    ///
    /// ```
    /// use tally_games::Player;
    /// use tally_games::counting::{Rules, Solver};
    ///
    /// let review = Solver::new().solve(&Rules::default())?.review([1, 2, 2, 2])?;
    /// let slip = review.first_slip().unwrap();
    /// assert_eq!((slip.player(), slip.count(), slip.step()), (Player::Second, 5, 2));
    /// assert!(slip.winning_moves().eq([1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, steps: impl IntoIterator<Item = u64>) -> Result<Review, ReviewError> {
        self.review_from(Position::START, steps)
    }

    /// Goes over the steps played since a game [set up at a count](crate::counting::CustomGame::at).
    ///
    /// # Errors
    ///
    /// An illegal step.
    pub fn review_since(
        &self,
        start: &CustomGame,
        steps: impl IntoIterator<Item = u64>,
    ) -> Result<Review, ReviewError> {
        // The start may be of a longer game than was solved.
        let count = start.count().min(self.rules.target());
        self.review_from(Position { count, ..start.position }, steps)
    }

    fn review_from(
        &self,
        mut position: Position,
        steps: impl IntoIterator<Item = u64>,
    ) -> Result<Review, ReviewError> {
        let mut review = Review::new();
        for (index, step) in steps.into_iter().enumerate() {
            let from = position;
            position.play(&self.rules, step).map_err(|cause| ReviewError { index, cause })?;
            if [from, position].iter().all(|at| self.mover_wins(at.count) == Some(true)) {
                review.note(from.mover, index, (from, step));
            }
        }
        Ok(review.map(|index, (from, step)| Slip {
            index,
            from,
            step,
            winning: self.winning_moves(from.count),
        }))
    }
}

impl<S> Review<S> {
    pub(crate) fn new() -> Self {
        Self { first: [None, None], last: [None, None] }
    }

    pub(crate) fn note(&mut self, player: Player, index: usize, slip: S)
    where
        S: Clone,
    {
        self.first[player.index()].get_or_insert_with(|| (index, slip.clone()));
        self.last[player.index()] = Some((index, slip));
    }

    /// A game may have a million slips, so only those that are kept are worked out in full.
    pub(crate) fn map<T>(self, in_full: impl Fn(usize, S) -> T) -> Review<T> {
        let each =
            |kept: Option<(usize, S)>| kept.map(|(index, slip)| (index, in_full(index, slip)));
        Review { first: self.first.map(each), last: self.last.map(each) }
    }

    /// The first slip by either player.
    pub fn first_slip(&self) -> Option<&S> {
        self.first.iter().flatten().min_by_key(|(index, _)| index).map(|(_, slip)| slip)
    }

    /// The first slip by `player`. A loser without one never had a win to lose.
    pub fn first_slip_by(&self, player: Player) -> Option<&S> {
        self.first[player.index()].as_ref().map(|(_, slip)| slip)
    }

    /// The last slip by `player`. The loser's is the move that settled the game.
    pub fn last_slip_by(&self, player: Player) -> Option<&S> {
        self.last[player.index()].as_ref().map(|(_, slip)| slip)
    }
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
