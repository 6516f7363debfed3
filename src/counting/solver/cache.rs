use alloc::vec::Vec;
use core::fmt;

use super::{Lookup, Review, Slip, Solvable};
use crate::{AnalysisError, BudgetError, Meter};

/// The work of playing one move of a review, and of reading who wins after it.
const WORK_PER_MOVE: u64 = 20;

/// The latest solution of one kind of game. It answers for any position, and solves again only if
/// the position has other rules or lies outside the tables. A clone shares the tables.
#[derive(Clone)]
pub(crate) struct Cache<G: Solvable> {
    latest: Option<Solved<G>>,
}

#[derive(Clone)]
struct Solved<G: Solvable> {
    rules: G::Rules,
    tables: G::Tables,
}

impl<G: Solvable> Cache<G> {
    /// A cache that starts with tables made under the rules of `game`.
    pub fn holding(game: &G, tables: G::Tables) -> Self {
        Self { latest: Some(Solved { rules: game.rules().clone(), tables }) }
    }

    /// Whether it holds tables, and they are for other rules than those of `game`.
    pub fn has_other_rules(&self, game: &G) -> bool {
        self.latest.as_ref().is_some_and(|solved| solved.rules != *game.rules())
    }

    /// Reads the answer to a question about `game` from the tables, which are first made anew if
    /// they do not hold it.
    pub fn answer<T>(
        &mut self,
        game: &G,
        meter: &mut Meter,
        question: impl Fn(&G::Tables, &mut Meter) -> Lookup<T>,
    ) -> Result<T, BudgetError> {
        if self.has_other_rules(game) {
            self.latest = None;
        }
        self.answer_by_the_same_rules(game, meter, question)
    }

    /// Like [`answer`](Self::answer), but any tables must already be for the rules of `game`. Rules
    /// may list 65,535 steps, so a review does not compare them again at every move.
    fn answer_by_the_same_rules<T>(
        &mut self,
        game: &G,
        meter: &mut Meter,
        question: impl Fn(&G::Tables, &mut Meter) -> Lookup<T>,
    ) -> Result<T, BudgetError> {
        if let Some(solved) = &self.latest {
            if let Some(answer) = question(&solved.tables, meter)? {
                return Ok(answer);
            }
        }
        // The old tables go first, so that the new ones have the whole memory budget.
        self.latest = None;
        meter.free_all();
        let tables = game.solve(meter)?;
        let solved = self.latest.insert(Solved { rules: game.rules().clone(), tables });
        // Tables cover the position that they were made for, so this error is never met.
        question(&solved.tables, meter)?.ok_or_else(|| meter.out_of_work())
    }

    pub fn value(&mut self, game: &G, meter: &mut Meter) -> Result<G::Value, BudgetError> {
        self.answer(game, meter, |tables, meter| game.value(tables, meter))
    }

    /// The first move that keeps a forced win, or `None` in a lost or finished game.
    pub fn optimal_move(
        &mut self,
        game: &G,
        meter: &mut Meter,
    ) -> Result<Option<G::Move>, BudgetError> {
        let value = self.value(game, meter)?;
        self.optimal_move_given(game, value, meter)
    }

    /// The same, if the tables already hold it. A cache that is shared can then answer as it is.
    pub fn known_move(&self, game: &G, meter: &mut Meter) -> Lookup<Option<G::Move>> {
        let Some(Solved { tables, .. }) = &self.latest else { return Ok(None) };
        if self.has_other_rules(game) {
            return Ok(None);
        }
        match game.value(tables, meter)? {
            None => Ok(None),
            Some(value) if game.has_ended() || !game.mover_wins(value) => Ok(Some(None)),
            Some(value) => Ok(game.first_winning_move(value, tables, meter)?.map(Some)),
        }
    }

    /// The optimal move, for a caller who has just asked for the game's [`value`](Self::value).
    pub fn optimal_move_given(
        &mut self,
        game: &G,
        value: G::Value,
        meter: &mut Meter,
    ) -> Result<Option<G::Move>, BudgetError> {
        if game.has_ended() || !game.mover_wins(value) {
            return Ok(None);
        }
        let first = |tables: &_, meter: &mut _| game.first_winning_move(value, tables, meter);
        Ok(Some(self.answer_by_the_same_rules(game, meter, first)?))
    }

    /// Goes over the moves played from `start`, and finds those that lead from a won position to a
    /// lost one.
    pub fn review<M: From<G::Move>>(
        &mut self,
        start: &G,
        moves: impl IntoIterator<Item = G::Move>,
        meter: &mut Meter,
    ) -> Result<Review<M>, AnalysisError> {
        let mut slips = Vec::new();
        // One game stays a move behind the other, since a copy at every move could cost far more.
        let mut before = start.clone();
        let mut after = start.clone();
        let mut value = self.value(start, meter)?;
        for (index, played) in moves.into_iter().enumerate() {
            meter.spend(WORK_PER_MOVE)?;
            let illegal = |reason| AnalysisError::IllegalMove { index, reason };
            after.replay(played).map_err(illegal)?;
            let value_after = self.answer_by_the_same_rules(&after, meter, |tables, meter| {
                after.value_after(value, played, tables, meter)
            })?;
            if after.mover_wins(value_after) {
                if let Some(better) = self.optimal_move_given(&before, value, meter)? {
                    slips.push(Slip {
                        player: before.mover(),
                        index,
                        count: before.count(),
                        played: played.into(),
                        better: better.into(),
                    });
                }
            }
            before.replay(played).map_err(illegal)?;
            value = value_after;
        }
        Ok(Review { slips })
    }
}

impl<G: Solvable> Default for Cache<G> {
    fn default() -> Self {
        Self { latest: None }
    }
}

impl<G: Solvable> fmt::Debug for Cache<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
