use alloc::vec::Vec;

use crate::counting::analysis::review::{Review, ReviewError};
use crate::counting::analysis::sum_solution::SumSolution;
use crate::counting::games::sum_move::SumMove;
use crate::vocabulary::player::Player;

/// A move from a won sum to a lost one.
#[derive(Clone, Debug)]
pub struct SumSlip {
    index: usize,
    played: SumMove,
    before: SumSolution,
}

impl SumSolution {
    /// Goes over the moves played from this position.
    ///
    /// # Errors
    ///
    /// An illegal move.
    ///
    /// ```
    /// use tally_games::counting::{Solver, Sum, SumMove};
    ///
    /// let review = Solver::new().solve_sum(&Sum::nim([3, 4, 5])?)?.review([SumMove::new(2, 5)])?;
    /// assert_eq!(review.first_slip().unwrap().before().optimal_move(), Some(SumMove::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &self,
        moves: impl IntoIterator<Item = SumMove>,
    ) -> Result<Review<SumSlip>, ReviewError> {
        let (mut review, mut now, mut made) = (Review::new(), self.clone(), Vec::new());
        for (index, choice) in moves.into_iter().enumerate() {
            let (mover, winner) = (now.sum().mover, now.predicted_winner());
            now.play(choice).map_err(|cause| ReviewError { index, cause })?;
            made.push(choice);
            if now.predicted_winner() != winner {
                review.note(mover, index, choice);
            }
        }
        Ok(review.map(|index, played| {
            let mut before = self.clone();
            let replayed = made[..index].iter().try_for_each(|&choice| before.play(choice));
            debug_assert!(replayed.is_ok());
            SumSlip { index, played, before }
        }))
    }
}

impl SumSlip {
    /// The move's place among those reviewed, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Who made it.
    pub fn player(&self) -> Player {
        self.before.sum().mover
    }

    /// The move that was played.
    pub fn played(&self) -> SumMove {
        self.played
    }

    /// The heaps before it, and the moves that would have kept the win.
    pub fn before(&self) -> &SumSolution {
        &self.before
    }
}
