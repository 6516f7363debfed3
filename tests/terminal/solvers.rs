use serde_json::{Value, json};

use crate::common::{assert_close, assert_says};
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
    fails("solve_counting --steps 1,3 --heaps 5 --misere", "misère sums");
    fails("solve_counting --steps 1,3 --heaps 5,-1", "-1");
    fails("solve_counting --steps 1,10^18 --target 10^19 --json", "work budget");
    fails("solve_counting --steps 1,3,4 --target 10^6 --memory-budget 1", "memory budget of 1");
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
