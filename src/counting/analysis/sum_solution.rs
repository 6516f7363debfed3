use crate::counting::analysis::grundy::GrundyValues;
use crate::counting::analysis::value_search::ValueSearch;
use crate::counting::games::sum::Sum;
use crate::counting::games::sum_move::SumMove;
use crate::counting::games::sum_moves::SumMoves;
use crate::vocabulary::player::Player;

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
}

impl SumSolution {
    pub(crate) fn new(sum: Sum, values: GrundyValues) -> Self {
        let value = sum.heaps().iter().fold(0, |value, &left| value ^ values.at(left));
        Self { sum, values, value }
    }

    /// The exclusive or of the heaps' Grundy values. The mover loses when it is 0.
    pub fn grundy_value(&self) -> u64 {
        self.value
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        if self.value == 0 { self.sum.mover.other() } else { self.sum.mover }
    }

    /// Every move that keeps a forced win, by heap and then by step.
    pub fn winning_moves(&self) -> impl Iterator<Item = SumMove> {
        let mut search = ValueSearch::new(&self.values, |value| value ^ self.value);
        // No move keeps a heap's value, so a lost sum needs no search.
        let heaps = (self.value != 0).then(|| self.sum.open_heaps()).into_iter().flatten();
        SumMoves::new(heaps.map(move |(heap, left)| (heap, search.moves_from(left))))
    }

    /// The first winning move, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<SumMove> {
        self.winning_moves().next()
    }
}
