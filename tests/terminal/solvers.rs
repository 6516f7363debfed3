use serde_json::{Value, json};

use crate::common::{Row, assert_close, assert_says, rows};
use crate::program::{fails, json, run};

#[test]
fn solve_counting_prints_one_object() {
    let period = |start, length| json!({ "start": start, "length": length });
    assert_eq!(
        json("solve_counting --steps 4,6,11,14 --target 84"),
        json!({ "winner": "first", "moves": [6, 14], "grundy": 2, "outcome_period": period(12, 17), "grundy_period": period(18, 34) })
    );
    assert_eq!(
        json("solve_counting --steps 2,4,7 --target 5779467970092726143 --misere"),
        json!({ "winner": "second", "moves": [], "grundy": null, "outcome_period": period(6, 3), "grundy_period": null })
    );
    assert_eq!(
        json("solve_counting --steps 1,10^18 --target 7"),
        json!({ "winner": "first", "moves": [1], "grundy": 1, "outcome_period": null, "grundy_period": null })
    );
    let sum = json("solve_counting --steps 1-3 --heaps 4,1");
    assert_eq!(sum["moves"], json!([{ "heap": 0, "step": 3 }, { "heap": 1, "step": 1 }]));
    assert_eq!(json("solve_counting --steps 10^17-10^18 --target 10^18")["moves"], Value::Null);
}

#[test]
fn solve_counting_explains() {
    let told = ["first player wins", "first move: 1 or 3", "period 7", " 7   [8]   9  [10]"];
    assert_says(run("solve_counting --steps 1,3,4 --target 10", ""), &told);
    assert_says(
        run("solve_counting --steps 1-3 --heaps 5,7,9", ""),
        &["take 3 from heap 0 (5 → 2)"],
    );
    fails("solve_counting --steps 1,3 --heaps 5,-1", "-1");
    fails("solve_counting --steps 1,10^18 --target 10^19 --json", "work budget");
    fails("solve_counting --steps 1,3,4 --target 10^6 --memory-budget 1", "memory budget of 1");
}

/// The winner, and the winning moves as the tables write them.
fn solved(row: &Row) -> (Value, Vec<String>) {
    let found = json(&format!("solve_counting {}", row.get("flags")));
    let text = |it: &Value| match it.get("heap") {
        Some(heap) => format!("{heap}:{}", it["step"]),
        None => it.to_string(),
    };
    (found["winner"].clone(), found["moves"].as_array().unwrap().iter().map(text).collect())
}

#[test]
fn solve_counting_matches_the_reference_variants() {
    for row in rows(include_str!("../data/variants.tsv")) {
        assert_eq!(solved(&row), (row.get("winner").into(), row.list("moves")), "{row:?}");
    }
}

#[test]
fn solve_counting_matches_the_published_variants() {
    for row in rows(include_str!("../data/published-variants.tsv")) {
        let ((winner, moves), expected) = (solved(&row), row.list::<String>("expected"));
        match row.get("fact") {
            "winner" => assert_eq!(winner, expected[0], "{row:?}"),
            "moves" => assert_eq!(moves, expected, "{row:?}"),
            _ => assert_eq!(moves.first(), expected.first(), "{row:?}"),
        }
    }
}

#[test]
fn solve_counting_goes_on_from_the_moves_made_and_names_what_it_refuses() {
    let plain = json("solve_counting --target 30 --after 2,2");
    assert_eq!(
        [&plain["winner"], &plain["moves"], &plain["grundy"]],
        [&json!("first"), &json!([2]), &json!(2)]
    );
    let nim = json("solve_counting --heaps 3,4,5 --steps any --after 0:2");
    assert_eq!([&nim["winner"], &nim["moves"]], [&json!("first"), &json!([])]);
    let told = ["nor the one opposite", "The count is 2", "Winning next move"];
    assert_says(run("solve_counting --target 31 --steps 1-6 --die --after 2", ""), &told);
    fails("solve_counting --target 9 --growth 0", "growth cannot be 0");
    fails("solve_counting --target 9 --uses 0", "uses cannot be 0");
    fails("solve_counting --target 9 --second-steps 0", "step cannot be 0");
    fails("solve_counting --target 9 --no-repeat --after 1,1", "move 2 of --after: a step of 1");
    fails("solve_counting --target 9 --after 0", "step of 0");
    assert_says(run("solve_counting --heaps 1,3 --steps any", ""), &["never repeat"]);
    let after_a_move = run("solve_counting --heaps 3,4,5 --misere --after 0:2", "");
    assert_says(after_a_move, &["from one heap", "last move loses", "wins with best play"]);
    fails("solve_counting --target 9 --finish late", "exact, overshoot or short");
    fails("solve_counting --heaps 9 --die", "--die cannot go with --heaps");
}

#[test]
fn solve_21_prints_values_and_exact_odds() {
    let solved = json("solve_21 --ties challenger");
    assert_close(solved["value"].as_f64().unwrap(), 0.467_015_068, 1e-6);
    assert!(solved["gap"].as_f64().unwrap() <= 1e-6);
    let exact = json("solve_21 --no-jokers --faces 10 --soft-aces --stand-at 17,17");
    assert_eq!(exact, json!({ "exact": "474476623253/862495551225" }));
    assert_says(
        run("solve_21 --soft-aces --max-cards 3", ""),
        &["with a soft ace", "The chart wins"],
    );
    assert_says(run("solve_21 --max-cards 1", ""), &["nothing to choose"]);
    fails("solve_21 --target 100", "25000000 coefficients");
    fails("solve_21 --stand-at 15", "two totals");
    fails("solve_21 --gap nan", "1e-9 to 1");
}

#[test]
fn solve_21_matches_the_reference_house_rules() {
    for row in rows(include_str!("../data/house.tsv")) {
        let command = format!("solve_21 {}", row.get("flags"));
        let exact = json(&format!("{command} --stand-at {}", row.get("stand_at")));
        assert_eq!(exact["exact"], row.get("banker_wins"));
        let solved = json(&command);
        let [value, gap] = ["value", "gap"].map(|field| solved[field].as_f64().unwrap());
        assert!(
            gap <= 1e-6
                && value - gap / 2.0 <= row.parse("high")
                && value + gap / 2.0 >= row.parse("low")
        );
    }
    fails("solve_21 --points 1,2,3", "13 numbers");
    fails("solve_21 --joker 0", "joker cannot be 0");
}

#[test]
fn solve_21_advises_on_a_hand() {
    let hand = "solve_21 --hand 7H,8S --role challenger";
    let odds = json(&format!("{hand} --other-cards 1 --other-stood"));
    // Whoever stood on one card holds at most a king.
    assert_eq!((&odds["stand"], &odds["best"]), (&json!(1.0), &json!("stand")));
    assert_says(run(&format!("{hand} --other-cards 3"), ""), &["7♥ 8♠ (15)", "Advice: stand"]);
    fails(&format!("{hand} --other-cards 2"), "order of play");
    fails(hand, "--other-cards");
    fails("solve_21 --hand 7H,8X --role banker --other-cards 2", "\"8x\" is not a card");
}

#[test]
fn the_arena_splits_over_threads_and_machines() {
    let wins = |deals: &str, threads| {
        let result = json(&format!(
            "arena --bots expert,random --seed 9 --deals {deals} --threads {threads}"
        ));
        let wins = [0, 1].map(|bot| result["wins"][bot].as_u64().unwrap());
        assert_eq!(result["games"], wins[0] + wins[1]);
        wins
    };
    let (whole, start, rest) = (wins("5..25005", 1), wins("5..777", 2), wins("777..25005", 3));
    assert_eq!((whole, whole[0] + whole[1]), ([start[0] + rest[0], start[1] + rest[1]], 50_000));
    assert_eq!(wins("4..4", 1), [0, 0]);
    assert_eq!(wins("18446744073709551610..18446744073709551615", 1).iter().sum::<u64>(), 10);
    assert_says(run("arena --deals 0..100", ""), &["stand-at-15", "exact", "50.77%"]);
    fails("arena --deals 9..1", "backward");
    fails("arena --bots expert", "two or more");
    fails("arena --threads 0", "1 to 1024");
}
