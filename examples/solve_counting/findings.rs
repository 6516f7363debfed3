//! Plays the moves already made, and asks the solver about the position that they reach.

use tally_games::counting::{
    BudgetError, Convention, Period, Solver, Sum, SumSolution, VariantGame, VariantRules,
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

/// Of one heap of a plain game.
#[derive(Default)]
pub struct Periods {
    pub outcomes: Option<Searched<Period>>,
    pub grundy: Option<Searched<Period>>,
}

pub fn of_count(rules: VariantRules, after: &[String], solver: &Solver) -> Result<Solved> {
    let mut game = VariantGame::new(rules);
    play_all(after, |step| Ok(game.play(parse_number(step)?)?))?;
    let solution = search(solver, "who wins", |solver| solver.solve_variant(&game))?;
    let grundy = search(solver, "Grundy values", |it| it.variant_grundy_value(&game)).transpose();
    Ok(Solved::Count { solution: Box::new(solution), grundy })
}

pub fn of_sum(mut sum: Sum, after: &[String], solver: &Solver) -> Result<Solved> {
    play_all(after, |choice| Ok(sum.play(choice.parse()?)?))?;
    let solution = search(solver, "Grundy values", |solver| solver.solve_sum(&sum))?;
    Ok(Solved::Sum(solution))
}

fn play_all(moves: &[String], mut play: impl FnMut(&str) -> Result) -> Result {
    for (choice, number) in moves.iter().zip(1..) {
        play(choice).map_err(|why| format!("move {number} of --after: {why}"))?;
    }
    Ok(())
}

/// This can take far longer than the answer did, since it runs until a budget ends.
pub fn periods(solved: &Solved, solver: &Solver) -> Periods {
    let (steps, play) = match solved {
        Solved::Count { solution, .. } if solution.game().rules().is_plain() => {
            let rules = solution.game().rules().base();
            (rules.steps(), rules.convention())
        }
        Solved::Count { .. } => return Periods::default(),
        Solved::Sum(solution) => (solution.sum().steps(), solution.sum().convention()),
    };
    let outcomes = search(solver, "the period", |it| it.outcome_period(steps, play));
    // The outcomes repeat whenever the Grundy values do, so those cannot be found any sooner.
    let grundy = (play == Convention::Normal).then(|| {
        outcomes.clone()?;
        search(solver, "the Grundy period", |solver| solver.grundy_period(steps))
    });
    Periods { outcomes: Some(outcomes), grundy }
}
