//! Prints the source of the expert's table. The file's first lines give the command.

mod terminal;

use std::collections::BTreeMap;
use std::process::ExitCode;

use clap::Parser;
use tally_games::twenty_one::{Analysis, Role, Rules};

use crate::terminal::{progress, say};

/// Well below what rounding the chances to four decimals adds.
const GAP: f64 = 1e-8;

/// Solve standard 21 and print src/twenty_one/bots/expert_table.rs.
#[derive(Parser)]
#[command(name = "expert_table")]
struct Flags {}

fn main() -> ExitCode {
    terminal::run(|Flags {}| {
        let rules = Rules::default();
        let best = progress::solve(&Analysis::new(&rules)?, GAP)?.strategy();
        let mut rows = BTreeMap::<[u32; 4], [u16; 10]>::new();
        for decision in best.decisions() {
            let view = decision.view();
            let mut points = [0; 4];
            for (points, &card) in points.iter_mut().zip(view.hand().cards()) {
                *points = rules.points(card);
            }
            points.sort_unstable();
            let stood_on = if view.other_has_stood() { view.other_card_count() } else { 0 };
            let column = if view.role() == Role::Banker { stood_on } else { 5 + stood_on };
            rows.entry(points).or_default()[column] = (decision.hit_chance() * 1e4).round() as u16;
        }

        say!("// Generated, and checked by a test. To make it again:");
        say!("//   cargo run --example expert_table > target/table.rs");
        say!("//   mv target/table.rs src/twenty_one/bots/expert_table.rs\n");
        say!("pub(crate) static ROWS: &[([u8; 4], [u16; 10])] = &[");
        for (points, chances) in rows {
            say!("    ({points:?}, {chances:?}),");
        }
        say!("];");
        Ok(())
    })
}
