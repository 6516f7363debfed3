//! The pieces of a counting game, as the page draws them: a track of numbers, or heaps of matches.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tally_games::AnyGame;
use tally_games::counting::{Convention, Rules, Solver, Sum};
use tally_games::host::{AnyMove, Board};
use wasm_bindgen::JsError;

/// The track, or `None` for a game on heaps.
pub fn track_json(game: &AnyGame) -> Result<Option<Value>, JsError> {
    let view = game.public_view();
    let Board::Count(board) = view.board() else { return Ok(None) };
    let rules = board.rules().base();

    let mut steps = Vec::new();
    for step in rules.steps().up_to(rules.target()) {
        let uses_left = board.variant().and_then(|variant| variant.uses_left(step));
        steps.push(json!({ "step": step, "usesLeft": uses_left }));
    }

    let mut said_by = Vec::new();
    for (index, played) in game.moves().enumerate() {
        if let AnyMove::Step(step) = played {
            // The two seats take turns.
            said_by.extend((0..step).map(|_| index % 2));
        }
    }

    let last_step = board.variant().and_then(|variant| variant.last_move());

    // In a variant, whether a count wins depends on the moves that led to it.
    let mut winning_counts = None;
    let mut last_numbers = vec![rules.target()];
    if board.rules().is_plain() {
        last_numbers = ends_of(rules);
        winning_counts = Some(Solver::new().solve(rules)?.winning_positions().collect::<Vec<_>>());
    }

    Ok(Some(json!({
        "target": rules.target(),
        "isMisere": rules.convention() == Convention::Misere,
        "lastNumbers": last_numbers,
        "count": board.count(),
        "saidBy": said_by,
        "steps": steps,
        "dieFace": if board.rules().die() { last_step } else { None },
        "winningCounts": winning_counts,
    })))
}

/// The counts on which a plain game can end, which are short of the target if no step fits.
fn ends_of(rules: &Rules) -> Vec<u64> {
    let mut reached = BTreeSet::from([0]);
    let mut ends = Vec::new();
    while let Some(count) = reached.pop_first() {
        let steps = rules.steps().up_to(rules.target() - count);
        if steps.remaining() == 0 {
            ends.push(count);
        }
        reached.extend(steps.map(|step| count + step));
    }
    ends
}

/// The heaps. A game on a track has none.
pub fn heaps_json(game: &AnyGame) -> Vec<Value> {
    let Some(record) = game.record::<Sum>() else { return Vec::new() };
    let heaps = record.start().heaps().iter().zip(record.game().heaps());
    heaps.map(|(at_first, left)| json!({ "atFirst": at_first, "left": left })).collect()
}

pub fn move_json(choice: AnyMove) -> Value {
    match choice {
        AnyMove::Take(take) => json!({ "heap": take.heap(), "step": take.step() }),
        AnyMove::Step(step) => json!({ "step": step }),
        _ => Value::Null,
    }
}
