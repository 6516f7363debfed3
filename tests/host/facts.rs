//! The data that a client is sent. These forms are promised, so they are written out here.

use serde_json::{Value, json};
use tally_games::counting::{Level, Solver};
use tally_games::host::Computer;
use tally_games::twenty_one::Rules;
use tally_games::{AnyGame, Dice};

use crate::any_game::games;

fn after(name: &str, moves: &[&str]) -> AnyGame {
    let mut game = AnyGame::start(name, 0, 2).unwrap();
    for text in moves {
        game.play(game.turn().unwrap(), text).unwrap();
    }
    game
}

#[test]
fn a_public_view_is_sent_in_its_documented_form() {
    let game = after("thirty-one", &["6", "6"]);
    let mut view = json!(game.public_view());
    assert_eq!(view["board"]["count"]["rules"].take()["uses"], "4");
    let count = json!({ "rules": null, "count": "12", "last_mover": 1, "last_step": "6", "played": [["6", "2"]] });
    assert_eq!(
        view,
        json!({ "seats": 2, "turn": 0, "outcome": null, "resigned": [], "coins": null, "board": { "count": count } })
    );

    let heaps = json!({ "left": ["3", "4", "5"], "steps": [["1", u64::MAX.to_string()]], "convention": "normal" });
    assert_eq!(json!(after("nim", &[]).public_view())["board"], json!({ "heaps": heaps }));

    let view = json!(after("21", &["30", "hit", "stand"]).public_view());
    let cards = json!({
        "rules": Rules::default(), "game_number": "0", "stake": "30", "banker": 0,
        "card_counts": [2, 1], "stood": [false, true], "showdown": null,
    });
    assert_eq!(
        (&view["coins"], &view["board"]),
        (&json!(["100", "100"]), &json!({ "cards": cards }))
    );
}

#[test]
fn a_report_is_sent_in_its_documented_form() {
    let last = |game: AnyGame| json!(game.history().last());
    let hands = json!([{ "cards": ["3H"], "total": 3 }, { "cards": ["QD"], "total": 12 }]);
    assert_eq!(
        last(after("21", &["100", "s", "s"])),
        json!({
            "seat": 1, "played": "stand", "numbers": null, "take": null,
            "dealt": false, "settled": true, "table": null, "drawn": [],
            "showdown": { "hands": hands, "winner": 1, "reason": "higher_total" },
            "payments": [{ "seat": 0, "gain": "-100" }, { "seat": 1, "gain": "100" }],
            "outcome": { "winner": 1 },
        })
    );
    assert_eq!(last(after("grab-30", &["1", "2"]))["numbers"], json!(["2", "3"]));
    assert_eq!(last(after("nim", &["b 2"]))["take"], json!({ "heap": 1, "step": "2" }));
}

#[test]
fn the_history_is_the_reports_as_they_were_made() {
    let mut computer = Computer::new(Level::Beginner);
    for (mut game, seed) in games(5).into_iter().zip(0..) {
        let mut dice = Dice::new(seed);
        let mut reports = Vec::new();
        while game.turn().is_some() {
            reports.push(game.play_computer(&mut computer, &mut dice).unwrap());
        }
        assert!(game.history().eq(reports));
    }
}

#[test]
fn choices_are_sent_as_ranges() {
    let sent = |name, moves| json!(after(name, moves).choices());
    let steps = json!([["1", "1"], ["3", "4"], ["6", "6"]]);
    assert_eq!(
        sent("die-31", &["2"]),
        json!({ "steps": steps, "heaps": null, "stakes": null, "others": [] })
    );
    assert_eq!(sent("nim", &[])["heaps"]["left"], json!(["3", "4", "5"]));
    assert_eq!(sent("21", &[])["stakes"], json!(["1", "100"]));
    assert_eq!(sent("21", &["5"])["others"], json!(["hit", "stand"]));
}

#[test]
fn every_refusal_is_sent_as_a_code_with_its_figures() {
    let refusal = |name, moves, seat, text| json!(after(name, moves).say(seat, text).unwrap_err());
    let illegal = |step: &str, rule: &str, left: &str, legal: Value| json!({ "code": "illegal_step", "step": step, "rule": rule, "left": left, "legal": legal });
    for (sent, expected) in [
        (refusal("nim", &[], 2, ""), json!({ "code": "no_such_seat", "seat": 2, "seats": 2 })),
        (refusal("nim", &[], 1, ""), json!({ "code": "out_of_turn", "turn": 0 })),
        (refusal("nim", &["a3", "b4", "c5"], 0, ""), json!({ "code": "game_over" })),
        (refusal("nim", &[], 0, "d 1"), json!({ "code": "no_such_heap", "heap": "3", "heaps": 3 })),
        (refusal("nim", &[], 0, "a 4"), illegal("4", "target", "3", json!([["1", "3"]]))),
        (refusal("grab-30", &[], 0, "1-3"), illegal("3", "steps", "30", json!([["1", "2"]]))),
        (
            refusal("fibonacci-nim", &["1"], 1, "2-4"),
            illegal("3", "growth", "19", json!([["1", "2"]])),
        ),
        (
            refusal("grab-30", &[], 0, "2"),
            json!({ "code": "wrong_number", "found": "2", "next": "1" }),
        ),
        (refusal("21", &[], 0, "hit"), json!({ "code": "not_dealt" })),
        (refusal("21", &["1"], 0, "bet 1"), json!({ "code": "hand_in_play" })),
        (
            refusal("21", &[], 0, "bet 101"),
            json!({ "code": "illegal_stake", "stake": "101", "min": "1", "max": "100" }),
        ),
        (
            refusal("21", &[], 0, "x"),
            json!({ "code": "unreadable", "found": "x", "choices": after("21", &[]).choices() }),
        ),
        (
            json!(AnyGame::start("go", 0, 2).unwrap_err()),
            json!({ "code": "unknown_game", "found": "go" }),
        ),
        (
            json!(AnyGame::start("nim", 0, 3).unwrap_err()),
            json!({ "code": "wrong_seats", "name": "nim", "seats": 3 }),
        ),
    ] {
        assert_eq!(sent, expected);
    }
    let mut computer = Computer::new(Level::Perfect).with_solver(Solver::new().work_budget(1));
    let mut refusal = |name| json!(computer.review(&after(name, &[])).unwrap_err());
    assert_eq!(refusal("21"), json!({ "code": "no_best_play" }));
    assert_eq!(refusal("thirty-one"), json!({ "code": "work_budget", "budget": "1" }));
}
