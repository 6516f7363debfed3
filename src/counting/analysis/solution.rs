use core::fmt;

use crate::counting::analysis::outcomes::Outcomes;
use crate::counting::analysis::winning_positions::WinningPositions;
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
