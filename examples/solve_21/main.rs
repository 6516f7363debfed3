//! Solves 21 under any house rules: `cargo run --release --example solve_21`.

mod chart;
#[path = "../common/mod.rs"]
mod common;
mod hand;
mod picture;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;
use tally_games::text::normalize;
use tally_games::twenty_one::{Analysis, StandAt};

use chart::Chart;
use common::house_rules::{HouseRules, describe};
use common::level::GAP;
use common::{Result, flags, percent, progress, say, tell};

/// Find the value of 21 under best play, and a chart to play from, or advise on one hand.
#[derive(Parser)]
#[command(name = "solve_21", allow_negative_numbers = true, next_line_help = true)]
struct Flags {
    /// Stop when the value is known to within this, 1e-9 to 1 [default: 1e-6]
    #[arg(long, value_parser = gap)]
    gap: Option<f64>,
    /// Give exact odds instead, for a banker who stands at B and a challenger at C
    #[arg(long, value_name = "B,C", value_parser = two_totals, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["gap", "svg"])]
    stand_at: Option<[u32; 2]>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw the chart in this file too
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    position: hand::Position,
    #[command(flatten)]
    rules: HouseRules,
}

fn gap(text: &str) -> Result<f64> {
    let gap = normalize(text).parse().ok().filter(|gap| (1e-9..=1.0).contains(gap));
    Ok(gap.ok_or("expected a number from 1e-9 to 1")?)
}

fn two_totals(text: &str) -> Result<[u32; 2]> {
    Ok(flags::numbers(text)?.try_into().map_err(|_| "expected two totals, as in 15,17")?)
}

fn exact_odds(analysis: &Analysis, [banker, challenger]: [u32; 2], json: bool) -> Result {
    let chance =
        analysis.exact_banker_win_chance(&StandAt::new(banker), &StandAt::new(challenger))?;
    if json {
        say!("{}", serde_json::json!({ "exact": chance.to_string() }));
    } else {
        tell!("{}\n", describe(analysis.rules()));
        say!("A banker who stands at {banker}, against a challenger who stands at {challenger},");
        say!("wins exactly {chance} of all games ({}).", percent(chance.to_f64(), 4));
    }
    Ok(())
}

fn best_play(analysis: &Analysis, flags: &Flags) -> Result {
    let solver = progress::solve(analysis, flags.gap.unwrap_or(GAP))?;
    let bracket = solver.bracket();
    if flags.json {
        #[derive(Serialize)]
        struct Object {
            value: f64,
            gap: f64,
        }
        say!("{}", serde_json::to_string(&Object { value: bracket.value(), gap: bracket.gap() })?);
        return Ok(());
    }

    let best = solver.strategy();
    let chart = Chart::new(&best);
    if let Some(path) = &flags.svg {
        std::fs::write(path, picture::draw(&chart, analysis.rules(), bracket.value())?)
            .map_err(|why| format!("cannot write {path:?}: {why}"))?;
    }
    tell!("{}\n", describe(analysis.rules()));
    say!("With best play the banker wins {:.6} of all games.", bracket.value());
    say!(
        "Best responses prove {:.9} to {:.9} (gap {:.1e}, {}).\n",
        bracket.low(),
        bracket.high(),
        bracket.gap(),
        common::plural(solver.steps(), "step")
    );
    say!("{chart}");
    let score = analysis.score(&chart, &best)?;
    say!("The full strategy also weighs which cards make up a total, and may bluff.");
    say!(
        "Banking in turn, it wins 50% against itself. The chart wins {} against it,",
        percent(score, 3)
    );
    let worst = 0.5 - analysis.exploitability(&chart)?;
    say!("and {} against an opponent who knows the chart and exploits it.", percent(worst, 3));
    Ok(())
}

fn main() -> ExitCode {
    common::run(|flags: Flags| {
        let rules = flags.rules.build()?;
        if let Some(view) = flags.position.view(&rules)? {
            return hand::advise(&view, flags.json);
        }
        let analysis = Analysis::new(&rules)?;
        match flags.stand_at {
            Some(totals) => exact_odds(&analysis, totals, flags.json),
            None => best_play(&analysis, &flags),
        }
    })
}
