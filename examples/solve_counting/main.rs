//! Solves a counting game: `cargo run --example solve_counting -- --steps 1,3,4 --target 21`.

mod explain;
mod findings;
mod json;
#[path = "../terminal/mod.rs"]
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use tally_games::counting::{Convention, Rules, Solver, Steps, Sum};

use findings::Solved;

use crate::terminal::variants::Variants;
use crate::terminal::{Result, flags, say};

/// Find who wins a counting game, how, and how the wins repeat.
#[derive(Parser)]
#[command(name = "solve_counting", allow_negative_numbers = true, next_line_help = true)]
struct Flags {
    /// How many numbers a move may say, as in 1-3 or 1,3,4, or any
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
    /// The moves already made, as in 3,5,6, or with heaps as in 0:2,1:1
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, default_value = "")]
    #[arg(hide_default_value = true)]
    after: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    budget: flags::BudgetFlags,
}

/// The alias keeps clap from taking the list for a repeated flag.
type Heaps = Vec<u64>;

fn solve(flags: &Flags, solver: &Solver) -> Result<Solved> {
    let steps = flags.steps.clone();
    let after = flags::items(&flags.after);
    let convention = if flags.misere { Convention::Misere } else { Convention::Normal };
    match (flags.target, flags.variants.first_given()) {
        (Some(target), _) => {
            let base = Rules::builder().target(target).steps(steps).convention(convention);
            findings::of_count(flags.variants.add_to(&base.build()?.into())?, &after, solver)
        }
        (None, Some(flag)) => {
            Err(format!("{flag} cannot go with --heaps: a variant is played on one count").into())
        }
        (None, None) => {
            let sum = Sum::new(steps, flags.heaps.iter().flatten().copied())?;
            findings::of_sum(sum.with_convention(convention), &after, solver)
        }
    }
}

fn main() -> ExitCode {
    terminal::run(|flags: Flags| {
        let solver = flags.budget.budget();
        let solved = solve(&flags, &solver)?;
        if flags.json {
            say!("{}", json::object(&solved, &findings::periods(&solved, &solver))?);
            Ok(())
        } else {
            explain::explain(&solved, &solver)
        }
    })
}
