//! Solves a counting game: `cargo run --example solve_counting -- --steps 1,3,4 --target 21`.

#[path = "../common/mod.rs"]
mod common;
mod explain;
mod json;

use std::process::ExitCode;

use clap::Parser;
use tally_games::counting::{
    BudgetError, Convention, Period, Rules, Solution, Solver, Steps, Sum, SumSolution,
};

use common::progress::search;
use common::{Result, flags, say};

/// Find who wins a counting game, how, and how the wins repeat.
#[derive(Parser)]
#[command(name = "solve_counting", allow_negative_numbers = true)]
struct Flags {
    /// How many numbers a move may say, as in 1-3 or 1,3,4
    #[arg(long, allow_hyphen_values = true, default_value = "1,2")]
    steps: Steps,
    /// The number to count to, as in 21 or 10^18
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    #[arg(required_unless_present = "heaps", conflicts_with = "heaps")]
    target: Option<u64>,
    /// Solve a sum of these heaps instead, as in 5,7,9
    #[arg(long, allow_hyphen_values = true, value_parser = flags::numbers::<u64>)]
    heaps: Option<Heaps>,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The units of work that each search may spend [default: 500000000]
    #[arg(long, value_name = "UNITS", value_parser = flags::number::<u64>)]
    work_budget: Option<u64>,
    /// The memory that each search may take [default: 2^28]
    #[arg(long, value_name = "BYTES", value_parser = flags::number::<u64>)]
    memory_budget: Option<u64>,
}

/// The alias keeps clap from taking the list for a repeated flag.
type Heaps = Vec<u64>;

type Searched<T> = std::result::Result<T, BudgetError>;

enum Solved {
    /// Misère play has no Grundy value.
    Game(Solution, Option<Searched<u64>>),
    Sum(Sum, SumSolution),
}

struct Findings {
    solved: Solved,
    outcome_period: Searched<Period>,
    grundy_period: Option<Searched<Period>>,
}

fn solve(flags: &Flags) -> Result<Findings> {
    let mut solver = Solver::new();
    if let Some(units) = flags.work_budget {
        solver = solver.work_budget(units);
    }
    if let Some(bytes) = flags.memory_budget {
        solver = solver.memory_budget(bytes);
    }
    let (steps, normal) = (&flags.steps, !flags.misere);
    let convention = if normal { Convention::Normal } else { Convention::Misere };

    let solved = match flags.target {
        Some(target) => {
            let rules = Rules::builder().target(target).steps(steps.clone());
            let rules = rules.convention(convention).build()?;
            let solution = search(&solver, "who wins", |solver| solver.solve(&rules))?;
            let values = normal
                .then(|| search(&solver, "Grundy values", |s| s.grundy_values(steps, target)));
            Solved::Game(
                solution,
                values.and_then(|values| values.map(|v| v.get(target)).transpose()),
            )
        }
        None if normal => {
            let sum = Sum::new(steps.clone(), flags.heaps.iter().flatten().copied())?;
            let solution = search(&solver, "Grundy values", |solver| solver.solve_sum(&sum))?;
            Solved::Sum(sum, solution)
        }
        None => {
            return Err(
                "--misere cannot go with --heaps: Grundy values do not solve misère sums".into()
            );
        }
    };

    let outcome_period = search(&solver, "the period", |s| s.outcome_period(steps, convention));
    // The outcomes repeat whenever the Grundy values do, so those cannot be found any sooner.
    let grundy_period = normal.then(|| {
        outcome_period.clone()?;
        search(&solver, "the Grundy period", |solver| solver.grundy_period(steps))
    });
    Ok(Findings { solved, outcome_period, grundy_period })
}

fn main() -> ExitCode {
    common::run(|flags: Flags| {
        let findings = solve(&flags)?;
        if flags.json {
            say!("{}", json::object(&findings)?);
            Ok(())
        } else {
            explain::explain(&findings)
        }
    })
}
