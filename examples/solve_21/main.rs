//! Solves 21 or an open table under any house rules: `cargo run --release --example solve_21`.

mod chart;
mod hand;
mod picture;
mod table;
mod table_chart;
#[path = "../terminal/mod.rs"]
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;
use serde_json::json;
use tally_games::host::{Board, Language};
use tally_games::table::Rules;
use tally_games::text::normalize;
use tally_games::twenty_one::{Analysis, StandAt};
use tally_games::{AnyGame, Player, TwentyOne};

use chart::Chart;

use crate::terminal::common::level::GAP;
use crate::terminal::flags::BudgetFlags;
use crate::terminal::house_rules::HouseRules;
use crate::terminal::table_rules::{ABOUT_TABLES, AN_OPEN_TABLE, TableRules, with_pushes};
use crate::terminal::{Result, flags, percent, progress, say, tell};

/// Find the value of 21, blackjack or ten and a half under best play, and a chart to play from, or
/// advise on one hand.
#[derive(Parser)]
#[command(name = "solve_21", allow_negative_numbers = true, next_line_help = true)]
#[command(after_help = ABOUT_TABLES, mut_arg("ties", with_pushes))]
struct Flags {
    /// twenty-one, or an open table: blackjack (黑杰克), casino-blackjack (赌场黑杰克) or
    /// ten-and-a-half (十点半)
    #[arg(long, value_name = "NAME", default_value = "twenty-one")]
    game: String,
    /// Stop when the value is known to within this, 1e-9 to 1 [default: 1e-6]
    #[arg(long, value_parser = gap)]
    gap: Option<f64>,
    /// Give exact odds instead, for a banker who stands at B and a challenger at C. At an open
    /// table give one total, for the value of a seat that stands there
    #[arg(long, value_name = "B,C", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["gap", "svg"])]
    stand_at: Option<String>,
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
    #[command(flatten)]
    table_rules: TableRules,
    #[command(flatten)]
    budget: BudgetFlags,
}

fn gap(text: &str) -> Result<f64> {
    let gap = normalize(text).parse().ok().filter(|gap| (1e-9..=1.0).contains(gap));
    Ok(gap.ok_or("expected a number from 1e-9 to 1")?)
}

fn stand_at<const N: usize>(flags: &Flags, expected: &str) -> Result<Option<[u32; N]>> {
    let Some(text) = &flags.stand_at else {
        return Ok(None);
    };
    let totals = flags::numbers(text).map_err(|why| format!("--stand-at: {why}"))?;
    Ok(Some(totals.try_into().map_err(|_| format!("--stand-at: expected {expected}"))?))
}

fn tell_rules(analysis: &Analysis) -> Result {
    let any_deal = TwentyOne::nth_deal(analysis.rules(), 0, 0, Player::First);
    tell!("{}\n", terminal::rules_of(&AnyGame::new(any_deal)?));
    Ok(())
}

fn exact_odds(analysis: &Analysis, [banker, challenger]: [u32; 2], json: bool) -> Result {
    let chance =
        analysis.exact_banker_win_chance(&StandAt::new(banker), &StandAt::new(challenger))?;
    if json {
        say!("{}", json!({ "exact": chance.to_string() }));
    } else {
        tell_rules(analysis)?;
        say!("A banker who stands at {banker}, against a challenger who stands at {challenger},");
        say!("wins exactly {chance} of all games ({}).", percent(chance.to_f64(), 4));
    }
    Ok(())
}

fn best_play(analysis: &Analysis, flags: &Flags) -> Result {
    let solver = progress::solve(analysis, flags.gap.unwrap_or(GAP))?;
    let bracket = solver.bracket();
    if flags.json {
        // Unlike `json!`, a struct keeps its keys in this order.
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
    tell_rules(analysis)?;
    say!("With best play the banker wins {:.6} of all games.", bracket.value());
    say!(
        "Best responses prove {:.9} to {:.9} (gap {:.1e}, {}).\n",
        bracket.low(),
        bracket.high(),
        bracket.gap(),
        terminal::plural(solver.steps(), "step")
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

fn twenty_one(flags: &Flags) -> Result {
    flags.table_rules.refuse_if_given()?;
    if flags.budget != BudgetFlags::default() {
        return Err(format!("a budget needs {AN_OPEN_TABLE}").into());
    }
    let rules = flags.rules.build()?;
    if let Some(view) = flags.position.view(&rules)? {
        return hand::advise(&view, flags.json);
    }
    let totals = stand_at(flags, "two totals, as in 15,17")?;
    let analysis = Analysis::new(&rules)?;
    match totals {
        Some(totals) => exact_odds(&analysis, totals, flags.json),
        None => best_play(&analysis, flags),
    }
}

fn open_table(named: &Rules, flags: &Flags) -> Result {
    if flags.gap.is_some() || flags.svg.is_some() {
        return Err("--gap and --svg are for twenty-one, and not for an open table".into());
    }
    let rules = flags.table_rules.change(named, &flags.rules)?;
    let budget = flags.budget.budget();
    if let Some(cards) = flags.position.at_table()? {
        return table::advise(&rules, &cards, &budget, flags.json);
    }
    let total = stand_at(flags, "one total at an open table, as in 17")?.map(|[total]| total);
    table::solve(&rules, total, &budget, flags.json)
}

fn main() -> ExitCode {
    terminal::run(|flags: Flags| {
        match flags::named_game(&flags.game, Language::English)?.public_view().board() {
            Board::Cards(_) => twenty_one(&flags),
            Board::Table(table) => open_table(table.rules(), &flags),
            _ => Err("that is a counting game: run the example solve_counting".into()),
        }
    })
}
