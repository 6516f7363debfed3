//! What ships is what the crate's own code makes.

use crate::program::{run, scratch};

#[test]
fn the_experts_table_is_the_solvers() {
    let shipped = include_str!("../../src/twenty_one/bots/expert_table.rs");
    assert!(
        run("expert_table", "").lines().eq(shipped.lines()),
        "see the command at the top of the table"
    );
}

#[test]
fn the_readmes_chart_is_the_solvers() {
    run("solve_21 --svg chart.svg", "");
    let drawn = std::fs::read_to_string(scratch("chart.svg")).unwrap();
    let shipped = include_str!("../../docs/chart.svg");
    assert!(
        drawn.lines().eq(shipped.lines()),
        "run: cargo run --example solve_21 -- --svg docs/chart.svg"
    );
}
