//! Plays counting games with the `minimax` crate, and checks every answer against the solver:
//! `cargo run --manifest-path examples/search/Cargo.toml`.

mod adapter;

use std::error::Error;

use tally_games::Player;
use tally_games::counting::{Convention, CustomGame, Rules, Solver};

use adapter::{State, search};

const GAMES: [(u64, &str, Convention); 4] = [
    (30, "1,2", Convention::Normal),
    (21, "1-3", Convention::Misere),
    (25, "1,3,4", Convention::Normal),
    (40, "2,5,7", Convention::Misere),
];

/// Lets the search play both sides, and returns the counts that it lands on and the winner.
fn play(
    target: u64,
    steps: &str,
    convention: Convention,
) -> Result<(Vec<u64>, Player), Box<dyn Error>> {
    let rules =
        Rules::builder().target(target).steps(steps.parse()?).convention(convention).build()?;
    let solution = Solver::new().solve(&rules)?;
    let (mut game, mut counts) = (CustomGame::new(rules), Vec::new());
    while let Some(mover) = game.turn() {
        let (step, wins) = search(&State { game: game.clone(), mover }).ok_or("no move found")?;
        let is_winning_move = solution.winning_moves(game.count()).any(|best| best == step);
        if solution.mover_wins(game.count()) != Some(wins) || is_winning_move != wins {
            return Err(format!("the search and the solver disagree in {game:?}").into());
        }
        game.play(step)?;
        counts.push(game.count());
    }
    Ok((counts, game.winner().ok_or("nobody won")?))
}

fn main() -> Result<(), Box<dyn Error>> {
    for (target, steps, convention) in GAMES {
        let (counts, winner) = play(target, steps, convention)?;
        println!("To {target} by {steps} ({convention:?}): {counts:?}");
        println!("    The {winner} player wins. The solver agrees with every move.");
    }
    Ok(())
}

#[test]
fn the_search_agrees_with_the_solver_at_every_target() {
    for (largest, steps, convention) in GAMES {
        for target in 1..=largest {
            play(target, steps, convention).unwrap();
        }
    }
    assert_eq!(play(30, "1,2", Convention::Normal).unwrap().1, Player::Second);
}
