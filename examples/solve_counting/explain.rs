//! The findings in words.

use tally_games::AnyGame;
use tally_games::counting::{
    Period, Solution, Solver, Sum, SumSolution, VariantGame, VariantSolution,
};

use crate::findings::{Searched, Solved, periods};
use crate::terminal::progress::search;
use crate::terminal::{Result, rules_of, say, tell};

const STRIP_LENGTH: u64 = 60;
const LINE_WIDTH: usize = 76;
const MAX_SUM_MOVES: usize = 20;

pub fn explain(solved: &Solved, solver: &Solver) -> Result {
    match solved {
        Solved::Count { solution, grundy } => {
            game(solution, grundy.as_ref())?;
            // Only in a plain game does each count win or lose by itself. The verdict is already
            // printed, so a strip past the budget is simply left out.
            let rules = solution.game().rules();
            if rules.is_plain() {
                let counts = search(solver, "each count", |it| it.solve(rules.base()));
                counts.map_or(Ok(()), |counts| strip(&counts))?;
            }
        }
        Solved::Sum(solution) => heaps(solution)?,
    }
    let periods = periods(solved, solver);
    if let Some(found) = &periods.outcomes {
        say!("");
        period("Wins and losses", found)?;
    }
    if let Some(found) = &periods.grundy {
        period("Grundy values", found)?;
    }
    Ok(())
}

fn game(solution: &VariantSolution, grundy: Option<&Searched<u64>>) -> Result {
    let game = solution.game();
    tell!("{}", rules_of(&AnyGame::new(VariantGame::new(game.rules().clone()))?));
    if let Some(mover) = game.turn().filter(|_| game.count() > 0) {
        tell!("The count is {}, and the {mover} player is to move.", game.count());
    }
    tell!("\nThe {} player wins with best play.", solution.predicted_winner());
    let which = if game.count() == 0 { "first" } else { "next" };
    match solution.winning_moves() {
        _ if game.turn().is_none() => tell!("No move is legal, so the game is over."),
        moves if moves.remaining() == 0 => tell!("Every {which} move leaves a winning reply."),
        moves => tell!("Winning {which} move: {}.", moves.in_words()),
    }
    match grundy {
        Some(Ok(value)) => tell!("The Grundy value is {value}."),
        Some(Err(why)) => tell!("The Grundy value is unknown: {why}."),
        None => {}
    }
    Ok(())
}

fn heaps(solution: &SumSolution) -> Result {
    let sum = solution.sum();
    // An `AnyGame` must begin before the first move, and `--after` may have played some.
    let afresh = Sum::new(sum.steps().clone(), sum.heaps().to_vec())?;
    tell!("{}\n", rules_of(&AnyGame::new(afresh.with_convention(sum.convention()))?));
    tell!("The {} player wins with best play.", solution.predicted_winner());
    tell!("The heaps' Grundy values have an exclusive or of {}.", solution.grundy_value());
    let mut moves = solution.winning_moves();
    for choice in moves.by_ref().take(MAX_SUM_MOVES) {
        let heap = choice.heap();
        let step = choice.step();
        let size = sum.heaps()[heap];
        tell!("Winning move: take {step} from heap {heap} ({size} → {}).", size - step);
    }
    if moves.next().is_some() {
        tell!("There are more winning moves: --json lists them.");
    }
    Ok(())
}

fn period(of: &str, period: &Searched<Period>) -> Result {
    match period {
        // The steps `any` end at the largest `u64`, which gives them a period that nobody can reach.
        Ok(period) if period.length() > u64::MAX.into() => tell!("{of} never repeat in play."),
        Ok(period) => tell!("{of} have {period}."),
        Err(why) => tell!("{of} have no proven period: {why}."),
    }
    Ok(())
}

fn strip(solution: &Solution) -> Result {
    let target = solution.rules().target();
    let first = target.saturating_sub(STRIP_LENGTH - 1).max(1);
    let which =
        if first == 1 { "The counts".into() } else { format!("The last {STRIP_LENGTH} counts") };
    tell!("\n{which}. Land on one in [brackets] to win:");
    let width = target.to_string().len();
    let cells: Vec<String> = (first..=target)
        .map(|count| match solution.mover_wins(count) {
            Some(false) => format!("{:>1$}", format!("[{count}]"), width + 2),
            _ => format!(" {count:>width$} "),
        })
        .collect();
    for line in cells.chunks((LINE_WIDTH / (width + 3)).min(10)) {
        say!("  {}", line.join(" ").trim_end());
    }
    Ok(())
}
