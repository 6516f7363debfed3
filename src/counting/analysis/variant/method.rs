use alloc::vec::Vec;

use super::{
    Goal, Grid, GrundyRows, Layout, Memo, Terms, WinningSteps, can_overshoot, least_missing,
    values_after,
};
use crate::counting::analysis::{ClosedForm, GrundyValues, Outcomes};
use crate::counting::games::VariantGame;
use crate::counting::rules::{Finish, Moves, Shape, Span, VariantRules};
use crate::vocabulary::{BudgetError, Meter, Player};

/// A grid that takes less work than this is made without trying a search first.
const SMALL_GRID: u64 = 1_000_000;
/// A game of no more moves than this is searched if its numbers are too large for a table.
const SHORT_GAME: u64 = 1000;

/// How one variant is solved, with whatever that has worked out.
pub(crate) enum Method {
    Plain(Outcomes),
    RangeFinish(Span),
    Growth(Terms),
    /// Every game has this many moves.
    FixedLength(u64),
    WinningSteps(WinningSteps),
    Grid(Grid),
    Search(Memo),
}

impl Method {
    /// For a game that is not over.
    pub fn solve(game: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        let rules = game.rules();
        let convention = rules.base.convention();
        if let Some(method) = Self::closed_form(game, meter)? {
            Ok(method)
        } else if suits_the_plain_solver(game, meter) {
            let target = rules.base.target();
            let steps = rules.base.steps().within(target);
            Ok(Self::Plain(Outcomes::solve(&steps, convention, target, meter)?))
        } else if suits_rows(game, meter) {
            Ok(Self::WinningSteps(WinningSteps::solve(game, meter)?))
        } else {
            let mut method = Self::search_or_grid(game, Goal::Outcome(convention), meter)?;
            if let Self::Grid(grid) = &mut method {
                grid.pass(convention, None, meter)?;
            }
            Ok(method)
        }
    }

    /// For an impartial game in normal play that is not over.
    pub fn grundy_value(game: &VariantGame, meter: &mut Meter) -> Result<u64, BudgetError> {
        let left = game.left();
        match Self::closed_form(game, meter)? {
            Some(Self::RangeFinish(span)) => {
                return Ok(ClosedForm::new(span).finishing_grundy(left));
            }
            Some(Self::FixedLength(moves)) => return Ok(moves_last(game, moves).into()),
            // Growth has a closed form only for the value 0.
            Some(growth) if growth.list(game).is_some_and(|it| it.remaining() == 0) => {
                return Ok(0);
            }
            _ => meter.free_all(),
        }
        let after = if suits_the_plain_solver(game, meter) {
            let steps = game.rules().base.steps().within(left);
            return Ok(GrundyValues::solve(&steps, left, meter)?.at(left));
        } else if suits_rows(game, meter) {
            let rows = GrundyRows::solve(game, meter)?;
            values_after(game, 0, |it| rows.value(it))
        } else {
            match Self::search_or_grid(game, Goal::Grundy, meter)? {
                Self::Grid(grid) => return grid.grundy_value(meter),
                search => search.values_after(game, Goal::Grundy),
            }
        };
        let values = after.into_iter().flatten().map(|(_, value)| value);
        Ok(least_missing(values.chain(can_overshoot(game).then_some(0)).collect()))
    }

    fn closed_form(game: &VariantGame, meter: &mut Meter) -> Result<Option<Self>, BudgetError> {
        let rules = game.rules();
        Ok(match (&rules.base.steps().0, Terms::growth_of(game)) {
            _ if rules.uses_bind() => rules.fixed_length().map(Self::FixedLength),
            (Shape::Span(span), _) if only_the_count_matters(rules) => {
                (rules.finish != Finish::Exact).then_some(Self::RangeFinish(*span))
            }
            (_, Some(growth)) => Some(Self::Growth(Terms::new(growth, game.left(), meter)?)),
            _ => None,
        })
    }

    /// A search that is done, or a grid that is ready for its passes.
    fn search_or_grid(
        game: &VariantGame,
        goal: Goal,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let fits = |layout: &Layout| {
            let (work, memory) = Grid::cost(layout);
            meter.foresee(work, memory).is_ok()
        };
        let Some(layout) = Layout::new(game).filter(|_| game.rules().uses_bind()).filter(fits)
        else {
            let memo = Memo::search(game, goal, u64::MAX, meter)?;
            return memo.map(Self::Search).ok_or(BudgetError::Work { budget: meter.work_budget });
        };
        // A small target leaves most of a grid out of reach, and a search then ends far sooner.
        let (work, _) = Grid::cost(&layout);
        if work > SMALL_GRID {
            match Memo::search(game, goal, (work / 8).min((meter.work_left() - work) / 2), meter) {
                Ok(Some(memo)) => return Ok(Self::Search(memo)),
                Err(BudgetError::Stopped) => return Err(BudgetError::Stopped),
                _ => meter.free_all(),
            }
        }
        Ok(Self::Grid(Grid::new(layout, meter)?))
    }

    fn values_after(&self, game: &VariantGame, goal: Goal) -> Option<Vec<(u64, u64)>> {
        let end = goal.at_the_end();
        match self {
            Self::WinningSteps(table) if game.left() <= table.rows.last => {
                values_after(game, end, |it| {
                    Some(table.mover_wins(it.left(), it.position.mover, it.last).into())
                })
            }
            Self::Grid(grid) if grid.layout.covers(game) => {
                values_after(game, end, |it| grid.value(it))
            }
            Self::Search(memo) if memo.can_answer(game) => {
                values_after(game, end, |it| memo.value(it))
            }
            _ => None,
        }
    }

    /// Whether the mover wins a game by the same rules that is not over. `None` means that the
    /// position must be solved anew.
    #[allow(dead_code)]
    pub fn mover_wins(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<bool>, BudgetError> {
        Ok(self.winning_moves(game, meter)?.map(|winning| winning.remaining() > 0))
    }

    /// The winning steps in a game by the same rules that is not over. `None` means that the
    /// position must be solved anew.
    pub fn winning_moves(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, BudgetError> {
        meter.spend(0)?;
        Ok(self.list(game))
    }

    fn list(&self, game: &VariantGame) -> Option<Moves> {
        let (rules, left) = (game.rules(), game.left());
        let convention = rules.base.convention();
        let [_, passing] = game.legal_moves().split_after(left);
        let winning = match self {
            Self::Plain(outcomes) => outcomes.winning_moves(left),
            Self::RangeFinish(span) => {
                ClosedForm::new(*span).finishing_moves(left, rules.finish, convention)
            }
            Self::Growth(terms) => terms.winning_moves(game)?,
            &Self::FixedLength(moves) => {
                let is_lost = moves_last(game, moves) == convention.stuck_player_wins();
                return Some(if is_lost { Moves::NONE } else { game.legal_moves() });
            }
            _ => {
                let after = self.values_after(game, Goal::Outcome(convention))?;
                Moves::from_list(after.into_iter().filter(|it| it.1 == 0).map(|it| it.0))
            }
        };
        if convention.stuck_player_wins() || passing.remaining() == 0 {
            return Some(winning);
        }
        Some(Moves::from_runs(winning.runs().chain(passing.runs())))
    }
}

fn only_the_count_matters(rules: &VariantRules) -> bool {
    rules.is_impartial() && !rules.uses_bind() && !rules.last_move_binds()
}

fn is_short(game: &VariantGame) -> bool {
    game.left() / game.rules().smallest_step() <= SHORT_GAME
}

fn suits_rows(game: &VariantGame, meter: &Meter) -> bool {
    !game.rules().uses_bind() && (!is_short(game) || WinningSteps::foresee(game, meter).is_ok())
}

/// Whether no variant matters, unless this is a short game on numbers too large for a table.
fn suits_the_plain_solver(game: &VariantGame, meter: &Meter) -> bool {
    let rules = game.rules();
    let steps = rules.base.steps().within(rules.base.target());
    let has_no_table =
        matches!(steps.0, Shape::List(_)) && meter.foresee(steps.largest(), 0).is_err();
    only_the_count_matters(rules)
        && rules.finish == Finish::Exact
        && !(has_no_table && is_short(game))
}

/// Whether the mover makes the last of a game's `moves`.
fn moves_last(game: &VariantGame, moves: u64) -> bool {
    (moves % 2 == 1) == (game.position.mover == Player::First)
}
