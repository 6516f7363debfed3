//! Damaged files are refused, with what is wrong and where.

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tally_games::counting::{self, CustomGame, Group, Sum, VariantGame, VariantView};
use tally_games::table::{self, Table};
use tally_games::twenty_one::{Match, StrategyTable};
use tally_games::{AnyGame, Grab30, Record, Seed, Tally, TwentyOne, View};

use crate::common::pins::{Check, check_all};
use crate::common::{Row, assert_says, sample, seeded};

/// Each case is a place in the sample, what to put there, and what the refusal must say.
#[track_caller]
fn refuses<T: DeserializeOwned>(name: &str, cases: &[(&str, Value, &str)]) {
    for (place, value, cause) in cases {
        let mut file: Value = sample(name).parse().unwrap();
        match file.pointer_mut(place) {
            Some(old) => *old = value.clone(),
            None => {
                let (parent, field) = place.rsplit_once('/').unwrap();
                file.pointer_mut(parent).unwrap()[field] = value.clone();
            }
        }
        let error = serde_json::from_str::<T>(&file.to_string()).err().expect(place);
        assert_says(error, &[cause]);
    }
}

#[test]
fn a_damaged_table_is_refused() {
    refuses::<Record<Table>>(
        "table",
        &[
            ("/moves/1/seat", json!(2), "move 2: this seat has already answered"),
            ("/moves/2/move", json!("stake 101"), "must be 1 to 100"),
            ("/start/rules/natural_pays", json!("1:2"), "1 or more"),
            ("/start/rules/opening", json!(3), "opening cannot be 3"),
            ("/start/coins", json!(vec!["1"; 8]), "7"),
            ("/start/cards", json!(["AS", "KS"]), "the deck has 2 cards"),
            ("/resignations/0/seat", json!(3), "resign"),
        ],
    );
    refuses::<table::View>(
        "table-view",
        &[
            ("/turn", json!(0), "do not fit together"),
            ("/in_play", json!(false), "do not fit together"),
            ("/seats/1/doubled", json!(true), "do not fit together"),
            ("/seats/1/hand/total", json!(2), "do not fit together"),
            ("/seats/2/answer", json!("hit"), "cannot have answered hit"),
            ("/banker/cards/0", json!("3D"), "3D"),
            ("/banker/cards/0", json!("RJ"), "leave RJ out"),
        ],
    );
}

#[test]
fn a_damaged_counting_game_is_refused() {
    refuses::<Record<CustomGame>>(
        "counting",
        &[
            ("/moves/1", json!("2"), "move 2: a step of 2 is not allowed"),
            ("/moves/1", json!("two"), "\"two\" is not a whole number"),
            ("/moves/1", json!(-1), "expected a whole number in a string"),
            ("/moves", json!("1"), "a list of up to 1000000 items"),
            ("/start/rules/target", json!("0"), "rules: the target cannot be 0"),
            ("/start/rules/target", json!(1_u64 << 53), "JavaScript may have rounded"),
            ("/start/rules/steps", json!("3-1"), "runs backward"),
            ("/start/rules/steps", json!([1]), "expected steps in a string"),
            ("/start/rules/colour", json!(1), "unknown field `colour`"),
            ("/start/count", json!(1), "unknown field `count`"),
            ("/winner", json!(1), "unknown field `winner`"),
            ("/version", json!(7), "version 7 is newer"),
            ("/version", json!(0), "no format version 0"),
            ("/game", json!("twenty-one"), "is \"twenty-one\", but \"counting\" was expected"),
        ],
    );
    refuses::<Record<Grab30>>("counting", &[("/version", json!(1), "load it as a CustomGame")]);
    refuses::<Record<Group>>(
        "counting-group",
        &[("/start/seats", json!(0), "start: the number of seats")],
    );
    refuses::<Record<Sum>>(
        "counting-sum",
        &[
            ("/moves/0/heap", json!(3), "move 1: there is no heap 3"),
            ("/start/next", json!("second"), "start: the game has already begun"),
            ("/start/heaps", json!([]), "heaps cannot be 0"),
        ],
    );
    refuses::<counting::View>(
        "counting-view",
        &[
            ("/count", json!("31"), "count cannot be 31"),
            ("/count", json!("0"), "cannot reach 0 with the second player"),
            ("/rules/steps", json!("2"), "cannot reach 29"),
        ],
    );
}

#[test]
fn a_damaged_variant_is_refused() {
    refuses::<Record<VariantGame>>(
        "counting-variant",
        &[
            ("/start/rules/uses", json!("0"), "uses cannot be 0"),
            ("/moves/1", json!("3"), "move 2: a step of 3 is not allowed"),
        ],
    );
    refuses::<VariantView>(
        "counting-variant-view",
        &[
            ("/count", json!("8"), "cannot reach 8"),
            ("/next", json!("second"), "cannot reach 7"),
            ("/last", json!(null), "cannot reach 7"),
            ("/last/from", json!("99"), "cannot reach 7"),
            ("/played/0/1", json!("3"), "cannot be played 3 times"),
            ("/played", json!([]), "cannot reach 7"),
        ],
    );
}

#[test]
fn a_damaged_game_of_21_is_refused() {
    refuses::<Record<TwentyOne>>(
        "twenty-one",
        &[
            ("/start/cards/3", json!("7S"), "start: a card is given more often"),
            ("/start/cards/3", json!("1H"), "is not a card"),
            ("/start/cards", json!(["AC"]), "has 1 cards"),
            ("/start/cards", json!(vec!["AC"; 55]), "limit is 54"),
            ("/start/rules/without", json!(["J"]), "a card is not in the pack"),
            ("/start/rules/max_cards", json!(28), "hands, cannot be 28"),
            ("/start/rules/points/0", json!(0), "points of A cannot be 0"),
            ("/moves/0", json!("stand"), "move 3: the game is over"),
            ("/moves/0", json!("split"), "unknown variant `split`"),
            ("/moves/0", json!("KS"), "expected `hit` or `stand`"),
        ],
    );
    refuses::<Record<Match>>(
        "twenty-one-match",
        &[
            ("/moves/0/stake", json!("101"), "move 1: a stake of 101"),
            ("/start/coins/0", json!(u64::MAX.to_string()), "start: the sum of both"),
            ("/start/seed", json!("g".repeat(64)), "is not a seed"),
            ("/start/seed", json!("é".repeat(32)), "is not a seed"),
        ],
    );
    refuses::<View>(
        "twenty-one-view",
        &[
            ("/hand/total", json!(21), "does not follow"),
            ("/verdict/winner", json!("second"), "does not follow"),
            ("/hand/cards/0", json!("QC"), "QC is given twice"),
            ("/rules/without", json!(["Q"]), "out of the pack"),
            ("/other_cards", json!(0), "has 0 cards, not 1 to 5"),
            ("/other_cards", json!(255), "has 255 cards"),
            ("/other_cards", json!(3), "no game by these rules reaches it"),
            ("/stood", json!(true), "no game by these rules reaches it"),
            ("/turn", json!("first"), "no game by these rules reaches it"),
        ],
    );
}

#[test]
fn a_damaged_casino_table_is_refused() {
    refuses::<Record<Table>>(
        "casino",
        &[
            ("/start/rules/version", json!(7), "version 7 is newer"),
            ("/start/rules/base/version", json!(7), "version 7 is newer"),
            ("/start/rules/base/version", json!(5), "missing field `joker_points`"),
            ("/start/rules/casino/packs", json!(9), "1 to 8"),
            ("/start/rules/casino/max_hands", json!(1), "no splitting"),
            ("/start/cards", json!(vec!["AS"; 400]), "a card is given more often"),
            ("/start/cards", json!(vec!["AS"; 433]), "limit is 432"),
        ],
    );
    let passes = |seats: &[u32]| {
        seats.iter().map(|seat| json!({ "seat": seat, "move": "pass" })).collect::<Value>()
    };
    refuses::<Record<Table>>(
        "reseated",
        &[
            ("/start/rules/casino/min_stake", json!("201"), "runs backward"),
            ("/start/from/rounds", json!(u64::MAX.to_string()), "fewer than"),
            ("/start/from/answers/0/move", json!("stake 5"), "must be legal"),
            ("/start/from/answers/0/move", json!("hit"), "must be legal"),
            ("/start/from/answers", passes(&[1]), "must be legal"),
            ("/start/from/answers", passes(&[3]), "must be legal"),
            ("/start/from/answers", passes(&[0, 0]), "in the order of the seats"),
            ("/start/from/answers", passes(&[0, 2]), "leave a seat to answer"),
        ],
    );
    let hand = |cards: &[&str], total| json!({ "cards": cards, "total": total });
    let misfit = "do not fit together";
    refuses::<table::View>(
        "casino-view",
        &[
            ("/rules/casino/packs", json!(2), "2 times"),
            ("/rules/casino/max_hands", json!(2), misfit),
            ("/rules/casino/double_after_split", json!(false), misfit),
            ("/rules/casino/surrender", json!(false), misfit),
            ("/hands", json!([]), misfit),
            ("/hands/1/1/in_play", json!(false), misfit),
            ("/hands/1/1/surrendered", json!(true), misfit),
            ("/hands/1/1/natural", json!(true), misfit),
            ("/hands/1/2/hand", hand(&["9D"], 9), misfit),
            ("/hands/1/2/hand", hand(&["8D", "2D"], 10), misfit),
            ("/hands/1/2/hand", hand(&[], 0), misfit),
        ],
    );
}

#[test]
fn a_damaged_strategy_or_tally_is_refused() {
    let first = sample("strategy").parse::<Value>().unwrap()["decisions"][0].clone();
    refuses::<StrategyTable>(
        "strategy",
        &[
            ("/decisions/1", first.clone(), "decision 2 repeats"),
            ("/decisions", json!([first]), "it has 1 decisions"),
            ("/decisions/0/hit_chance", json!(1.5), "decision 1 has a hit_chance outside"),
            ("/decisions/0/hand", json!(["RJ"]), "decision 1 never arises"),
            ("/decisions/0/other_cards", json!(9), "decision 1 never arises"),
            ("/version", json!(7), "newer"),
        ],
    );
    refuses::<Tally>("tally", &[("/deals/0/0", json!(u64::MAX.to_string()), "deals is too large")]);
}

#[test]
fn a_newer_file_is_refused_for_its_version_and_says_where() {
    let newer = sample("counting").replace("\"version\": 1,", "\"version\": 7, \"new\": true,");
    let error = serde_json::from_str::<Record<CustomGame>>(&newer).unwrap_err();
    assert_says(error, &["version 7 is newer", "line 2"]);
}

fn loads_whole_or_not_at_all<T: Serialize + DeserializeOwned + PartialEq>(
    name: &str,
    place: usize,
    byte: u8,
) -> bool {
    let mut bytes = sample(name).parse::<Value>().unwrap().to_string().into_bytes();
    let place = place % bytes.len();
    bytes[place] = byte;
    let again = |loaded: T| serde_json::from_value(json!(loaded)).ok() == Some(loaded);
    serde_json::from_slice(&bytes).ok().is_none_or(again)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_file_with_one_byte_changed_loads_whole_or_not_at_all(place: usize, byte in b'0'..=b'S') {
        prop_assert!(loads_whole_or_not_at_all::<Record<CustomGame>>("counting", place, byte));
        prop_assert!(loads_whole_or_not_at_all::<Record<TwentyOne>>("twenty-one", place, byte));
        prop_assert!(loads_whole_or_not_at_all::<Record<Match>>("twenty-one-match", place, byte));
        prop_assert!(loads_whole_or_not_at_all::<Record<Table>>("table", place, byte));
        prop_assert!(loads_whole_or_not_at_all::<table::View>("table-view", place, byte));
        prop_assert!(loads_whole_or_not_at_all::<View>("twenty-one-view", place, byte));
    }
}

#[test]
fn a_seed_that_fails_to_load_is_never_quoted() {
    let digits = "7531".repeat(16);
    let (most, some) = (&digits[..63], &digits[..18]);
    let quoted = [format!("{most:?}"), format!("\"{most}g\""), format!("\"0{digits}\"")];
    for bad in quoted.into_iter().chain([digits.clone(), some.into(), format!("-{some}")]) {
        let message = serde_json::from_str::<Seed>(&bad).unwrap_err().to_string();
        assert!(!message.contains("531"), "{message}");
    }
}

#[test]
fn a_record_that_was_encoded_twice_does_not_give_its_key_away() {
    let game = AnyGame::start("twenty-one", [0x75; 32], 2).unwrap();
    let mut start_twice = json!(game);
    start_twice["start"] = json!(start_twice["start"].to_string());
    for text in [json!(json!(game).to_string()).to_string(), start_twice.to_string()] {
        let typed = serde_json::from_str::<Record<Match>>(&text).unwrap_err();
        for error in [typed, serde_json::from_str::<AnyGame>(&text).unwrap_err()] {
            assert!(!error.to_string().contains("7575"), "{error}");
            assert_says(&error, &["invalid type: string \"…\", expected"]);
            assert_eq!(error.line(), 1);
        }
    }
    assert!(serde_json::from_str::<AnyGame>("{\"version\":").unwrap_err().is_eof());
}

/// Every copy of `value` that has `text` in place of one part of it, or as one more key.
fn with_text_anywhere(value: &Value, text: &str) -> Vec<Value> {
    let mut copies = vec![json!(text), json!({ text: 0 })];
    let places: Vec<String> = match value {
        Value::Object(fields) => fields.keys().map(|key| format!("/{key}")).collect(),
        Value::Array(items) if !items.is_empty() => vec!["/0".into()],
        _ => Vec::new(),
    };
    for place in places {
        for part in with_text_anywhere(value.pointer(&place).unwrap(), text) {
            let mut copy = value.clone();
            *copy.pointer_mut(&place).unwrap() = part;
            copies.push(copy);
        }
    }
    copies
}

#[test]
fn no_saved_type_quotes_more_than_the_start_of_what_it_refuses() {
    struct Discreet;
    impl Check for Discreet {
        fn check<T: Serialize + DeserializeOwned>(value: T, pin: &Row) {
            let text = format!("\u{1b}\n`, expected\", expected{}secret", "x".repeat(50));
            for damaged in with_text_anywhere(&json!(value), &text) {
                let error = serde_json::from_str::<T>(&damaged.to_string()).err().unwrap();
                let message = error.to_string();
                let is_discreet =
                    !message.contains("secret") && !message.contains(char::is_control);
                assert!(is_discreet, "{}: {message:?}", pin.get("type"));
            }
        }
    }
    check_all::<Discreet>();
}
