use core::fmt;

use crate::counting::analysis::grundy::GrundyValues;
use crate::counting::analysis::outcomes::Outcomes;
use crate::counting::analysis::winning_positions::WinningPositions;
use crate::counting::games::sum::{Sum, SumMove};
use crate::counting::rules::moves::Moves;
use crate::counting::rules::rules::Rules;
use crate::vocabulary::player::Player;

/// Best play from every count of one game, from [`Solver::solve`](crate::counting::Solver::solve).
///
/// It is cheap to clone, and no answer's cost depends on the target.
///
/// ```
/// use tally_games::counting::{Rules, Solver};
///
/// let rules = Rules::builder().target(10).steps("1,3,4".parse()?).build()?;
/// let solution = Solver::new().solve(&rules)?;
/// assert!(solution.winning_positions().eq([1, 3, 8, 10]));
/// assert!(solution.winning_moves(0).eq([1, 3]));
/// assert_eq!(solution.mover_wins(3), Some(false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    pub(crate) rules: Rules,
    pub(crate) outcomes: Outcomes,
}

impl Solution {
    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who wins the whole game with best play. For a game under way, use
    /// [`mover_wins`](Self::mover_wins).
    pub fn winner_from_start(&self) -> Player {
        if self.outcomes.is_lost(self.rules.target()) { Player::Second } else { Player::First }
    }

    /// Whether the player to move at `count` wins with best play, or `None` past the target.
    ///
    /// In misère play, a player with no step left has won, and so has no winning move.
    pub fn mover_wins(&self, count: u64) -> Option<bool> {
        Some(!self.outcomes.is_lost(self.rules.target().checked_sub(count)?))
    }

    /// Every step from `count` that keeps a forced win, ascending.
    pub fn winning_moves(&self, count: u64) -> Moves {
        self.outcomes.winning_moves(self.rules.target().saturating_sub(count))
    }

    /// The smallest winning step from `count`, or `None` in a lost or finished game.
    pub fn optimal_move(&self, count: u64) -> Option<u64> {
        self.winning_moves(count).next()
    }

    /// The counts that win for whoever has just said them, ascending.
    pub fn winning_positions(&self) -> WinningPositions {
        WinningPositions::new(self.outcomes.clone(), self.rules.target())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}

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
        self.sum.heaps().iter().enumerate().flat_map(|(heap, &left)| {
            SumMove::each(heap, self.values.moves_to(left, self.values.at(left) ^ self.value))
        })
    }

    /// The first winning move, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<SumMove> {
        self.winning_moves().next()
    }
}
