//! The solvers' peak heap. It stands alone because counting allocations would slow the baselines
//! of the timed benchmarks.

mod common;

use std::hint::black_box;

use common::{blackjack_to, plain, refuse_cubes, solve_21, solve_table, solver, squares, variants};
use tally_games::table;

/// While a table grows, its old copy is counted too.
fn peak<T>(job: impl FnOnce() -> T) -> f64 {
    allocation_counter::measure(|| drop(black_box(job()))).bytes_max as f64 / 1e6
}

fn report(work: &str, ours: f64, baseline: &str, theirs: f64) {
    println!(
        "{work}: {ours:.2} MB\n    {baseline}: {theirs:.2} MB\n    {:.2} times the memory",
        ours / theirs
    );
}

fn main() {
    for target in [1_000_000, 10_000_000] {
        let rules = squares(target);
        let steps: Vec<usize> = rules.steps().iter().map(|step| step as usize).collect();
        let ours = peak(|| solver().solve(&rules).unwrap());
        let theirs = peak(|| plain::first_player_wins(&steps, target as usize));
        report(&format!("Who wins, {target} positions"), ours, "a table of booleans", theirs);
        let ours = peak(|| solver().grundy_values(rules.steps(), target).unwrap());
        let theirs = peak(|| plain::grundy_value(&steps, target as usize));
        report(&format!("Grundy values, {target} positions"), ours, "a plain table", theirs);
    }
    for (work, ours, baseline, theirs) in variants() {
        report(&work, peak(ours), baseline, peak(theirs));
    }
    let budget = f64::from(256 << 20) / 1e6;
    report("Spending the default budget on cubes", peak(refuse_cubes), "the budget", budget);
    for (target, coefficients) in [(21, 1_200_000), (31, 8_700_000)] {
        let matrix = peak(|| vec![0.5_f64; coefficients]);
        report(
            &format!("Solving target {target}"),
            peak(|| solve_21(target)),
            "its dense matrix",
            matrix,
        );
    }
    let hidden = peak(|| solve_21(21));
    let tables = [
        ("blackjack", table::Rules::blackjack()),
        ("casino blackjack", table::Rules::casino_blackjack()),
        ("ten and a half", table::Rules::ten_and_a_half()),
        ("blackjack to 34", blackjack_to(34)),
    ];
    for (name, rules) in tables {
        report(&format!("Solving {name}"), peak(|| solve_table(&rules)), "the hidden 21", hidden);
    }
}
