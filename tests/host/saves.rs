use serde_json::{Value, json};
use tally_games::counting::{CustomGame, Group, Level};
use tally_games::host::{Computer, SeatView};
use tally_games::{AnyGame, Dice, Grab30, Player, Record};

use crate::any_game::games;
use crate::common::{assert_says, reloaded, sample};

#[test]
fn every_game_and_view_survives_after_every_move() {
    for (mut game, seed) in (0..4).flat_map(games).zip(0..) {
        let (mut computer, mut dice) = (Computer::new(Level::Beginner), Dice::new(seed));
        loop {
            game = reloaded(&game);
            reloaded(&[0, game.seats() - 1].map(|seat| game.view(seat).unwrap()));
            if game.outcome().is_some() {
                break;
            }
            game.play_computer(&mut computer, &mut dice).unwrap();
        }
    }
}

#[test]
fn a_record_loads_untyped_in_any_order_of_keys() {
    for game in games(0) {
        let fields = json!(game);
        for order in [
            ["moves", "start", "resignations", "version", "game"],
            ["version", "start", "game", "moves", "resignations"],
            ["resignations", "game", "version", "start", "moves"],
        ] {
            let entries =
                order.iter().filter_map(|key| Some(format!("{key:?}:{}", fields.get(key)?)));
            let text = entries.collect::<Vec<_>>().join(",");
            assert_eq!(serde_json::from_str::<AnyGame>(&format!("{{{text}}}")).unwrap(), game);
        }
    }
}

#[test]
fn a_game_from_a_position_is_saved_with_it() {
    let record: Record<Grab30> = serde_json::from_str(&sample("counting-from")).unwrap();
    assert_eq!(
        (record.start(), record.game().count()),
        (&Grab30::at(17, Player::Second).unwrap(), 18)
    );
    reloaded(&record);
    let unreachable = sample("counting-from").replace("17", "2").replace("\"1,2\"", "\"1\"");
    assert_says(
        serde_json::from_str::<Record<CustomGame>>(&unreachable).unwrap_err(),
        &["cannot reach 2"],
    );
}

#[test]
fn a_damaged_game_or_view_is_refused_with_the_cause() {
    for (old, new, cause) in [
        ("\"counting\"", "\"chess\"", "\"chess\" is not a kind of game: expected counting, "),
        ("\"version\": 1", "\"version\": 7", "version 7 is newer"),
        ("\"version\": 1,", "", "missing field `version`"),
        ("\"game\": \"counting\",", "", "missing field `game`"),
        ("\"3\"", "\"2\"", "move 2: a step of 2"),
    ] {
        assert_says(
            serde_json::from_str::<AnyGame>(&sample("counting").replace(old, new)).unwrap_err(),
            &[cause],
        );
    }
    let mut table = AnyGame::start("twenty-one", 0, 2).unwrap();
    table.play(0, "5").unwrap();
    for (place, value) in [
        ("/seat", json!(1)),
        ("/turn", json!(1)),
        ("/game/match/stake", json!("101")),
        ("/game/match/game_number", json!("2")),
        ("/game/match/wins/0", json!(u64::MAX.to_string())),
        ("/game/match/coins/0", json!(u64::MAX.to_string())),
    ] {
        let mut view = json!(table.view(0));
        *view.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<SeatView>(view).is_err(), "{place}");
    }
    let group = |count: u64, next: u32| {
        let form = json!({
            "rules": Grab30::new().rules(), "seats": 5, "count": count, "next": next,
            "resigned": [], "last_mover": (next + 4) % 5,
        });
        serde_json::from_value::<Group>(form).is_ok()
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|next| group(4, next)),
        [false, false, true, true, true, false]
    );
}

#[test]
fn a_repeated_key_is_refused_wherever_it_stands_by_both_types() {
    let fields: Value = sample("counting").parse().unwrap();
    for order in [
        "version version game start moves",
        "version game version start moves",
        "game version start moves version",
        "version start version moves game",
        "moves version start game version",
        "version game start moves game",
        "version start game moves game",
        "version start start game moves",
        "version game moves start moves",
    ] {
        let entries: Vec<_> =
            order.split(' ').map(|key| format!("{key:?}:{}", fields[key])).collect();
        let text = format!("{{{}}}", entries.join(","));
        let typed = serde_json::from_str::<Record<CustomGame>>(&text).unwrap_err();
        assert_says(typed, &["duplicate field"]);
        assert_says(serde_json::from_str::<AnyGame>(&text).unwrap_err(), &["duplicate field"]);
    }
}

#[test]
fn what_comes_before_the_name_of_the_game_keeps_to_the_same_limits() {
    let start = r#"{"rules":{"target":"10^7","steps":"1","convention":"normal"}}"#;
    let load = |moves| {
        let moves = vec!["1"; moves].join(",");
        let text =
            format!(r#"{{"moves":[{moves}],"start":{start},"version":1,"game":"counting"}}"#);
        serde_json::from_str::<AnyGame>(&text)
    };
    assert_eq!(load(1_000_000).unwrap().moves().len(), 1_000_000);
    assert_says(load(1_000_001).unwrap_err(), &["the limit is 1000000 items"]);
}
