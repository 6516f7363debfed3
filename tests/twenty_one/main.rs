//! The cards and 21.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod analysis;
mod budget;
mod cards;
mod enumerated;
mod every_deal;
mod expert;
mod hidden;
mod house_rules;
mod matches;
mod play;
mod solver;
mod vectors;

#[test]
fn the_deal_matches_the_reference_card_for_card() {
    vectors::check_deals();
}

#[test]
fn play_matches_the_reference_move_for_move() {
    vectors::check_games();
}
