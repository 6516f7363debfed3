//! The levels of 21 against each other, on all cores: `cargo run --release --example arena`.

mod terminal;

use std::ops::Range;
use std::process::ExitCode;

use clap::Parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;
use tally_games::text::{normalize, parse_number};
use tally_games::twenty_one::{Analysis, Rules};
use tally_games::{Player, Seed, Tally, Tournament, TwentyOne};

use crate::terminal::common::level::{AnyStrategy, Level};
use crate::terminal::house_rules::HouseRules;
use crate::terminal::{Result, flags, percent, progress, say};

/// Long enough to hide the cost of sharing out the work, and short enough for a lively bar.
const DEALS_PER_JOB: u64 = 10_000;

/// Play the levels of 21 against each other, each deal from both seats.
#[derive(Parser)]
#[command(name = "arena", allow_negative_numbers = true, next_line_help = true)]
struct Flags {
    /// Two or more of random, classic, stand-at-N and expert. Every pair plays
    #[arg(long, value_parser = levels, default_value = "expert,stand-at-17,stand-at-15,random")]
    bots: Levels,
    /// The seed of the deals and of the bots' dice: a number or a printed key
    #[arg(long)]
    seed: Option<Seed>,
    /// The deal numbers, from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = range, default_value = "0..1000000")]
    deals: Range<u64>,
    /// How many cores to use, 1 to 1024 [default: all]
    #[arg(long, value_name = "N", value_parser = |text: &str| flags::between(text, 1, 1024))]
    threads: Option<u32>,
    /// Print one JSON object for each pair, a line each
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: HouseRules,
}

/// The alias keeps clap from taking the list for a repeated flag.
type Levels = Vec<Level>;

fn levels(text: &str) -> Result<Levels> {
    let levels = normalize(text)
        .split([',', '、'])
        .map(str::parse)
        .collect::<std::result::Result<Levels, _>>()?;
    if levels.len() < 2 {
        return Err("expected two or more levels, as in expert,stand-at-15".into());
    }
    Ok(levels)
}

fn range(text: &str) -> Result<Range<u64>> {
    let text = normalize(text);
    let (start, end) = text.split_once("..").ok_or("expected a range, as in 0..1000")?;
    let range = parse_number(start)?..parse_number(end)?;
    if range.start > range.end {
        return Err("the range runs backward: put the smaller number first".into());
    }
    Ok(range)
}

fn play(
    flags: &Flags,
    seed: Seed,
    rules: &Rules,
    [a, b]: [&AnyStrategy; 2],
    bar: &ProgressBar,
) -> Result<Tally> {
    let deal = |seed, number| TwentyOne::nth_deal(rules, seed, number, Player::First);
    let tournament = Tournament::new(seed, deal);
    let Range { start, end } = flags.deals;
    let jobs = (0..(end - start).div_ceil(DEALS_PER_JOB)).into_par_iter();
    jobs.map(|job| {
        let first = start + job * DEALS_PER_JOB;
        let count = DEALS_PER_JOB.min(end - first);
        let tally = tournament.play(a, b, first..first + count)?;
        bar.inc(count);
        Ok(tally)
    })
    .try_reduce(Tally::default, |left, right| Ok(left.merge(&right)?))
}

fn report(
    flags: &Flags,
    seed: Seed,
    [a, b]: [Level; 2],
    tally: &Tally,
    exact: Option<f64>,
) -> Result {
    let (low, high) = tally.confidence_interval().into_inner();
    if flags.json {
        let object = json!({
            "bots": [a, b],
            "games": tally.games(),
            "wins": tally.wins(),
            "score": tally.score(),
            "interval": [low, high],
            "exact": exact,
            "tally": tally,
            "seed": flags::seed_text(seed),
        });
        say!("{object}");
    } else {
        let [score, low, high] = [tally.score(), low, high].map(|chance| percent(chance, 2));
        let exact = exact.map_or("-".into(), |chance| percent(chance, 2));
        say!("{a:<13} {b:<13} {score:>8}  {low:>7} to {high:>7}  {exact:>7}");
    }
    Ok(())
}

fn main() -> ExitCode {
    terminal::run(|flags: Flags| {
        let threads = flags.threads.unwrap_or(0) as usize;
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        let seed = flags::seed_or_key(flags.seed)?;
        let rules = flags.rules.build()?;
        let analysis = Analysis::new(&rules);
        let bots = flags.bots.iter().map(|&level| Ok((level, level.strategy(&rules)?)));
        let bots: Vec<_> = bots.collect::<Result<_>>()?;

        if !flags.json {
            say!("Deals {:?}, each played from both seats.\n", flags.deals);
            say!("bot           against       measured  95% interval          exact");
        }
        for (index, (a, first)) in bots.iter().enumerate() {
            for (b, second) in &bots[index + 1..] {
                let bar = progress::bar(flags.deals.end - flags.deals.start);
                bar.set_message(format!("{a} against {b}"));
                let tally = play(&flags, seed, &rules, [first, second], &bar)?;
                bar.finish_and_clear();
                let exact = analysis.as_ref().ok().map(|it| it.score(first, second));
                report(&flags, seed, [*a, *b], &tally, exact.transpose()?)?;
            }
        }
        if !flags.json {
            say!("\nSeed {}", flags::seed_text(seed));
        }
        Ok(())
    })
}
