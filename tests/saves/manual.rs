//! The samples in the manual are what the crate writes.

use serde_json::{Value, json};
use tally_games::AnyGame;

fn samples(page: &str) -> Vec<Value> {
    let blocks = page.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks
        .filter(|block| !block.contains('…'))
        .map(|it| serde_json::from_str(it).unwrap())
        .collect()
}

/// A named game with seed 0, after some moves by seat 0.
fn after(name: &str, seats: u32, moves: &[&str]) -> AnyGame {
    let mut game = AnyGame::start(name, 0, seats).unwrap();
    for text in moves {
        game.play(0, text).unwrap();
    }
    game
}

#[test]
fn the_samples_of_saved_games_are_real() {
    let mut counting = after("grab-30", 2, &["2"]);
    counting.play(1, "1").unwrap();
    counting.resign(1).unwrap();
    let mut hidden = json!(after("21", 2, &["10"]).view(0))["game"]["match"]["game"].take();
    let mut open = json!(after("blackjack", 1, &["10", "stand"]).view(0))["game"]["table"].take();
    hidden.as_object_mut().unwrap().remove("rules");
    let rules = open.as_object_mut().unwrap().remove("rules").unwrap();
    let page = include_str!("../../docs/saved-games.md");
    assert_eq!(samples(page), [json!(counting), rules, hidden, open]);
}

#[test]
fn the_samples_of_facts_are_real() {
    let view = after("nim", 2, &["b 2"]).public_view();
    let report = after("21", 2, &["10", "stand"]).play(1, "stand").unwrap();
    let choices = after("blackjack", 1, &[]).choices();
    let page = include_str!("../../docs/facts.md");
    assert_eq!(samples(page), [json!(view), json!(report), json!(choices)]);
}
