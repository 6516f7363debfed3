//! Progress bars. They go to standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tally_games::Budget;
use tally_games::twenty_one::{Analysis, Solver};

use super::Result;

/// Far more than any rules have needed for a gap of 1e-6.
const MAX_STEPS: u64 = 200_000;

pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Runs one search within a budget, with a bar if it turns out long.
pub fn search<T>(budget: &Budget, what: &'static str, job: impl FnOnce(&Budget) -> T) -> T {
    let bar = bar(1);
    job(&budget.clone().on_progress(move |progress| {
        bar.update(|state| {
            state.set_len(progress.work_budget());
            state.set_pos(progress.work());
        });
        bar.set_message(format!("of the budget: {what}, {} positions", progress.positions()));
    }))
}

/// Steps a budget of 21 until its gap is at most `gap`.
pub fn solve(analysis: &Analysis, gap: f64) -> Result<Solver> {
    let bar = bar(100);
    let mut solver = Solver::new(analysis);
    while solver.bracket().gap() > gap {
        let reached = solver.bracket().gap();
        if solver.steps() == MAX_STEPS {
            return Err(format!("{MAX_STEPS} steps reached a gap of only {reached:.1e}").into());
        }
        bar.set_position((super::common::level::progress(&solver, gap) * 100.0) as u64);
        bar.set_message(format!("solving: step {}, gap {reached:.1e}", solver.steps()));
        solver.step();
    }
    Ok(solver)
}
