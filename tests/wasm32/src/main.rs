//! The reference deals and games, for a target where `usize` has 32 bits. `.ci/run` runs it.

#[path = "../../common/table.rs"]
mod common;
#[path = "../../twenty_one/vectors.rs"]
mod vectors;

use tally_games::counting::{Rules, Solver};

/// With steps 1, 3 and 4 the mover loses when 0 or 2 are left, modulo 7.
fn check_counts_past_32_bits() {
    let target = 7 << 40;
    let rules = Rules::builder().target(target).steps("1,3,4".parse().unwrap()).build().unwrap();
    let mut positions = Solver::new().solve(&rules).unwrap().winning_positions();
    assert_eq!(positions.remaining(), 2 << 40);
    assert_eq!([positions.next_back(), positions.next_back()], [Some(target), Some(target - 2)]);
}

fn main() {
    vectors::check_deals();
    vectors::check_games();
    check_counts_past_32_bits();
}
