use alloc::vec::Vec;

use super::{GrundyValues, Review, ReviewError, Solver, ValueSearch};
use crate::counting::games::{Sum, SumMove, SumMoves};
use crate::counting::rules::PlayError;
use crate::vocabulary::{BudgetError, Player};

/// Best play from one position of a [`Sum`], from [`Solver::solve_sum`](crate::counting::Solver::solve_sum).
///
/// ```
/// use tally_games::counting::{Solver, Sum, SumMove};
///
/// let solution = Solver::new().solve_sum(&Sum::new("1-3".parse()?, [4, 1])?)?;
/// assert_eq!(solution.grundy_value(), 1);
/// assert!(solution.winning_moves().eq([SumMove::new(0, 3), SumMove::new(1, 1)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SumSolution {
    sum: Sum,
    values: GrundyValues,
    value: u64,
    /// How many heaps have a Grundy value above 1.
    large: usize,
}

impl Solver {
    /// Finds who wins a sum as it stands, and how, under either convention.
    ///
    /// # Errors
    ///
    /// Both the largest heap and the period lie past the budget.
    pub fn solve_sum(&self, sum: &Sum) -> Result<SumSolution, BudgetError> {
        Ok(SumSolution::new(sum, self.grundy_values(sum.steps(), largest_heap(sum))?))
    }
}

fn largest_heap(sum: &Sum) -> u64 {
    sum.heaps().iter().copied().fold(0, u64::max)
}

impl SumSolution {
    fn new(sum: &Sum, values: GrundyValues) -> Self {
        let mut this = Self { sum: sum.clone(), values, value: 0, large: 0 };
        sum.open_heaps().for_each(|(_, left)| this.change_heap(0, left));
        this
    }

    fn change_heap(&mut self, from: u64, to: u64) {
        let [from, to] = [from, to].map(|left| self.values.at(left));
        self.value ^= from ^ to;
        self.large = self.large + usize::from(to > 1) - usize::from(from > 1);
    }

    pub(crate) fn play(&mut self, choice: SumMove) -> Result<(), PlayError> {
        self.sum.play(choice)?;
        let left = self.sum.heaps()[choice.heap()];
        self.change_heap(left + choice.step(), left);
        Ok(())
    }

    /// The position that was solved.
    pub fn sum(&self) -> &Sum {
        &self.sum
    }

    /// Best play from another position. One that comes later in the same game needs no search,
    /// and any other is left to `solver`.
    ///
    /// # Errors
    ///
    /// The position must be solved anew, and lies past the budget.
    pub fn follow(&self, sum: &Sum, solver: &Solver) -> Result<Self, BudgetError> {
        if sum.steps() == self.sum.steps() && self.values.get(largest_heap(sum)).is_some() {
            Ok(Self::new(sum, self.values.clone()))
        } else {
            solver.solve_sum(sum)
        }
    }

    /// The exclusive or of the heaps' Grundy values, which is the sum's own in normal play.
    ///
    /// The mover loses when it is 0. In misère play with no heap's value above 1, the mover loses
    /// when it is 1 instead. That holds for every subtraction game (Gurvich, 2012).
    pub fn grundy_value(&self) -> u64 {
        self.value
    }

    /// The exclusive or at which the mover loses, when this many heaps have a value above 1.
    fn losing_value(&self, large: usize) -> u64 {
        u64::from(large == 0 && self.sum.convention().stuck_player_wins())
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        let mover = self.sum.mover;
        if self.value == self.losing_value(self.large) { mover.other() } else { mover }
    }

    /// Every move that keeps a forced win, by heap and then by step.
    pub fn winning_moves(&self) -> impl Iterator<Item = SumMove> {
        // If no other heap is large, the wanted value is 0 or 1, so this one will not be either.
        let wanted = |value: u64| {
            let others = self.large.saturating_sub(usize::from(value > 1));
            value ^ self.value ^ self.losing_value(others)
        };
        let mut search = ValueSearch::new(&self.values, wanted);
        let is_won = self.predicted_winner() == self.sum.mover;
        let heaps = is_won.then(|| self.sum.open_heaps()).into_iter().flatten();
        SumMoves::new(heaps.map(move |(heap, left)| (heap, search.moves_from(left))))
    }

    /// The first winning move, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<SumMove> {
        self.winning_moves().next()
    }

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

/// A move from a won sum to a lost one.
#[derive(Clone, Debug)]
pub struct SumSlip {
    index: usize,
    played: SumMove,
    before: SumSolution,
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
