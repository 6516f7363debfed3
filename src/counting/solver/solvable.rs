//! What a review, a cache and an opponent need of a game for two, and how the plain game
//! provides it.

use super::Outcomes;
use crate::counting::{Convention, CustomGame, Rules, Steps};
use crate::record::Recordable;
use crate::{BudgetError, Dice, Meter, Player};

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

    /// A move that wins at once, if there is one.
    fn finishing_move(&self) -> Option<Self::Move>;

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
pub(crate) fn is_within_three_moves(left: u64, step: u64) -> bool {
    left <= step.saturating_mul(3)
}

/// The step from so many `left` after which no step fits, where that wins. If any step leaves too
/// few, the largest does.
pub(crate) fn finishing_step(steps: &Steps, convention: Convention, left: u64) -> Option<u64> {
    let largest = steps.up_to(left).next_back()?;
    (convention == Convention::Normal && left - largest < steps.smallest()).then_some(largest)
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

    fn finishing_move(&self) -> Option<u64> {
        let rules = self.rules();
        finishing_step(rules.steps(), rules.convention(), rules.left(self.count()))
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
