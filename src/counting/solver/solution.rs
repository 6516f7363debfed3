use core::fmt;
use core::ops::Range;

use super::{Cache, Outcomes, Review};
use crate::counting::{CustomGame, Rules};
use crate::{AnalysisError, Budget, Moves, Player, indexed_iterator};

/// Best play from every count of one game, from [`Budget::solve`](crate::counting::Solver::solve).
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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    pub(super) rules: Rules,
    pub(super) outcomes: Outcomes,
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
        let left = self.rules.target().checked_sub(count)?;
        Some(!self.outcomes.is_lost(left))
    }

    /// Every step from `count` that keeps a forced win, ascending.
    pub fn winning_moves(&self, count: u64) -> Moves {
        self.outcomes.winning_moves(self.rules.target().saturating_sub(count))
    }

    /// The smallest winning step from `count`, or `None` in a lost or finished game.
    pub fn optimal_move(&self, count: u64) -> Option<u64> {
        self.outcomes.first_winning_move(self.rules.target().saturating_sub(count))
    }

    /// The counts that win for whoever has just said them, ascending.
    ///
    /// It goes by the definition alone, and so may name counts that play from 0 cannot reach: with
    /// the steps 2 and 4, the odd ones.
    pub fn winning_positions(&self) -> WinningPositions {
        WinningPositions::new(self.outcomes.clone(), self.rules.target())
    }

    /// Goes over the steps of a game, finished or not.
    ///
    /// # Errors
    ///
    /// An illegal step, or a review that lies past the default budget.
    ///
    /// ```
    /// use tally_games::Player;
    /// use tally_games::counting::{Rules, Solver};
    ///
    /// let review = Solver::new().solve(&Rules::default())?.review([1, 2, 2, 2])?;
    /// let slip = review.first_slip().unwrap();
    /// assert_eq!((slip.player(), slip.count(), slip.played()), (Player::Second, 5, 2));
    /// assert_eq!((slip.better(), review.slips().len()), (1, 1));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn review(&self, steps: impl IntoIterator<Item = u64>) -> Result<Review, AnalysisError> {
        let start = CustomGame::new(self.rules.clone());
        let mut cache = Cache::holding(&start, self.outcomes.clone());
        cache.review(&start, steps, &mut Budget::new().meter())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The counts in `1..=target` that win for whoever has just said them, ascending.
///
/// Books call them P-positions. The iterator is lazy and borrows nothing, and what `nth` costs
/// does not depend on how far it skips. It goes by the definition alone, and so may name counts
/// that play from 0 cannot reach.
///
/// ```
/// use tally_games::CountingGame;
///
/// let mut positions = CountingGame::<{ u64::MAX }, 2>::new().winning_positions();
/// assert_eq!(positions.nth(999_999), Some(3_000_000));
/// assert_eq!(positions.next_back(), Some(u64::MAX));
/// ```
#[derive(Clone)]
pub struct WinningPositions {
    /// The places, among all the winning positions, of those that are still to come.
    places: Range<u64>,
    total: u64,
    target: u64,
    outcomes: Outcomes,
}

impl WinningPositions {
    pub(crate) fn new(outcomes: Outcomes, target: u64) -> Self {
        let total = outcomes.losses_below(target);
        Self { places: 0..total, total, target, outcomes }
    }

    /// How many items remain. Unlike `count`, this is exact on every platform.
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.places.end - self.places.start
    }

    fn at(&self, place: u64) -> u64 {
        // The outcomes go by how many numbers are left, so the last loss is the first count.
        self.target - self.outcomes.nth_loss(self.total - 1 - place)
    }
}

indexed_iterator!(WinningPositions);

impl fmt::Debug for WinningPositions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WinningPositions");
        fields.field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
