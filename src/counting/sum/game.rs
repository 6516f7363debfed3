//! A game on several heaps at once, such as Nim.

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{SumMove, SumMoves};
use crate::counting::{Convention, Steps, take_step};
use crate::record::{Recordable, Replay};
use crate::{PlayError, Player, Setting, SetupError, forward_game};

pub(crate) const MAX_HEAPS: usize = 1_000_000;

/// Several heaps played at once: a move takes one of the steps from one heap. When any step is
/// allowed, this is [Nim](Self::nim).
///
/// The last move wins, unless you [choose misère play](Self::with_convention). Two sums are equal
/// when their steps, convention, heaps and next player are.
///
/// ```
/// use tally_games::Player;
/// use tally_games::counting::{Solver, Sum};
///
/// let mut sum = Sum::new("1-3".parse()?, [5, 7, 2, 5])?;
/// let best = Solver::new().solve_sum(&sum)?.optimal_move().unwrap();
/// sum.play(best)?;
/// assert_eq!(sum.heaps(), [4, 7, 2, 5]);
/// assert_eq!(Solver::new().solve_sum(&sum)?.predicted_winner(), Player::First);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("heaps", "piles"))]
pub struct Sum {
    steps: Steps,
    convention: Convention,
    /// Shared until the next move, so that a view costs the same for any number of heaps.
    heaps: Arc<Heaps>,
    pub(crate) mover: Player,
}

impl Sum {
    /// A game on heaps of these sizes, with [`Player::First`] to move.
    ///
    /// # Errors
    ///
    /// No heaps, or more than 1,000,000.
    pub fn new(steps: Steps, heaps: impl IntoIterator<Item = u64>) -> Result<Self, SetupError> {
        let left: Vec<u64> = heaps.into_iter().take(MAX_HEAPS + 1).collect();
        if left.len() > MAX_HEAPS {
            return Err(Setting::Heaps.over(MAX_HEAPS as u64));
        }
        Setting::Heaps.check(left.len() as u64, 1..=MAX_HEAPS as u64)?;
        let open = (0..left.len()).filter(|&heap| left[heap] >= steps.smallest()).collect();
        let heaps = Arc::new(Heaps { left, open });
        Ok(Self { steps, convention: Convention::Normal, heaps, mover: Player::First })
    }

    /// Nim: a move takes any number from one heap.
    ///
    /// # Errors
    ///
    /// No heaps, or more than 1,000,000.
    ///
    /// ```
    /// use tally_games::Player;
    /// use tally_games::counting::{Convention, Solver, Sum, SumMove};
    ///
    /// let nim = Solver::new().solve_sum(&Sum::nim([3, 4, 5])?)?;
    /// assert_eq!(nim.optimal_move(), Some(SumMove::new(0, 2)));
    ///
    /// let marienbad = Sum::nim([1, 3, 5, 7])?.with_convention(Convention::Misere);
    /// assert_eq!(Solver::new().solve_sum(&marienbad)?.predicted_winner(), Player::Second);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    #[doc(alias = "marienbad")]
    pub fn nim(heaps: impl IntoIterator<Item = u64>) -> Result<Self, SetupError> {
        Self::new(Steps::any(), heaps)
    }

    /// The same heaps, with the last move winning or losing.
    #[must_use]
    pub fn with_convention(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// Whether the last move wins or loses.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// How many a move may take.
    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// How many are left in each heap.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps.left
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        (!self.heaps.open.is_empty()).then_some(self.mover)
    }

    /// The moves that may be played now, by heap and then by step. `nth`, `count` and `last` skip
    /// a heap at a time, and `count` stops at `usize::MAX`.
    pub fn legal_moves(&self) -> impl Iterator<Item = SumMove> {
        SumMoves::new(self.open_heaps().map(|(heap, left)| (heap, self.steps.up_to(left))))
    }

    /// The heaps that still fit a step, each with what is left in it.
    pub(crate) fn open_heaps(
        &self,
    ) -> impl DoubleEndedIterator<Item = (usize, u64)> + ExactSizeIterator {
        self.heaps.open.iter().map(|&heap| (heap, self.heaps.left[heap]))
    }

    /// Takes a step from a heap.
    ///
    /// # Errors
    ///
    /// A move that is not legal, or any move after the end. The game is left as it was.
    pub fn play(&mut self, choice: SumMove) -> Result<(), PlayError> {
        if self.turn().is_none() {
            return Err(PlayError::GameOver);
        }
        let heap = choice.heap();
        let Some(&before) = self.heaps().get(heap) else {
            return Err(PlayError::NoSuchHeap { heap, heaps: self.heaps().len() });
        };
        let after = take_step(&self.steps, choice.step(), before, true)?;
        let heaps = Arc::make_mut(&mut self.heaps);
        heaps.left[heap] = after;
        if after < self.steps.smallest() {
            heaps.open.remove(&heap);
        }
        self.mover = self.mover.other();
        Ok(())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.is_over().then_some(self.convention.winner(self.mover))
    }

    /// Nothing is hidden, so either player's view is a copy of the game.
    pub fn view(&self, _player: Player) -> Self {
        self.clone()
    }
}

forward_game!([] Sum, Sum, SumMove);

impl Recordable for Sum {
    type Move = SumMove;
}

impl Replay<SumMove> for Sum {
    /// Any heaps with the first player to move are the start of some sum.
    fn is_unplayed(&self) -> bool {
        self.mover == Player::First
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn replay(&mut self, choice: SumMove) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn size(&self) -> usize {
        self.heaps().len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heaps {
    /// How many are left in each heap.
    left: Vec<u64>,
    /// The heaps that still fit a step, so that nothing need look through the others.
    open: BTreeSet<usize>,
}
