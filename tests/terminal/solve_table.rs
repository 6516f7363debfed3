//! `solve_21` at an open table.

use serde_json::Value;

use crate::common::{Row, assert_close, assert_says, rows};
use crate::program::{fails, json, run};

fn value(flags: &str) -> f64 {
    json(&format!("solve_21 {flags}"))["value"].as_f64().unwrap()
}

#[test]
fn values_match_the_reference() {
    for row in rows(include_str!("../data/table-values.tsv")) {
        assert_close(value(row.get("flags")), row.parse("value"), 1e-9);
    }
}

/// The command that asks about a row's hand.
fn asking(row: &Row) -> String {
    let mut command = format!("solve_21 {}", row.get("flags"));
    for column in ["hand", "banker", "showing"] {
        let cards = row.list::<String>(column).join(",");
        if !cards.is_empty() {
            command += &format!(" --{column} {cards}");
        }
    }
    command
}

fn assert_gains(advice: &Value, row: &Row, moves: &[&str]) {
    for &choice in moves {
        match row.list(choice).pop() {
            Some(gain) => assert_close(advice[choice].as_f64().unwrap(), gain, 1e-9),
            None => assert_eq!(advice.get(choice), Some(&Value::Null)),
        }
    }
}

#[test]
fn advice_matches_the_reference() {
    for row in rows(include_str!("../data/table-advice.tsv")) {
        assert_gains(&json(&asking(&row)), &row, &["stand", "hit", "double"]);
    }
}

#[test]
fn games_have_their_chinese_names_and_twenty_one_is_the_default() {
    assert_eq!(value("--game 黑杰克"), value("--game Blackjack"));
    assert_eq!(value("--game 十点半"), value("--game ten-and-a-half"));
    assert_eq!(value("--game twenty-one --max-cards 2"), value("--max-cards 2"));
    fails("solve_21 --game poker", "twenty-one, blackjack, ten-and-a-half");
}

#[test]
fn the_flags_can_turn_one_named_game_into_the_other() {
    let pack = "--points 1,2,3,4,5,6,7,8,9,10,10,10,10 --no-jokers --soft-aces --max-cards 11";
    let play = "--opening 2 --banker-stands-at 17 --ties push --doubling";
    let payouts = "--natural-pays 3:2 --target-pays 1 --full-hand-pays 1";
    assert_eq!(
        value(&format!("--game ten-and-a-half {pack} {play} {payouts}")),
        value("--game blackjack --full-hand-wins")
    );
}

#[test]
fn blackjack_has_a_chart_by_total_and_bankers_card() {
    let told = [
        "gains -0.003335",
        "house has an edge of 0.3335%",
        "            A   2   3   4   5   6   7   8   9   10\n",
        "       12   H   H   H   S   S   S   H   H   H   H\n",
        "  soft 18   S   S   Ds  Ds  Ds  Ds  S   S   H   H\n",
    ];
    assert_says(run("solve_21 --game blackjack", ""), &told);
    let five_cards = run("solve_21 --game blackjack --max-cards 5 --full-hand-wins", "");
    assert_says(five_cards, &["With 2 cards", "With 4 cards"]);
    assert_says(run("solve_21 --game blackjack --max-cards 2", ""), &["nothing to choose"]);
}

#[test]
fn ten_and_a_half_is_shown_in_halves() {
    let shown = run("solve_21 --game ten-and-a-half --ties push --banker-stands-at 12", "");
    let told = ["closer to 10½", "K = ½", "while under 6,", "seat has an edge", "\n       9½  "];
    assert_says(&shown, &told);
    assert!(!shown.contains("21") && shown.lines().all(|line| line.chars().count() <= 80));
    assert_says(run("solve_21 --game ten-and-a-half --stand-at 13", ""), &["Standing at 6½"]);
}

#[test]
fn standing_at_a_total_and_advice_are_told() {
    // A seat that copies the banker loses about 5.7% at one pack.
    assert_close(value("--game blackjack --stand-at 17"), -0.057, 1e-3);
    let told =
        ["6♣ 5♦", "shows A♠", "hit       +0.172946", "double    +0.240259", "Advice: double"];
    assert_says(run("solve_21 --game blackjack --hand 6C,5D --banker AS", ""), &told);
}

#[test]
fn what_does_not_fit_the_game_is_refused() {
    let refusals = [
        ("--ties push", "needs an open table"),
        ("--hits-soft", "--game blackjack"),
        ("--work-budget 9", "--game blackjack"),
        ("--hand 2C,3C --banker AS", "--game blackjack"),
        ("--hand 2C,3C", "--role and --other-cards"),
        ("--game blackjack --gap 0.1", "for twenty-one"),
        ("--game blackjack --svg chart.svg", "for twenty-one"),
        ("--game blackjack --hand 2C,3C --role banker --other-cards 2", "for twenty-one"),
        ("--game blackjack --stand-at 15,17", "one total"),
        ("--game blackjack --hand 2C,3C", "open card is missing"),
        ("--game blackjack --hand 2C,3C --banker AS --showing 3C", "3C is given twice"),
        ("--game blackjack --natural-pays 1:2", "1 or more"),
        ("--game blackjack --opening 3", "1 to 2"),
        ("--game blackjack --target 99 --max-cards 20 --banker-stands-at 90", "work budget"),
        ("--game blackjack --work-budget 9", "work budget of 9"),
        ("--game blackjack --memory-budget 9", "memory budget of 9"),
    ];
    for (flags, cause) in refusals {
        fails(&format!("solve_21 {flags}"), cause);
    }
    fails("twenty_one --ties push", "challenger");
}

#[test]
fn the_casino_flags_give_the_reference_advice() {
    for row in rows(include_str!("../data/casino-advice.tsv")) {
        let advice = json(&format!("{} --hands {}", asking(&row), row.get("hands")));
        assert_gains(&advice, &row, &["stand", "hit", "double", "split", "surrender"]);
    }
    let casino = "--packs 6 --max-cards 21 --max-hands 4 --double-after-split --surrender";
    assert_eq!(value(&format!("--game blackjack {casino}")), value("--game 赌场黑杰克"));
}

#[test]
fn the_casino_chart_has_surrenders_and_pairs() {
    let told = [
        "       15   H   S   S   S   S   S   H   H   H   Rh\n",
        "     8, 8   P   P   P   P   P   P   P   P   P   P\n",
        "     9, 9   S   P   P   P   P   P   S   P   P   S\n",
    ];
    assert_says(run("solve_21 --game casino-blackjack", ""), &told);
}
