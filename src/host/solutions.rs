//! What a computer has solved, kept from one move to the next.

use core::cell::RefCell;

use crate::counting::{
    Rules as CountingRules, Solution, Solver as CountingSolver, Sum, SumSolution, VariantGame,
    VariantSolution,
};
use crate::twenty_one::analysis::Tree;
use crate::twenty_one::{Analysis, BestPlay, Rules as TwentyOneRules, SizeError};
use crate::vocabulary::BudgetError;

/// The latest solution of each kind. Each method solves again only if that one will not do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solutions {
    pub solver: CountingSolver,
    plain: Option<Solution>,
    variant: Option<VariantSolution>,
    sum: Option<SumSolution>,
    cards: Option<BestPlay>,
}

/// In a solver's units of work: counting a coefficient of 21, and how many one unit of a step covers.
const WORK_PER_COEFFICIENT: u64 = 8;
const COEFFICIENTS_PER_UNIT: u64 = 16;

impl Solutions {
    pub fn plain(&mut self, rules: &CountingRules) -> Result<Solution, BudgetError> {
        let kept = self.plain.clone().filter(|it| it.rules() == rules);
        Ok(self.plain.insert(kept.map_or_else(|| self.solver.solve(rules), Ok)?).clone())
    }

    pub fn variant(&mut self, game: &VariantGame) -> Result<VariantSolution, BudgetError> {
        let followed = self.variant.as_ref().map(|it| it.follow(game, &self.solver));
        Ok(self
            .variant
            .insert(followed.unwrap_or_else(|| self.solver.solve_variant(game))?)
            .clone())
    }

    pub fn sum(&mut self, sum: &Sum) -> Result<SumSolution, BudgetError> {
        let followed = self.sum.as_ref().map(|it| it.follow(sum, &self.solver));
        Ok(self.sum.insert(followed.unwrap_or_else(|| self.solver.solve_sum(sum))?).clone())
    }

    /// House rules are solved within the same budget as a counting game.
    pub fn cards<E>(&mut self, rules: &TwentyOneRules) -> Result<BestPlay, E>
    where
        E: From<BudgetError> + From<SizeError>,
    {
        if let Some(kept) = self.cards.as_ref().filter(|it| it.rules() == rules) {
            return Ok(kept.clone());
        }
        let meter = RefCell::new(self.solver.meter());
        let analysis = || {
            let tree = Tree::new(rules)?;
            meter.borrow_mut().spend(tree.coefficients() as u64 * WORK_PER_COEFFICIENT)?;
            meter.borrow_mut().hold((tree.coefficients() * size_of::<f64>()) as u64)?;
            Ok::<_, E>(Analysis::from_tree(tree))
        };
        let before_step = |analysis: &Analysis| {
            meter
                .borrow_mut()
                .spend(1 + analysis.tree.coefficients() as u64 / COEFFICIENTS_PER_UNIT)?;
            meter.borrow_mut().note_positions(analysis.tree.decision_count() as u64);
            Ok(())
        };
        Ok(self.cards.insert(BestPlay::solve(rules, analysis, before_step)?).clone())
    }
}
