use crate::counting::analysis::solution::Solution;
use crate::counting::games::position::Position;
use crate::counting::rules::moves::Moves;
use crate::counting::rules::play_error::PlayError;
use crate::vocabulary::player::Player;

/// Where the players of a game threw a win away, from [`Solution::review`].
#[derive(Clone, Debug)]
pub struct Review {
    first: [Option<Slip>; 2],
    last: [Option<Slip>; 2],
}

/// A move from a won position to a lost one.
#[derive(Clone, Debug)]
pub struct Slip {
    index: usize,
    from: Position,
    step: u64,
    solution: Solution,
}

/// The moves given to [`Solution::review`] are not a game under its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {cause}", index + 1)]
pub struct ReviewError {
    index: usize,
    cause: PlayError,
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
        let mut review = Review { first: [None, None], last: [None, None] };
        let mut position = Position::START;
        for (index, step) in steps.into_iter().enumerate() {
            let from = position;
            position.play(&self.rules, step).map_err(|cause| ReviewError { index, cause })?;
            if [from, position].iter().all(|at| self.mover_wins(at.count) == Some(true)) {
                let slip = Slip { index, from, step, solution: self.clone() };
                review.first[from.mover.index()].get_or_insert_with(|| slip.clone());
                review.last[from.mover.index()] = Some(slip);
            }
        }
        Ok(review)
    }
}

impl Review {
    /// The first slip by either player.
    pub fn first_slip(&self) -> Option<&Slip> {
        self.first.iter().flatten().min_by_key(|slip| slip.index)
    }

    /// The first slip by `player`. A loser without one never had a win to lose.
    pub fn first_slip_by(&self, player: Player) -> Option<&Slip> {
        self.first[player.index()].as_ref()
    }

    /// The last slip by `player`. The loser's is the move that settled the game.
    pub fn last_slip_by(&self, player: Player) -> Option<&Slip> {
        self.last[player.index()].as_ref()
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
        self.solution.winning_moves(self.from.count)
    }
}
