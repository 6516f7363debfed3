//! The counting games and their solver, beside plain loops.

mod common;

use std::hint::black_box;

use common::{plain, race, report, solver, squares, variants};
use tally_games::{Grab30, Player};

const GAMES: u64 = 100_000;

/// The bits of `choices` pick the steps of a player who has no winning move.
fn checked_game(mut choices: u64) -> bool {
    let mut game = Grab30::new();
    while game.turn().is_some() {
        choices >>= 1;
        game.play(game.optimal_move().unwrap_or(1 + choices % 2)).unwrap();
    }
    game.winner() == Some(Player::First)
}

fn plain_game(mut choices: u64) -> bool {
    let (mut count, mut first_moved_last) = (0, false);
    while count < 30 {
        choices >>= 1;
        let best = (30 - count) % 3;
        count += if best == 0 { 1 + choices % 2 } else { best };
        first_moved_last = !first_moved_last;
    }
    first_moved_last
}

fn games(game: impl Fn(u64) -> bool) -> u64 {
    (0..GAMES).filter(|&choices| game(black_box(choices))).count() as u64
}

fn main() {
    let [ours, theirs] = race([&mut || games(checked_game), &mut || games(plain_game)]);
    report(
        "A checked game of Grab 30",
        ours / GAMES as f64,
        "an unchecked loop",
        theirs / GAMES as f64,
    );

    for (work, ours, baseline, theirs) in variants() {
        assert_eq!(ours(), theirs());
        let [ours, theirs] = race([&mut || ours().into(), &mut || theirs().into()]);
        report(&work, ours, baseline, theirs);
    }

    for target in [1_000_000, 10_000_000] {
        let rules = squares(target);
        let steps: Vec<usize> = rules.steps().iter().map(|step| step as usize).collect();
        let per_position = |times: [f64; 2]| times.map(|time| time / target as f64);

        let mut ours =
            || u64::from(solver().solve(&rules).unwrap().winner_from_start() == Player::First);
        let mut theirs = || u64::from(plain::first_player_wins(black_box(&steps), target as usize));
        assert_eq!(ours(), theirs());
        let [ours, theirs] = per_position(race([&mut ours, &mut theirs]));
        report(
            &format!("Who wins, each of {target} positions"),
            ours,
            "a table of booleans",
            theirs,
        );

        let mut ours =
            || solver().grundy_values(rules.steps(), target).unwrap().get(target).unwrap();
        let mut theirs = || plain::grundy_value(black_box(&steps), target as usize);
        assert_eq!(ours(), theirs());
        let [ours, theirs] = per_position(race([&mut ours, &mut theirs]));
        report(
            &format!("Grundy values, each of {target} positions"),
            ours,
            "a plain table",
            theirs,
        );
    }
}
