//! What a budget can solve. `counting::Solver` is the same type, so its methods stand here.

use super::{Cache, GrundyValues, Outcomes, Period, Solution};
use crate::counting::{
    Convention, Method, Rules, Steps, Sum, SumSolution, VariantGame, VariantSolution,
};
use crate::{Budget, BudgetError};

/// # Solving counting games
///
/// A range of steps has a closed form, and costs nothing. Any other set is tabulated until the
/// table reaches the target or provably repeats, after which any target takes constant time. Some
/// sets repeat only after an enormous time, which is what the budget is for. Memory grows with the
/// positions visited, never with the size of the numbers.
///
/// Where players choose the rules, set a smaller budget, or keep each [`Solution`] in a map by its
/// [`Rules`].
///
/// ```
/// use tally_games::Player;
/// use tally_games::counting::{Rules, Solver};
///
/// let rules = Rules::builder().target(10_u64.pow(18)).steps("1,3,4".parse()?).build()?;
/// let solution = Solver::new().solve(&rules)?;
/// assert_eq!(solution.winner_from_start(), Player::First);
/// assert_eq!(solution.optimal_move(0), Some(1));
///
/// assert!(Solver::new().work_budget(10).solve(&rules).is_err());
/// # Ok::<(), tally_games::Error>(())
/// ```
impl Budget {
    /// Finds who wins from every count of a game.
    ///
    /// # Errors
    ///
    /// Both the target and the period lie past the budget.
    pub fn solve(&self, rules: &Rules) -> Result<Solution, BudgetError> {
        let meter = &mut self.meter();
        let outcomes = Outcomes::solve(rules.steps(), rules.convention(), rules.target(), meter)?;
        Ok(Solution { rules: rules.clone(), outcomes })
    }

    /// Finds who wins a variant as it stands, and how.
    ///
    /// Without limited uses it tabulates as [`solve`](Self::solve) does, so any target is answered
    /// once a period is proven. Growth on steps from 1 to about the target has a closed form.
    /// Limited uses are searched.
    ///
    /// # Errors
    ///
    /// The answer lies past the budget. The game can still be played.
    ///
    /// ```
    /// use tally_games::counting::{Rules, Solver, Steps, VariantGame, VariantRules};
    ///
    /// let target = 10_u64.pow(18);
    /// let base = Rules::builder().target(target).steps(Steps::range(1..=target - 1)?).build()?;
    /// let fibonacci_nim = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
    /// assert!(Solver::new().solve_variant(&fibonacci_nim)?.optimal_move().is_some());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn solve_variant(&self, game: &VariantGame) -> Result<VariantSolution, BudgetError> {
        VariantSolution::new(game, Cache::default(), &mut self.meter())
    }

    /// Finds who wins a sum as it stands, and how, under either convention.
    ///
    /// # Errors
    ///
    /// Both the largest heap and the period lie past the budget, or the heaps are too many for it.
    pub fn solve_sum(&self, sum: &Sum) -> Result<SumSolution, BudgetError> {
        SumSolution::new(sum, Cache::default(), &mut self.meter())
    }

    /// Finds the Grundy values for 0 to `max_left` numbers left.
    ///
    /// # Errors
    ///
    /// Both `max_left` and the period lie past the budget.
    pub fn grundy_values(&self, steps: &Steps, max_left: u64) -> Result<GrundyValues, BudgetError> {
        GrundyValues::solve(steps, max_left, &mut self.meter())
    }

    /// Finds the Grundy value of a variant as it stands. There is none in misère play, or when the
    /// players' steps differ. It can take far more work than finding who wins.
    ///
    /// # Errors
    ///
    /// The answer lies past the budget.
    pub fn variant_grundy_value(&self, game: &VariantGame) -> Result<Option<u64>, BudgetError> {
        let rules = game.rules();
        if !rules.is_impartial() || rules.base().convention() != Convention::Normal {
            return Ok(None);
        }
        if game.turn().is_none() {
            return Ok(Some(0));
        }
        Ok(Some(Method::grundy_value(game, &mut self.meter())?))
    }

    /// Proves the period of wins and losses.
    ///
    /// # Errors
    ///
    /// The period lies past the budget.
    pub fn outcome_period(
        &self,
        steps: &Steps,
        convention: Convention,
    ) -> Result<Period, BudgetError> {
        let outcomes = Outcomes::solve(steps, convention, u64::MAX, &mut self.meter())?;
        self.proven(outcomes.period())
    }

    /// Proves the period of the Grundy values, which may be longer than that of the outcomes.
    ///
    /// # Errors
    ///
    /// The period lies past the budget.
    pub fn grundy_period(&self, steps: &Steps) -> Result<Period, BudgetError> {
        self.proven(self.grundy_values(steps, u64::MAX)?.period())
    }

    /// No table reaches `u64::MAX`, so a search that far ends with a period or not at all.
    fn proven(&self, period: Option<Period>) -> Result<Period, BudgetError> {
        period.ok_or_else(|| self.meter().out_of_work())
    }
}
