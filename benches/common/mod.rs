//! Times work beside its baseline. The peers' package shares this file.

#![allow(dead_code, reason = "each benchmark uses only some of it")]

pub mod plain;

use std::hint::black_box;
use std::time::{Duration, Instant};

use tally_games::counting::{Finish, Rules, Solver, Steps, VariantGame, VariantRules};
use tally_games::twenty_one::{self, Analysis};
use tally_games::{Player, table};

/// The median nanoseconds of each job. The jobs take turns, so that a busy moment hits them alike.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut() -> u64; N]) -> [f64; N] {
    let (start, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    while times[0].len() < 3 || start.elapsed() < Duration::from_secs(3) {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            black_box(job());
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_nanos() as f64
    })
}

pub fn report(work: &str, time: f64, baseline: &str, baseline_time: f64) {
    let (ratio, ours, theirs) = (baseline_time / time, shown(time), shown(baseline_time));
    println!("{work}: {ours}\n    {baseline}: {theirs}\n    {ratio:.2} times as fast");
}

pub fn shown(nanos: f64) -> String {
    match nanos {
        ..1e3 => format!("{nanos:.2} ns"),
        ..1e6 => format!("{:.1} µs", nanos / 1e3),
        _ => format!("{:.1} ms", nanos / 1e6),
    }
}

/// The first 100 squares as steps.
pub fn squares(target: u64) -> Rules {
    let steps = Steps::new((1..=100).map(|root| root * root)).unwrap();
    Rules::builder().target(target).steps(steps).build().unwrap()
}

/// A job that says whether the first player wins.
pub type Job = Box<dyn Fn() -> bool>;

/// Each variant's name, the solver's job, and the baseline's name and job.
pub fn variants() -> impl Iterator<Item = (String, Job, &'static str, Job)> {
    let solve = |rules: VariantRules| -> Job {
        let game = VariantGame::new(rules);
        Box::new(move || solver().solve_variant(&game).unwrap().predicted_winner() == Player::First)
    };
    let once_each = [(20, 152), (23, 206)].map(|(largest, target): (u32, u32)| {
        let base =
            Rules::builder().target(target.into()).steps(Steps::range(1..=largest.into()).unwrap());
        let rules = VariantRules::builder(base.build().unwrap()).uses(1).finish(Finish::Overshoot);
        let theirs: Job = Box::new(move || plain::once_each(black_box(largest), target));
        let name = format!("Steps 1 to {largest} once each, target {target}");
        (name, solve(rules.build().unwrap()), "a minimax in a HashMap", theirs)
    });
    let no_repeat = [10_000, 100_000].map(|target| {
        let base = squares(target);
        let steps: Vec<usize> = base.steps().iter().map(|step| step as usize).collect();
        let rules = VariantRules::builder(base).no_repeat(true).build().unwrap();
        let theirs: Job = Box::new(move || plain::no_repeat(black_box(&steps), target as usize));
        (
            format!("Squares with no repeat, target {target}"),
            solve(rules),
            "a table of booleans",
            theirs,
        )
    });
    once_each.into_iter().chain(no_repeat)
}

/// The slowest known way for a count to spend the default budget: Grundy values for the first 200 cubes.
pub fn refuse_cubes() -> u64 {
    let steps = Steps::new((1..=200).map(|root| root * root * root)).unwrap();
    Solver::new().grundy_values(&steps, 100_000_000).unwrap_err();
    0
}

/// With room for the largest benchmark.
pub fn solver() -> Solver {
    Solver::new().work_budget(u64::MAX)
}

/// The value of 21 to a gap of 1e-6, set-up included.
pub fn solve_21(target: u32) -> twenty_one::Solver {
    let rules = twenty_one::Rules::builder().target(target).build().unwrap();
    let mut solver = twenty_one::Solver::new(&Analysis::new(&rules).unwrap());
    while solver.bracket().gap() > 1e-6 {
        solver.step();
    }
    black_box(solver.strategy());
    solver
}

/// Blackjack to another target, with the banker standing four under it and the largest hand limit.
pub fn blackjack_to(target: u32) -> table::Rules {
    let rules = table::Rules::blackjack();
    let base = rules.base().to_builder().target(target).max_cards(26).build().unwrap();
    rules.to_builder().base(base).banker_stands_at(target - 4).build().unwrap()
}

/// All that the value and the chart need.
pub fn solve_table(rules: &table::Rules) -> table::Analysis {
    table::Analysis::new(rules, &solver()).unwrap()
}
