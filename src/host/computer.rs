use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::attempt::LastAttempt;
use super::hint::{Grounds, Hint};
use super::{AnyGame, AnyMove, AnyRecord, GameView, Lesson, Outcome, Pattern, SeatView};
use crate::counting::opponent::decide;
use crate::counting::solver::{Cache, Solvable};
use crate::counting::{BudgetError, CustomGame, GroupOpponent, Level, Review, Sum, VariantGame};
use crate::table::{self, Advice, Move};
use crate::twenty_one::{self, Adviser, BestPlay, Random, StandAt, Strategy};
use crate::{AnalysisError, Bot, Budget, Dice, Meter, PlayError, Player};

/// A computer player for any seat of any game. It is handed that seat's view alone.
///
/// [`Level`] says what the levels mean in a counting game, and [`GroupOpponent`] in a group. With
/// cards:
///
/// | level | in 21 | at an open table |
/// |---|---|---|
/// | `Beginner` | at random | at random |
/// | `Casual` | as [`StandAt::for_rules`], a little under the target | hits under the banker's standing total |
/// | `Skilled` | three decisions in four as `Perfect`, and the rest as `Casual` | the same |
/// | `Perfect` | [`BestPlay`] | follows [the advice](crate::table::Advice) |
///
/// Asked for a stake, it repeats the last one. At first, and after a table is reseated, it stakes a
/// tenth of the most that it could.
///
/// It keeps what it last solved, so keep one for each room, and a move need not solve again. A
/// clone shares that cheaply. Its [budget](Self::with_solver) bounds all the work of each call.
///
/// [`GroupOpponent`]: crate::counting::GroupOpponent
/// [`StandAt::for_rules`]: crate::twenty_one::StandAt::for_rules
///
/// ```
/// use tally_games::host::Computer;
/// use tally_games::{AnyGame, Budget, Dice, Level};
///
/// let mut computer = Computer::new(Level::Skilled).with_solver(Budget::new().work_budget(1_000_000));
/// let (mut game, mut dice) = (AnyGame::start("thirty-one", 0, 2)?, Dice::new(7));
/// while game.turn().is_some() {
///     println!("{}", game.play_computer(&mut computer, &mut dice)?);
/// }
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Computer {
    level: Level,
    strategy: Option<Arc<dyn Strategy + Send + Sync>>,
    pub(super) budget: Budget,
    /// What it last solved of each kind of game.
    counting: Cache<CustomGame>,
    variant: Cache<VariantGame>,
    sum: Cache<Sum>,
    twenty_one: LastAttempt<BestPlay>,
    adviser: LastAttempt<Adviser>,
}

impl Computer {
    /// A computer that has solved nothing yet, with the default budget.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            strategy: None,
            budget: Budget::new(),
            counting: Cache::default(),
            variant: Cache::default(),
            sum: Cache::default(),
            twenty_one: LastAttempt::NONE,
            adviser: LastAttempt::NONE,
        }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets the budget, with its progress listener and its stop, for whatever it solves.
    #[must_use]
    pub fn with_solver(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self.twenty_one.forget_refusal();
        self.adviser.forget_refusal();
        self
    }

    /// Sets how it plays the two-player 21, whatever its level.
    #[must_use]
    pub fn with_strategy(self, strategy: impl Strategy + Send + Sync + 'static) -> Self {
        Self { strategy: Some(Arc::new(strategy)), adviser: LastAttempt::NONE, ..self }
    }

    /// The move to make for the view's seat.
    ///
    /// # Errors
    ///
    /// The seat is not to move, or the game cannot be solved within the budget.
    pub fn choose(&mut self, view: &SeatView, dice: &mut Dice) -> Result<AnyMove, ComputerError> {
        if !view.may_move() {
            return Err(ComputerError::NotToMove);
        }
        let level = self.level;
        let meter = &mut self.budget.meter();
        if let Some(stake) = repeated_stake(view) {
            return Ok(AnyMove::Stake(stake));
        }
        let choice = match view.game() {
            GameView::Counting(view) => {
                choose_in_counting(&view.to_game(), level, &mut self.counting, dice, meter)?
                    .map(AnyMove::Step)
            }
            GameView::Variant(view) => {
                choose_in_counting(view.game(), level, &mut self.variant, dice, meter)?
                    .map(AnyMove::Step)
            }
            GameView::Group(group) => {
                GroupOpponent::new(level).choose(group, dice).map(AnyMove::Step)
            }
            GameView::Sum(sum) => {
                choose_in_counting(sum, level, &mut self.sum, dice, meter)?.map(AnyMove::Take)
            }
            GameView::TwentyOne(view) => Some(self.hit_or_stand(view, dice, meter)?),
            GameView::Match(view) => {
                view.latest_game().map(|game| self.hit_or_stand(game, dice, meter)).transpose()?
            }
            GameView::Table(table) => {
                Some(self.move_at_a_table(table, view.seat(), dice, meter)?.into())
            }
        };
        choice.ok_or(ComputerError::NotToMove)
    }

    /// The best move for the view's seat, and why, whatever the level. In 21 it expects the other
    /// seat to play this computer's [strategy](Self::with_strategy), or else best play.
    ///
    /// # Errors
    ///
    /// The seat is not to move or is to name a stake, or the game is a group, or lies past the budget.
    ///
    /// ```
    /// use tally_games::host::{Computer, Language, Words};
    /// use tally_games::{AnyGame, Level};
    ///
    /// let view = AnyGame::start("grab-50", 0, 2)?.view(0).unwrap();
    /// let hint = Computer::new(Level::Casual).hint(&view)?;
    /// assert!(Words::new(Language::English).explain(&hint).contains("land on 2, 5, 8"));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn hint(&mut self, view: &SeatView) -> Result<Hint, ComputerError> {
        if !view.may_move() {
            return Err(ComputerError::NotToMove);
        }
        let meter = &mut self.budget.meter();
        Ok(Hint(match view.game() {
            GameView::TwentyOne(game) => self.odds(game)?,
            GameView::Match(game) => {
                let in_play = game.latest_game().filter(|_| game.turn().is_some());
                self.odds(in_play.ok_or(ComputerError::NotToMove)?)?
            }
            GameView::Table(table) => Grounds::Table(Advice::on_meter(table, meter)?),
            GameView::Counting(_)
            | GameView::Variant(_)
            | GameView::Group(_)
            | GameView::Sum(_) => {
                let best = self.optimal_move_on(view.game(), meter)?;
                let pattern = self.pattern(view.game(), meter)?;
                Grounds::Counting { position: view.public().into(), best, pattern }
            }
        }))
    }

    /// The first move that keeps a forced win for whoever is to move, whatever the level, or `None`
    /// in a lost or finished game.
    ///
    /// # Errors
    ///
    /// The game is a group or a card game, or lies past the budget.
    pub fn optimal_move(&mut self, view: &SeatView) -> Result<Option<AnyMove>, ComputerError> {
        let best = self.optimal_move_on(view.game(), &mut self.budget.meter())?;
        // The typed view of a game that was given up still has its moves.
        Ok(if view.outcome().is_some() { None } else { best })
    }

    /// Finds where the players of a counting game for two threw a win away, whatever the level.
    ///
    /// # Errors
    ///
    /// The game is a group or a card game, or lies past the budget.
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn review(&mut self, game: &AnyGame) -> Result<Review<AnyMove>, ComputerError> {
        self.review_on(&game.record, &mut self.budget.meter())
    }

    /// What `seat` can learn from a counting game for two, finished or not: whether it could have
    /// won, where it slipped, and the pattern that wins.
    ///
    /// # Errors
    ///
    /// There is no such seat, or the game is a group or a card game, or lies past the budget.
    ///
    /// ```
    /// use tally_games::AnyGame;
    /// use tally_games::counting::Level;
    /// use tally_games::host::{Computer, Language, Words};
    ///
    /// let lesson = Computer::new(Level::Perfect).lesson(&AnyGame::start("grab-30", 0, 2)?, 0)?;
    /// assert!(!lesson.had_the_winning_seat());
    /// assert!(Words::new(Language::English).pattern(&lesson).contains("land on 3, 6, 9"));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn lesson(&mut self, game: &AnyGame, seat: u32) -> Result<Lesson, ComputerError> {
        let meter = &mut self.budget.meter();
        let review = self.review_on(&game.record, meter)?;
        let Some(&player) = Player::ALL.get(seat as usize) else {
            return Err(PlayError::NoSuchSeat { seat, seats: game.seats() }.into());
        };
        let mut replayed = game.record.restarted();
        let start = replayed.record.view_from(seat);
        let best = self.optimal_move_on(start.game(), meter)?;
        let had_the_winning_seat = match start.turn() {
            Some(mover) => (mover == seat) == best.is_some(),
            None => start.outcome() == Some(Outcome::Winner(seat)),
        };
        let pattern = self.pattern(start.game(), meter)?.unwrap_or(Pattern::Opening { best });

        let mut slip = None;
        if let Some(&first) = review.first_slip_by(player) {
            for choice in game.moves().take(first.index()) {
                let mover = replayed.turn().ok_or(PlayError::GameOver)?;
                replayed.record.play(mover, choice).transpose()?;
            }
            slip = Some((first, replayed.public_view()));
        }
        Ok(Lesson { seat, start: start.public(), had_the_winning_seat, slip, pattern })
    }

    fn odds(&mut self, view: &twenty_one::View) -> Result<Grounds, AnalysisError> {
        let rules = view.rules();
        let adviser = self.adviser.get_or_solve(rules, || match &self.strategy {
            Some(strategy) => {
                Adviser::against(&BestPlay::analyse(rules, &mut self.budget.meter())?, strategy)
            }
            None => Adviser::within(rules, &self.budget),
        })?;
        Ok(Grounds::TwentyOne(adviser.advice(view)?, *rules))
    }

    fn hit_or_stand(
        &mut self,
        view: &twenty_one::View,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Result<AnyMove, ComputerError> {
        let action = if let Some(strategy) = &self.strategy {
            strategy.choose(view, dice)
        } else if !self.level.solves() {
            Random.choose(view, dice)
        } else if self.level.looks_far(dice) {
            let rules = view.rules();
            self.twenty_one
                .get_or_solve(rules, || BestPlay::solve(rules, meter))?
                .choose(view, dice)
        } else {
            StandAt::for_rules(view.rules()).choose(view, dice)
        };
        Ok(action.ok_or(ComputerError::NotAChance)?.into())
    }

    fn move_at_a_table(
        &self,
        view: &table::View,
        seat: u32,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Result<Move, ComputerError> {
        // Between rounds, only a seat that can name no stake comes here.
        let Some(hand) = view.hand_in_play() else { return Ok(Move::Pass) };
        Ok(if !self.level.solves() {
            let legal: Vec<Move> = view.legal_moves(seat).collect();
            legal[dice.below(legal.len() as u64) as usize]
        } else if self.level.looks_far(dice) {
            Advice::on_meter(view, meter)?.best()
        } else if hand.hand().total() < view.rules().banker_stands_at() {
            Move::Hit
        } else {
            Move::Stand
        })
    }

    fn optimal_move_on(
        &mut self,
        view: &GameView,
        meter: &mut Meter,
    ) -> Result<Option<AnyMove>, ComputerError> {
        Ok(match view {
            GameView::Counting(view) => {
                self.counting.optimal_move(&view.to_game(), meter)?.map(AnyMove::Step)
            }
            GameView::Variant(view) => {
                self.variant.optimal_move(view.game(), meter)?.map(AnyMove::Step)
            }
            GameView::Sum(sum) => self.sum.optimal_move(sum, meter)?.map(AnyMove::Take),
            _ => return Err(ComputerError::NoBestPlay),
        })
    }

    fn review_on(
        &mut self,
        record: &AnyRecord,
        meter: &mut Meter,
    ) -> Result<Review<AnyMove>, ComputerError> {
        Ok(match record {
            AnyRecord::Counting(it) => {
                self.counting.review(it.start(), it.moves().iter().copied(), meter)?
            }
            AnyRecord::Variant(it) => {
                self.variant.review(it.start(), it.moves().iter().copied(), meter)?
            }
            AnyRecord::Sum(it) => self.sum.review(it.start(), it.moves().iter().copied(), meter)?,
            _ => return Err(ComputerError::NoBestPlay),
        })
    }

    /// How to win from the `start`, if a short rule says how.
    fn pattern(
        &mut self,
        start: &GameView,
        meter: &mut Meter,
    ) -> Result<Option<Pattern>, BudgetError> {
        let plain = match start {
            GameView::Counting(view) => view.to_game(),
            GameView::Variant(view) if view.game().rules().is_plain() => {
                CustomGame::new(view.game().rules().base().clone())
            }
            GameView::Variant(view) => return Ok(Pattern::of_a_variant(view.game().rules())),
            GameView::Sum(sum) => return Ok(Pattern::of_heaps(sum)),
            _ => return Ok(None),
        };
        Pattern::of_counts(&plain, &mut self.counting, meter)
    }
}

/// The move for whoever is next, or `None` once the game is over.
///
/// A beginner and a casual player never fail. A higher level fails in a game that lies past the
/// budget, even on a move for which it would not have looked for the win.
fn choose_in_counting<G: Solvable>(
    game: &G,
    level: Level,
    cache: &mut Cache<G>,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<Option<G::Move>, BudgetError> {
    if !level.solves() || game.has_ended() {
        return Ok(game.random_move(dice));
    }
    if level == Level::Casual {
        return decide(game, level, dice, || Ok(cache.optimal_move(game, meter).unwrap_or(None)));
    }
    let value = cache.value(game, meter)?;
    decide(game, level, dice, || cache.optimal_move_given(game, value, meter))
}

/// The stake to name, if one is due: the last one again, or at first a tenth of the most.
fn repeated_stake(view: &SeatView) -> Option<u64> {
    let last = match view.game() {
        GameView::Match(game) => game.stake(),
        GameView::Table(table) => table.seats()[view.seat() as usize].opening_stake(),
        _ => return None,
    };
    let (least, most) = view.choices().stakes()?.into_inner();
    Some(last.unwrap_or(most / 10).clamp(least, most))
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}

/// Why a [`Computer`] gave no answer. At `Beginner` and `Casual` it can always move.
///
/// With the `serde` feature it is written as its [`code`](Self::code) and its figures.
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
    #[error("{}", AnalysisError::TooLarge { limit: *limit })]
    #[non_exhaustive]
    TooLarge {
        /// The most coefficients that an analysis may hold.
        limit: usize,
    },
    /// A hint was asked of a group, or a forced win was looked for in a group or a card game.
    #[error("a forced win is known only for two players who count or take from heaps")]
    NoBestPlay,
    /// The [strategy](Computer::with_strategy) gave a number outside 0 to 1.
    #[error("the strategy gave no chance of hitting: it must be 0 to 1")]
    NotAChance,
    /// The game refused the move or the seat.
    #[error(transparent)]
    Move(#[from] PlayError),
}

impl ComputerError {
    /// A name for the cause, such as `work_budget`, which stays the same in every release. The
    /// [manual](crate::manual::facts) lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotToMove => "not_to_move",
            Self::Budget(BudgetError::Work { .. }) => "work_budget",
            Self::Budget(BudgetError::Memory { .. }) => "memory_budget",
            Self::Budget(BudgetError::Stopped) => "stopped",
            Self::TooLarge { .. } => "too_large",
            Self::NoBestPlay => "no_best_play",
            Self::NotAChance => "not_a_chance",
            Self::Move(refusal) => refusal.code(),
        }
    }
}

impl From<AnalysisError> for ComputerError {
    fn from(error: AnalysisError) -> Self {
        match error {
            AnalysisError::Budget(why) => Self::Budget(why),
            AnalysisError::TooLarge { limit } => Self::TooLarge { limit },
            AnalysisError::IllegalMove { reason, .. } => Self::Move(reason),
            AnalysisError::NotAChance { .. } => Self::NotAChance,
            // The cards of a loaded view may be ones with which no seat would have a choice.
            _ => Self::NotToMove,
        }
    }
}
