//! What a review, a cache and an opponent need of a game for two, and how each kind provides it.

use alloc::sync::Arc;

use super::{GrundyValues, Method, NimSum, Outcomes};
use crate::counting::games::{CustomGame, Sum, SumMove, VariantGame};
use crate::counting::rules::{Rules, Steps, VariantRules};
use crate::record::Recordable;
use crate::vocabulary::{BudgetError, Dice, Meter, Moves, Player};

/// An answer read from a game's tables. `Ok(None)` means that they do not cover the position,
/// which must be solved anew.
pub(crate) type Lookup<T> = Result<Option<T>, BudgetError>;

/// A position of a counting game for two. The tables that a method is given must have been made
/// under the game's [`rules`](Self::rules).
pub(crate) trait Solvable: Recordable {
    /// All that the tables depend on, apart from how many positions they cover.
    type Rules: Clone + PartialEq;
    /// What solving works out. It is cheap to clone, and serves other positions too.
    type Tables: Clone;
    /// What the tables say of one position: at the least, who wins it.
    type Value: Copy;

    fn rules(&self) -> &Self::Rules;

    /// Who moves next, or would if a move were left.
    fn mover(&self) -> Player;

    /// The last number said. A game on heaps says none.
    fn count(&self) -> u64 {
        0
    }

    /// A legal move, or `None` once the game is over.
    fn random_move(&self, dice: &mut Dice) -> Option<Self::Move>;

    /// Whether the end is so near that a casual player sees how to win.
    fn is_near_the_end(&self) -> bool;

    /// Makes tables that cover this position.
    fn solve(&self, meter: &mut Meter) -> Result<Self::Tables, BudgetError>;

    fn value(&self, tables: &Self::Tables, meter: &mut Meter) -> Lookup<Self::Value>;

    /// The value, for a game in which knowing the move just played and the value before it saves
    /// work.
    fn value_after(
        &self,
        _before: Self::Value,
        _played: Self::Move,
        tables: &Self::Tables,
        meter: &mut Meter,
    ) -> Lookup<Self::Value> {
        self.value(tables, meter)
    }

    fn mover_wins(&self, value: Self::Value) -> bool;

    /// The first move that keeps the win, in a game that the mover wins and that is not over.
    fn first_winning_move(
        &self,
        value: Self::Value,
        tables: &Self::Tables,
        meter: &mut Meter,
    ) -> Lookup<Self::Move>;
}

/// Whether three moves of size `step` could take all that is `left`.
fn is_within_three_moves(left: u64, step: u64) -> bool {
    left <= step.saturating_mul(3)
}

// A type's own method is chosen before a trait's, so `self.rules()` below does not call itself.
impl Solvable for CustomGame {
    type Rules = Rules;
    type Tables = Outcomes;
    /// Whether the mover wins.
    type Value = bool;

    fn rules(&self) -> &Rules {
        self.rules()
    }

    fn mover(&self) -> Player {
        self.position.mover
    }

    fn count(&self) -> u64 {
        self.position.count
    }

    fn random_move(&self, dice: &mut Dice) -> Option<u64> {
        self.legal_moves().pick(dice)
    }

    fn is_near_the_end(&self) -> bool {
        let rules = self.rules();
        is_within_three_moves(rules.left(self.count()), rules.steps().largest())
    }

    fn solve(&self, meter: &mut Meter) -> Result<Outcomes, BudgetError> {
        let rules = self.rules();
        Outcomes::solve(rules.steps(), rules.convention(), rules.target(), meter)
    }

    fn value(&self, outcomes: &Outcomes, _: &mut Meter) -> Lookup<bool> {
        Ok(Some(!outcomes.is_lost(self.rules().left(self.count()))))
    }

    fn mover_wins(&self, mover_wins: bool) -> bool {
        mover_wins
    }

    fn first_winning_move(&self, _: bool, outcomes: &Outcomes, meter: &mut Meter) -> Lookup<u64> {
        let first = outcomes.first_winning_move(self.rules().left(self.count()));
        if let (Outcomes::Tabulated(_), Some(step)) = (outcomes, first) {
            // Each smaller step was tried on the way.
            meter.spend(self.rules().steps().up_to(step).remaining())?;
        }
        Ok(first)
    }
}

impl Solvable for VariantGame {
    type Rules = VariantRules;
    /// A game that was over when it was solved has no method.
    type Tables = Option<Arc<Method>>;
    /// Whether the mover wins.
    type Value = bool;

    fn rules(&self) -> &VariantRules {
        self.rules()
    }

    fn mover(&self) -> Player {
        self.position.mover
    }

    fn count(&self) -> u64 {
        self.position.count
    }

    fn random_move(&self, dice: &mut Dice) -> Option<u64> {
        self.legal_moves().pick(dice)
    }

    fn is_near_the_end(&self) -> bool {
        let steps = self.rules().steps(self.mover());
        // With growth the first move may be any size, which says nothing of how near the end is.
        let last = self.last_move().unwrap_or(steps.smallest());
        let most = self.rules().limits(self.mover(), Some(last)).most;
        is_within_three_moves(self.left(), steps.largest().min(most))
    }

    fn solve(&self, meter: &mut Meter) -> Result<Self::Tables, BudgetError> {
        if self.is_over() {
            return Ok(None);
        }
        Ok(Some(Arc::new(Method::solve(self, meter)?)))
    }

    fn value(&self, method: &Self::Tables, meter: &mut Meter) -> Lookup<bool> {
        match (self.winner(), method) {
            (Some(winner), _) => Ok(Some(winner == self.mover())),
            (None, Some(method)) => method.mover_wins(self, meter),
            (None, None) => Ok(None),
        }
    }

    fn mover_wins(&self, mover_wins: bool) -> bool {
        mover_wins
    }

    fn first_winning_move(&self, _: bool, method: &Self::Tables, meter: &mut Meter) -> Lookup<u64> {
        if let Some(Method::Table(table)) = method.as_deref() {
            if let Some(step) = table.smallest_winning_step(self) {
                return Ok(Some(step));
            }
        }
        meter.with_scratch_memory(|meter| {
            Ok(winning_steps(self, method.as_deref(), meter)?.and_then(Moves::min))
        })
    }
}

/// Every step that keeps a forced win in a variant.
pub(crate) fn winning_steps(
    game: &VariantGame,
    method: Option<&Method>,
    meter: &mut Meter,
) -> Lookup<Moves> {
    match method {
        _ if game.is_over() => Ok(Some(Moves::NONE)),
        Some(method) => method.winning_moves(game, meter),
        None => Ok(None),
    }
}

/// The work of reading one heap's Grundy value.
const WORK_PER_HEAP: u64 = 4;

impl Solvable for Sum {
    /// The same Grundy values serve both conventions.
    type Rules = Steps;
    type Tables = GrundyValues;
    type Value = NimSum;

    fn rules(&self) -> &Steps {
        self.steps()
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn random_move(&self, dice: &mut Dice) -> Option<SumMove> {
        let place = dice.below(self.open_heaps().len() as u64);
        let (heap, left) = self.open_heaps().nth(place as usize)?;
        Some(SumMove::new(heap, self.steps().up_to(left).pick(dice)?))
    }

    fn is_near_the_end(&self) -> bool {
        // In Nim any heap is within one step, so it is the number of heaps that makes it hard.
        if self.open_heaps().len() > 2 {
            return false;
        }
        let left = self.open_heaps().map(|(_, left)| left).fold(0, u64::saturating_add);
        is_within_three_moves(left, self.steps().largest())
    }

    fn solve(&self, meter: &mut Meter) -> Result<GrundyValues, BudgetError> {
        meter.spend(self.heaps().len() as u64)?;
        let largest = self.heaps().iter().copied().fold(0, u64::max);
        GrundyValues::solve(self.steps(), largest, meter)
    }

    fn value(&self, values: &GrundyValues, meter: &mut Meter) -> Lookup<NimSum> {
        // A heap that fits no step has the value 0, and so can be left out.
        let mut nim_sum = NimSum::EMPTY;
        for (_, left) in self.open_heaps() {
            meter.spend(WORK_PER_HEAP)?;
            let Some(value) = values.get(left) else { return Ok(None) };
            nim_sum = nim_sum.with(value);
        }
        Ok(Some(nim_sum))
    }

    fn value_after(
        &self,
        before: NimSum,
        played: SumMove,
        values: &GrundyValues,
        _: &mut Meter,
    ) -> Lookup<NimSum> {
        Ok(Some(before.after(played, self, values)))
    }

    fn mover_wins(&self, nim_sum: NimSum) -> bool {
        nim_sum.mover_wins(self.convention())
    }

    fn first_winning_move(
        &self,
        nim_sum: NimSum,
        values: &GrundyValues,
        meter: &mut Meter,
    ) -> Lookup<SumMove> {
        for (heap, left) in self.open_heaps() {
            meter.spend(WORK_PER_HEAP + values.work_for_moves(left))?;
            if let Some(step) = nim_sum.winning_steps(left, values, self.convention()).next() {
                return Ok(Some(SumMove::new(heap, step)));
            }
        }
        // A sum that is won has a winning move, so this is never reached.
        Ok(None)
    }
}
