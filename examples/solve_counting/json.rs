//! The findings as one JSON object.

use serde::Serialize;
use tally_games::Player;
use tally_games::counting::{Convention, Period};

use crate::findings::{Periods, Searched, Solved};
use crate::terminal::{Result, complain};

/// A wide range of steps can have 10^18 winning moves.
const MAX_MOVES: usize = 2_000_000;

#[derive(Serialize)]
struct Object {
    winner: Player,
    moves: Option<Vec<Move>>,
    grundy: Option<u64>,
    outcome_period: Option<Repeat>,
    grundy_period: Option<Repeat>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Move {
    Step(u64),
    OnHeap { heap: usize, step: u64 },
}

#[derive(Serialize)]
struct Repeat {
    start: u64,
    length: u128,
}

fn repeat(period: &Searched<Period>) -> Option<Repeat> {
    period.as_ref().ok().map(|period| Repeat { start: period.start(), length: period.length() })
}

fn listed(moves: impl Iterator<Item = Move>) -> Option<Vec<Move>> {
    let moves: Vec<Move> = moves.take(MAX_MOVES + 1).collect();
    if moves.len() > MAX_MOVES {
        complain(&format!("note: moves is null, since there are more than {MAX_MOVES} to list"));
        return None;
    }
    Some(moves)
}

pub fn object(solved: &Solved, periods: &Periods) -> Result<String> {
    let (winner, moves, grundy) = match solved {
        Solved::Count { solution, grundy } => (
            solution.predicted_winner(),
            listed(solution.winning_moves().map(Move::Step)),
            grundy.clone().and_then(Searched::ok),
        ),
        Solved::Sum(solution) => (
            solution.predicted_winner(),
            listed(
                solution.winning_moves().map(|m| Move::OnHeap { heap: m.heap(), step: m.step() }),
            ),
            (solution.sum().convention() == Convention::Normal).then(|| solution.grundy_value()),
        ),
    };
    let outcome_period = periods.outcomes.as_ref().and_then(repeat);
    let grundy_period = periods.grundy.as_ref().and_then(repeat);
    Ok(serde_json::to_string(&Object { winner, moves, grundy, outcome_period, grundy_period })?)
}
