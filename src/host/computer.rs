use alloc::sync::Arc;
use core::fmt;

use super::{AnyGame, AnyMove, Call, Kept, MoveError, SeatView};
use crate::counting::{BudgetError, Level, Review, Solver};
use crate::twenty_one::{SizeError, Strategy};
use crate::vocabulary::Dice;

/// A computer player for any seat of any game. It is handed that seat's view alone.
///
/// [`Level`] says what the levels mean in a counting game, and [`GroupOpponent`] in a group. In 21:
///
/// | level | plays |
/// |---|---|
/// | `Beginner` | at random |
/// | `Casual` | as [`StandAt::for_rules`], a little under the target |
/// | `Skilled` | three decisions in four as `Perfect`, and the rest as `Casual` |
/// | `Perfect` | [`BestPlay`](crate::twenty_one::BestPlay) |
///
/// As the next banker of a match it repeats the last stake, or at first stakes a tenth of the most
/// that it could.
///
/// It keeps what it last solved, so keep one for each room, and a move need not solve again. A
/// clone shares that cheaply. Its [`solver`](Self::with_solver) bounds all the work of each call.
///
/// [`GroupOpponent`]: crate::counting::GroupOpponent
/// [`StandAt::for_rules`]: crate::twenty_one::StandAt::for_rules
///
/// ```
/// use tally_games::counting::{Level, Solver};
/// use tally_games::host::Computer;
/// use tally_games::{AnyGame, Dice};
///
/// let mut computer = Computer::new(Level::Skilled).with_solver(Solver::new().work_budget(1_000_000));
/// let (mut game, mut dice) = (AnyGame::start("thirty-one", 0, 2)?, Dice::new(7));
/// while game.turn().is_some() {
///     println!("{}", game.play_computer(&mut computer, &mut dice)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Computer {
    level: Level,
    strategy: Option<Arc<dyn Strategy + Send + Sync>>,
    solver: Solver,
    kept: Kept,
}

impl Computer {
    /// A computer that has solved nothing yet, with the default budget.
    pub fn new(level: Level) -> Self {
        Self { level, strategy: None, solver: Solver::new(), kept: Kept::default() }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets the budget, the progress listener and the stop for whatever it solves, 21 included.
    #[must_use]
    pub fn with_solver(mut self, solver: Solver) -> Self {
        self.solver = solver;
        self
    }

    /// Sets how it plays 21, whatever its level.
    #[must_use]
    pub fn with_strategy(self, strategy: impl Strategy + Send + Sync + 'static) -> Self {
        Self { strategy: Some(Arc::new(strategy)), ..self }
    }

    /// The move to make for the view's seat.
    ///
    /// # Errors
    ///
    /// The seat is not to move, or the game cannot be solved within the budget.
    pub fn choose(&mut self, view: &SeatView, dice: &mut Dice) -> Result<AnyMove, ComputerError> {
        if view.turn() != Some(view.seat()) {
            return Err(ComputerError::NotToMove);
        }
        view.game().kind().choose(&mut self.call(), dice)?.ok_or(ComputerError::NotToMove)
    }

    /// A hint, whatever the level: the first move that keeps a forced win for whoever is to move,
    /// or `None` in a lost or finished game. For 21, ask an [`Adviser`](crate::twenty_one::Adviser).
    ///
    /// # Errors
    ///
    /// The game is a group or 21, or lies past the budget.
    pub fn optimal_move(&mut self, view: &SeatView) -> Result<Option<AnyMove>, ComputerError> {
        view.game().kind().optimal_move(&mut self.call())
    }

    /// Finds where the players of a counting game for two threw a win away, whatever the level.
    ///
    /// # Errors
    ///
    /// The game is a group or 21, or lies past the budget.
    ///
    /// ```
    /// use tally_games::counting::Level;
    /// use tally_games::host::Computer;
    /// use tally_games::{AnyGame, Player};
    ///
    /// let mut game = AnyGame::start("grab-50", 0, 2)?;
    /// game.play(0, "1")?;
    /// let review = Computer::new(Level::Perfect).review(&game)?;
    /// assert_eq!(review.first_slip_by(Player::First).unwrap().better().to_string(), "2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &AnyGame) -> Result<Review<AnySlip>, ComputerError> {
        game.record.hosted().review(&mut self.call())
    }

    fn call(&mut self) -> Call<'_> {
        Call {
            level: self.level,
            strategy: self.strategy.as_deref(),
            kept: &mut self.kept,
            meter: self.solver.meter(),
        }
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}

/// Why a [`Computer`] gave no answer. A `Beginner` solves nothing, and so can always move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComputerError {
    /// The game is over, or the view is of a seat that is not to move.
    #[error("there is nothing to choose: the computer needs the view of the seat to move")]
    NotToMove,
    /// The game lies past the budget.
    #[error(transparent)]
    Budget(#[from] BudgetError),
    /// The house rules of 21 are too large to solve.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// A hint or a review was asked of a group or of 21.
    #[error("hints and reviews are only for counting games for two")]
    NoBestPlay,
    /// The [strategy](Computer::with_strategy) gave a number outside 0 to 1.
    #[error("the strategy gave no chance of hitting: it must be 0 to 1")]
    NotAChance,
    /// The game refused the move, because its record is full.
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// A move from a won position to a lost one, from [`Computer::review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnySlip {
    pub(super) seat: u32,
    pub(super) index: usize,
    pub(super) played: AnyMove,
    pub(super) better: AnyMove,
}

impl AnySlip {
    /// Who made it.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The move's place among the game's [moves](AnyGame::moves), from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The move that was played.
    pub fn played(&self) -> AnyMove {
        self.played
    }

    /// The first move that would have kept the win.
    pub fn better(&self) -> AnyMove {
        self.better
    }
}
