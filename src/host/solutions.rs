//! What a computer has solved, kept from one move to the next.

use crate::counting::{
    Rules as CountingRules, Solution, Solver as CountingSolver, Sum, SumSolution, VariantGame,
    VariantSolution,
};
use crate::twenty_one::{BestPlay, Rules as TwentyOneRules, SizeError};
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
        let solved = BestPlay::solve::<E>(rules, &mut self.solver.meter())?;
        Ok(self.cards.insert(solved).clone())
    }
}
