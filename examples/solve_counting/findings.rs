//! Plays the moves already made, and asks the solver about the position that they reach.

use tally_games::counting::{
    BudgetError, Convention, Period, Solver, Steps, Sum, SumSolution, VariantGame, VariantRules,
    VariantSolution,
};
use tally_games::text::parse_number;

use crate::terminal::Result;
use crate::terminal::progress::search;

pub type Searched<T> = std::result::Result<T, BudgetError>;

pub enum Solved {
    Count {
        solution: Box<VariantSolution>,
        /// Misère play has none, and nor have players with different steps.
        grundy: Option<Searched<u64>>,
    },
    Sum(SumSolution),
}

pub struct Findings {
    pub solved: Solved,
    /// Of one heap of a plain game.
    pub outcome_period: Option<Searched<Period>>,
    pub grundy_period: Option<Searched<Period>>,
}

pub fn of_count(rules: VariantRules, after: &[String], solver: &Solver) -> Result<Findings> {
    let mut game = VariantGame::new(rules.clone());
    play_all(after, |step| Ok(game.play(parse_number(step)?)?))?;
    let solution = search(solver, "who wins", |solver| solver.solve_variant(&game))?;
    let grundy = search(solver, "Grundy values", |it| it.variant_grundy_value(&game)).transpose();
    let solved = Solved::Count { solution: Box::new(solution), grundy };
    Ok(if rules.is_plain() {
        with_periods(solved, rules.base().steps(), rules.base().convention(), solver)
    } else {
        Findings { solved, outcome_period: None, grundy_period: None }
    })
}

pub fn of_sum(mut sum: Sum, after: &[String], solver: &Solver) -> Result<Findings> {
    play_all(after, |choice| Ok(sum.play(choice.parse()?)?))?;
    let solution = search(solver, "Grundy values", |solver| solver.solve_sum(&sum))?;
    Ok(with_periods(Solved::Sum(solution), sum.steps(), sum.convention(), solver))
}

fn play_all(moves: &[String], mut play: impl FnMut(&str) -> Result) -> Result {
    for (choice, number) in moves.iter().zip(1..) {
        play(choice).map_err(|why| format!("move {number} of --after: {why}"))?;
    }
    Ok(())
}

fn with_periods(solved: Solved, steps: &Steps, play: Convention, solver: &Solver) -> Findings {
    let outcome_period = search(solver, "the period", |it| it.outcome_period(steps, play));
    // The outcomes repeat whenever the Grundy values do, so those cannot be found any sooner.
    let grundy_period = (play == Convention::Normal).then(|| {
        outcome_period.clone()?;
        search(solver, "the Grundy period", |solver| solver.grundy_period(steps))
    });
    Findings { solved, outcome_period: Some(outcome_period), grundy_period }
}
