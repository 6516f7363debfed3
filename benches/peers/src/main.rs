//! Grundy values beside `cgt`: `cargo run --release --manifest-path benches/peers/Cargo.toml`.

#[path = "../../common/mod.rs"]
mod common;

use std::hint::black_box;

use cgt::short::impartial::games::subtraction::Sub;
use tally_games::counting::Steps;

use common::{race, report, solver, squares};

const LEFT: u64 = 1_000_000;

fn times(steps: &Steps) -> [f64; 2] {
    let mut ours = || solver().grundy_values(black_box(steps), LEFT).unwrap().get(LEFT).unwrap();
    let mut theirs = || {
        let game = Sub::new(black_box(steps).iter().map(|step| step as u32).collect());
        game.grundy_sequence().nth(LEFT as usize).unwrap().value().into()
    };
    assert_eq!(ours(), theirs());
    race([&mut ours, &mut theirs])
}

fn main() {
    let [ours, theirs] = times(squares(LEFT).steps()).map(|time| time / LEFT as f64);
    report("Grundy values of 100 squares, each of 1000000 positions", ours, "cgt", theirs);
    let [ours, theirs] = times(&Steps::new([1, 3, 4]).unwrap());
    report("The Grundy value of 1,3,4 at 1000000", ours, "cgt", theirs);
}
