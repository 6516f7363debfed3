use alloc::sync::Arc;
use core::fmt;

use super::{AnyGame, AnyMove, GameView, MoveError, Offer, Report, SeatView, Solutions};
use crate::counting::{GroupOpponent, Level, Opponent, Solver, SumOpponent, VariantOpponent};
use crate::twenty_one::{Action, Random, SizeError, StandAt, Strategy, View as TwentyOneView};
use crate::vocabulary::{Bot, BudgetError, Dice};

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
/// clone shares that cheaply. Its [`solver`](Self::with_solver) bounds the work of each call.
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
    pub(crate) solutions: Solutions,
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

impl Computer {
    /// A computer that has solved nothing yet, with the default budget.
    pub fn new(level: Level) -> Self {
        Self { level, strategy: None, solutions: Solutions::default() }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets the budget, the progress listener and the stop for whatever it solves, 21 included.
    #[must_use]
    pub fn with_solver(mut self, solver: Solver) -> Self {
        self.solutions.solver = solver;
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
        let (level, solutions) = (self.level, &mut self.solutions);
        let choice = match (&view.game, view.choices().0, view.cards()) {
            (_, Offer::Nothing, _) => None,
            (GameView::Match(table), Offer::StakesUpTo(most), _) => {
                Some(AnyMove::Stake(table.stake().unwrap_or(most / 10).clamp(1, most)))
            }
            (_, _, Some(cards)) => Some(self.hit_or_stand(cards, dice)?.into()),
            (_, Offer::Steps(legal), _) if !level.solves() => legal.pick(dice).map(Into::into),
            (GameView::Counting(view), ..) => {
                let opponent = Opponent::from_solution(solutions.plain(view.rules())?, level);
                opponent.choose(view, dice).map(Into::into)
            }
            (GameView::Variant(view), ..) => {
                let opponent =
                    VariantOpponent::from_solution(solutions.variant(view.game())?, level);
                opponent.choose(view, dice).map(Into::into)
            }
            (GameView::Sum(sum), ..) if level.solves() => {
                SumOpponent::from_solution(solutions.sum(sum)?, level)
                    .choose(sum, dice)
                    .map(Into::into)
            }
            (GameView::Sum(sum), ..) => {
                SumOpponent::new(sum, level)?.choose(sum, dice).map(Into::into)
            }
            (GameView::Group(group), ..) => {
                GroupOpponent::new(level).choose(group, dice).map(Into::into)
            }
            (GameView::TwentyOne(_) | GameView::Match(_), ..) => None,
        };
        choice.ok_or(ComputerError::NotToMove)
    }

    fn hit_or_stand(
        &mut self,
        view: &TwentyOneView,
        dice: &mut Dice,
    ) -> Result<Action, ComputerError> {
        let action = match &self.strategy {
            Some(strategy) => strategy.choose(view, dice),
            None if !self.level.solves() => Random.choose(view, dice),
            None if self.level.looks_far(dice) => {
                self.solutions.cards::<ComputerError>(view.rules())?.choose(view, dice)
            }
            None => StandAt::for_rules(view.rules()).choose(view, dice),
        };
        action.ok_or(ComputerError::NotAChance)
    }

    /// A hint, whatever the level: the first move that keeps a forced win for whoever is to move,
    /// or `None` in a lost or finished game. For 21, ask an [`Adviser`](crate::twenty_one::Adviser).
    ///
    /// # Errors
    ///
    /// The game is a group or 21, or lies past the budget.
    pub fn optimal_move(&mut self, view: &SeatView) -> Result<Option<AnyMove>, ComputerError> {
        let solutions = &mut self.solutions;
        Ok(match &view.game {
            GameView::Counting(it) => {
                solutions.plain(it.rules())?.optimal_move(it.count()).map(Into::into)
            }
            GameView::Variant(it) => solutions.variant(it.game())?.optimal_move().map(Into::into),
            GameView::Sum(sum) => solutions.sum(sum)?.optimal_move().map(Into::into),
            _ => return Err(ComputerError::NoBestPlay),
        })
    }
}

impl AnyGame {
    /// Has `computer` move for the seat whose turn it is, from that seat's view.
    ///
    /// # Errors
    ///
    /// The game is over, or cannot be solved within the budget. It is left as it was.
    pub fn play_computer(
        &mut self,
        computer: &mut Computer,
        dice: &mut Dice,
    ) -> Result<Report, ComputerError> {
        let view = self.turn().and_then(|seat| self.view(seat)).ok_or(ComputerError::NotToMove)?;
        let (seat, choice) = (view.seat(), computer.choose(&view, dice)?);
        Ok(self.play_move(seat, choice)?)
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}
