//! What a review, a cache and an opponent need of a sum.

use super::{NimSum, Sum, SumMove};
use crate::counting::Steps;
use crate::counting::solver::{
    GrundyValues, Lookup, Solvable, finishing_step, is_within_three_moves,
};
use crate::{BudgetError, Dice, Meter, Player};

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

    fn finishing_move(&self) -> Option<SumMove> {
        let (heap, left) = self.open_heaps().next().filter(|_| self.open_heaps().len() == 1)?;
        Some(SumMove::new(heap, finishing_step(self.steps(), self.convention(), left)?))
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
