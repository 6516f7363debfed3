//! Chooses the cheapest exact way to solve a variant, carries it out, and answers questions from
//! what that has worked out. The choice does no work that the budget need pay for.

use super::{
    Goal, Grid, GrundyRows, Layout, LegalMoves, Listing, Memo, Terms, WORK_PER_STEP, WinningSteps,
};
use crate::counting::solver::{ClosedForm, GrundyValues, Outcomes};
use crate::counting::variant::{Finish, VariantGame, VariantRules};
use crate::counting::{Shape, Span};
use crate::{BudgetError, Meter, Moves, Player};

/// A grid that takes less work than this is made without trying a search first.
const SMALL_GRID: u64 = 1_000_000;
/// A search may try for this fraction of a larger grid's work before the grid is made.
const SEARCH_SHARE: u64 = 8;
/// What it costs to ask who wins one position.
const WORK_PER_QUESTION: u64 = 64;

/// How a variant was solved, with whatever that has worked out. It can answer for the root, and
/// usually for the positions after it.
pub(crate) enum Method {
    Plain(Outcomes),
    RangeFinish(ClosedForm),
    Growth(Terms),
    /// Every game has this many moves.
    FixedLength(u64),
    Table(WinningSteps),
    Grid(Grid),
    Search(Memo),
}

impl Method {
    /// Solves a game that is not over.
    pub fn solve(game: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        let base = game.rules().base();
        let convention = base.convention();
        Ok(match Plan::choose(game, meter) {
            Plan::Plain => {
                Self::Plain(Outcomes::solve(base.steps(), convention, base.target(), meter)?)
            }
            Plan::RangeFinish(span) => Self::RangeFinish(ClosedForm::new(span)),
            Plan::Growth(growth) => Self::Growth(Terms::new(growth, game.left(), meter)?),
            Plan::FixedLength(moves) => Self::FixedLength(moves),
            Plan::Table => Self::Table(WinningSteps::solve(game, meter)?),
            Plan::GridOrSearch => match try_a_search(game, Goal::Outcome(convention), meter)? {
                Attempt::Searched(memo) => Self::Search(memo),
                Attempt::NeedsGrid(layout) => Self::Grid(Grid::solve(layout, meter)?),
            },
        })
    }

    /// The Grundy value of an impartial game in normal play that is not over.
    pub fn grundy_value(game: &VariantGame, meter: &mut Meter) -> Result<u64, BudgetError> {
        grundy_value_by(Plan::choose(game, meter), game, meter)
    }

    /// Whether the mover wins a game by the same rules that is not over, in about constant time.
    /// `None` means that the position must be solved anew.
    pub fn mover_wins(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<bool>, BudgetError> {
        meter.spend(WORK_PER_QUESTION)?;
        let known = match self {
            Self::Plain(outcomes) => Some(!outcomes.is_lost(game.left())),
            // These list their winning moves in about constant time.
            Self::RangeFinish(_) | Self::Growth(_) => None,
            Self::FixedLength(moves) => Some(wins_by_parity(game, *moves)),
            Self::Table(table) => table.mover_wins(game),
            Self::Grid(grid) => grid.mover_wins(game, meter)?,
            Self::Search(memo) => memo.mover_wins(game, meter)?,
        };
        if known.is_some() {
            return Ok(known);
        }
        // A grid or a search may know where each move leads, but not the position itself.
        let winning = self.winning_moves(game, meter)?;
        Ok(winning.map(|winning| winning.remaining() > 0))
    }

    /// The winning moves in a game by the same rules that is not over. `None` means that the
    /// position must be solved anew.
    pub fn winning_moves(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, BudgetError> {
        let rules = game.rules();
        let convention = rules.base().convention();
        // Listing the legal moves passes over every step that has been played.
        meter.spend(game.played.len() as u64)?;
        let LegalMoves { fitting, overshooting } = LegalMoves::of(game);
        let winning = match self {
            Self::Plain(outcomes) => {
                if matches!(outcomes, Outcomes::Tabulated(_)) {
                    meter.spend(fitting.remaining() * WORK_PER_STEP)?;
                }
                Some(outcomes.winning_moves(game.left()))
            }
            Self::RangeFinish(form) => {
                Some(form.finishing_moves(game.left(), rules.finish(), convention))
            }
            Self::Growth(terms) => terms.winning_moves(game),
            Self::FixedLength(moves) if wins_by_parity(game, *moves) => Some(fitting),
            Self::FixedLength(_) => Some(Moves::NONE),
            Self::Table(table) => table.winning_moves(game, fitting, meter)?,
            Self::Grid(grid) => grid.winning_moves(game, fitting, meter)?,
            Self::Search(memo) => memo.winning_moves(game, fitting, meter)?,
        };
        let Some(winning) = winning else { return Ok(None) };

        // The methods look only at the moves that fit. Any other ends the game, which wins in
        // normal play.
        if overshooting.remaining() == 0 || convention.stuck_player_wins() {
            return Ok(Some(winning));
        }
        Listing::join(&winning, &overshooting, meter).map(Some)
    }
}

fn grundy_value_by(plan: Plan, game: &VariantGame, meter: &mut Meter) -> Result<u64, BudgetError> {
    let left = game.left();
    match plan {
        Plan::Plain => Ok(GrundyValues::solve(game.rules().base().steps(), left, meter)?.at(left)),
        Plan::RangeFinish(span) => Ok(ClosedForm::new(span).finishing_grundy(left)),
        Plan::Growth(growth) => {
            // Growth has a closed form only for who wins, and so only for the value 0.
            let winning = meter.with_scratch_memory(|meter| {
                Terms::new(growth, left, meter).map(|terms| terms.winning_moves(game))
            })?;
            if winning.is_some_and(|winning| winning.remaining() == 0) {
                return Ok(0);
            }
            grundy_value_by(Plan::table_or_search(game, meter), game, meter)
        }
        Plan::FixedLength(moves) => Ok(u64::from(wins_by_parity(game, moves))),
        Plan::Table => GrundyRows::value_of(game, meter),
        Plan::GridOrSearch => match try_a_search(game, Goal::Grundy, meter)? {
            Attempt::Searched(memo) => Ok(memo.root_value),
            Attempt::NeedsGrid(layout) => Grid::grundy_value(layout, meter),
        },
    }
}

/// Whether the mover wins a game that has `moves` moves in all, however it is played.
fn wins_by_parity(game: &VariantGame, moves: u64) -> bool {
    let last_mover = if moves % 2 == 1 { Player::First } else { Player::Second };
    game.rules().base().convention().winner(last_mover.other()) == game.position.mover
}

/// What came of [`try_a_search`].
enum Attempt {
    Searched(Memo),
    NeedsGrid(Layout),
}

/// Searches the game, for as long as that may be cheaper than a grid.
fn try_a_search(game: &VariantGame, goal: Goal, meter: &mut Meter) -> Result<Attempt, BudgetError> {
    let Some(layout) = affordable_layout(game, meter) else {
        let memo = Memo::search(game, goal, u64::MAX, meter)?;
        return memo.map(Attempt::Searched).ok_or_else(|| meter.out_of_work());
    };
    let grid_work = layout.work();
    if grid_work <= SMALL_GRID {
        return Ok(Attempt::NeedsGrid(layout));
    }

    // A small target leaves most of a grid out of reach, and a search then ends far sooner. It
    // must leave enough of the budget for the grid, in case it does not.
    let spare_work = meter.work_left() - grid_work;
    let allowance = (grid_work / SEARCH_SHARE).min(spare_work / 2);
    match Memo::search(game, goal, allowance, meter) {
        Ok(Some(memo)) => Ok(Attempt::Searched(memo)),
        Err(BudgetError::Stopped) => Err(BudgetError::Stopped),
        Ok(None) | Err(BudgetError::Work { .. } | BudgetError::Memory { .. }) => {
            meter.free_all();
            Ok(Attempt::NeedsGrid(layout))
        }
    }
}

/// The layout of a grid for the game, if it has one that the budget can pay for.
fn affordable_layout(game: &VariantGame, meter: &Meter) -> Option<Layout> {
    if !game.rules().uses_bind() {
        return None;
    }
    let layout = Layout::new(game)?;
    let fits = layout.work() <= meter.work_left() && meter.foresee(0, layout.bytes()).is_ok();
    fits.then_some(layout)
}

/// A game of no more moves than this is searched if its numbers are too large for a table.
const SHORT_GAME: u64 = 1000;

/// The cheapest way that is exact for a game.
pub(super) enum Plan {
    /// No variant can matter.
    Plain,
    /// The steps are this range, and only the finish differs from the plain game.
    RangeFinish(Span),
    /// The only variant is this growth, and any number may be taken.
    Growth(u64),
    /// Every game has this many moves.
    FixedLength(u64),
    /// A position is no more than the count, the mover and the last move.
    Table,
    /// Uses are limited, or the game is a few moves on numbers too large for a table.
    GridOrSearch,
}

impl Plan {
    pub fn choose(game: &VariantGame, meter: &Meter) -> Self {
        let rules = game.rules();
        if rules.uses_bind() {
            return match rules.fixed_length() {
                Some(moves) => Self::FixedLength(moves),
                None => Self::GridOrSearch,
            };
        }
        if only_the_count_matters(rules) {
            match (&rules.base().steps().0, rules.finish()) {
                (Shape::Span(_), Finish::Exact) => return Self::Plain,
                (Shape::Span(span), Finish::Overshoot | Finish::Short) => {
                    return Self::RangeFinish(*span);
                }
                (Shape::List(_), Finish::Exact) if suits_the_plain_solver(game, meter) => {
                    return Self::Plain;
                }
                (Shape::List(_), _) => {}
            }
        }
        match Terms::growth_of(game) {
            Some(growth) => Self::Growth(growth),
            None => Self::table_or_search(game, meter),
        }
    }

    /// For a game without limited uses that no closed form settles.
    pub fn table_or_search(game: &VariantGame, meter: &Meter) -> Self {
        if is_short(game) && WinningSteps::foresee(game, meter).is_err() {
            Self::GridOrSearch
        } else {
            Self::Table
        }
    }
}

/// Whether the count alone settles which moves are legal.
fn only_the_count_matters(rules: &VariantRules) -> bool {
    !rules.last_move_binds() && !rules.uses_bind() && rules.is_impartial()
}

/// The plain solver needs a table at least as long as the largest step that fits. If the budget
/// cannot pay for that, a short game is better searched.
fn suits_the_plain_solver(game: &VariantGame, meter: &Meter) -> bool {
    let base = game.rules().base();
    let fitting = base.steps().up_to(base.target());
    let Some(largest) = fitting.clone().next_back() else { return true };
    // The steps that fit may be a range, which needs no table.
    let is_a_range = largest - base.steps().smallest() + 1 == fitting.remaining();
    is_a_range || meter.foresee(largest, 0).is_ok() || !is_short(game)
}

fn is_short(game: &VariantGame) -> bool {
    game.left() / game.rules().smallest_step() <= SHORT_GAME
}
