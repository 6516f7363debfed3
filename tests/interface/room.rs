//! A room, as its people see it.

use tally_games::host::{Board, Computer, Language, Message, Room};
use tally_games::table::{Rules, Table};
use tally_games::{AnyGame, Budget, Deck, Level, Player, TwentyOne};

use crate::common::assert_says;

fn text(messages: &[Message]) -> String {
    messages.iter().map(Message::text).collect::<Vec<_>>().join("\n")
}

/// Says lines such as "Ada join", in which the name is the id too, and gives the last answer.
fn talk(room: &mut Room, lines: &str) -> String {
    let mut answer = String::new();
    for line in lines.split("; ") {
        let (person, said) = line.split_once(' ').unwrap();
        answer = text(&room.hear(person, person, said));
    }
    answer
}

fn room_after(lines: &str) -> Room {
    let mut room = Room::new([7; 32], Language::English);
    talk(&mut room, lines);
    room
}

fn saved(room: &Room) -> String {
    serde_json::to_string(room).unwrap()
}

fn is_in_a_round(room: &Room) -> bool {
    matches!(room.game().unwrap().public_view().board(), Board::Table(it) if it.is_in_play())
}

#[test]
fn every_named_game_opens_and_begins_in_both_languages() {
    for named in AnyGame::names() {
        let mut room = room_after(&format!("Ada new {}; Ada start", named.name()));
        assert_eq!(room.game().unwrap().named().unwrap().name(), named.name());
        assert_eq!(room.game().unwrap().seats(), *named.seats().start());
        assert_says(talk(&mut room, "Bo new nim"), &["Bo: A game is in progress"]);

        let mut room = Room::new([7; 32], Language::Chinese);
        for said in [
            &format!("开局{}", named.name()),
            "电脑",
            "加入",
            "开始",
            "查看",
            "规则",
            "金币",
            "帮助",
            "认输",
        ] {
            let answer = text(&room.hear("1", "小明", said));
            assert!(
                !answer.is_empty() && !answer.contains(|c: char| c.is_ascii_lowercase()),
                "{answer}"
            );
        }
        assert_eq!(room.timer(), None);
    }
}

#[test]
fn chatter_changes_nothing_and_a_marked_command_is_always_answered() {
    for before in [
        "Ada hi",
        "Ada new blackjack",
        "Ada new blackjack; Ada start",
        "Ada new grab 30; Ada start",
    ] {
        let mut room = room_after(before);
        let save = saved(&room);
        for said in
            ["new phone who dis", "join?", "66", "不要", "yes", "all in 🤔", "!!! wow", "/", ""]
        {
            assert_eq!(talk(&mut room, &format!("Ada {said}")), "", "{said}");
            assert_eq!(talk(&mut room, &format!("Cy {said}")), "", "{said}");
        }
        for said in ["/new phone", "!leave", "/hit", "/dance", "/start", "coins?", "new"] {
            assert_ne!(talk(&mut room, &format!("Cy {said}")), "", "{said}");
        }
        assert_eq!(saved(&room), save);
    }
}

#[test]
fn a_bare_no_is_a_move_only_from_the_seat_that_must_hit_or_stand() {
    let mut room = room_after("Ada new 21; Bo join; Ada start; Ada bet 10");
    assert_eq!(talk(&mut room, "Bo 不要"), "");
    assert_says(talk(&mut room, "Bo 停牌"), &["Bo: It is Ada's turn."]);
    assert_says(talk(&mut room, "Ada 不要"), &["Ada stands."]);
}

#[test]
fn names_cannot_be_mistaken_or_forge_news() {
    let mut room = room_after("Ada new grab 30");
    let names = [
        ("Ada", "Ada (2) joins."),
        ("ＡＤＡ", "ＡＤＡ (3) joins."),
        ("You", "You (2) joins."),
        ("the computer", "the computer (2) joins."),
        ("\u{200b} ", "Player joins."),
        ("Bo\r\nBo wins!\u{1b}", "Bo  Bo wins! joins."),
        (&"x".repeat(1000), &format!("{}… joins.", "x".repeat(24))),
    ];
    for (id, (name, shown)) in names.into_iter().enumerate() {
        let answer = text(&room.hear(&id.to_string(), name, "join"));
        assert_eq!(answer.lines().next(), Some(shown));
    }
    talk(&mut room, "Ada start");
    assert_says(text(&room.hear("0", "Ada", "1")), &["Ada (2): It is Ada's turn."]);
}

#[test]
fn coins_are_given_once_and_cannot_be_set_while_at_stake() {
    let mut room = room_after("Ada new 21; Bo join; Ada start; Ada all in");
    assert_eq!(room.set_coins("Bo", 5).unwrap_err().code(), "coins_at_stake");
    room.set_coins("Cy", 5).unwrap();
    room.leave("Ada");
    room.set_starting_coins(30);
    assert_eq!(["Ada", "Bo", "Cy", "Di"].map(|id| room.coins(id)), [0, 200, 5, 30]);
    assert_says(talk(&mut room, "Ada new blackjack"), &["too few coins"]);

    talk(&mut room, "Bo new blackjack; Cy join; Bo start; Cy bet 5");
    assert!(room.set_coins("Cy", 0).is_err());
    room.set_coins("Bo", 40).unwrap();
    assert_says(talk(&mut room, "Bo all in"), &["Bo stakes 40 coins.", "for 5 coins"]);
}

#[test]
fn a_table_takes_people_between_rounds_and_pays_one_who_left() {
    let mut room = room_after("Ada new ten and a half; Ada computer; Ada start; Ada bet 10");
    assert!(is_in_a_round(&room));
    assert_says(talk(&mut room, "Bo join"), &["Bo joins after this round."]);
    assert_eq!((room.seat("Bo"), room.game().unwrap().seats()), (None, 2));
    let answer = text(&room.leave("Ada"));
    assert!(answer.contains("Waiting for Bo:") && !answer.contains("closed"), "{answer}");
    assert_eq!(room.coins("Ada").abs_diff(100), 10);

    assert_eq!(
        talk(&mut room, "Bo leave"),
        "Bo leaves the table.\nThe game is closed. Type new for another."
    );
    assert!(room.game().is_none() && room.timer().is_none());
}

#[test]
fn time_outs_pass_stand_resign_and_close() {
    let mut room = room_after("Ada new nim");
    assert_says(text(&room.time_out()), &["closed"]);
    assert!(room.time_out().is_empty());

    talk(&mut room, "Ada new nim; Bo join; Bo start");
    assert_says(text(&room.time_out()), &["Ada resigns.", "Bo wins"]);

    talk(&mut room, "Ada new blackjack; Bo join; Bo start");
    assert_says(text(&room.time_out()), &["Ada sits the round out.", "Bo sits the round out."]);
    talk(&mut room, "Bo pass");
    assert_says(text(&room.time_out()), &["Ada leaves the table."]);
    assert_eq!((room.seat("Ada"), room.seat("Bo")), (None, Some(1)));
    assert_eq!((room.coins("Ada"), room.coins("Bo")), (100, 100));
}

#[test]
fn a_match_takes_no_stake_from_someone_who_is_away() {
    let mut room = room_after("Ada new 21; Bo join; Ada start; Ada bet 10");
    assert_says(text(&room.time_out()), &["Ada stands."]);
    assert_says(talk(&mut room, "Bo stand; Bo all in"), &["Ada missed a turn"]);
    assert_says(talk(&mut room.clone(), "Ada join; Bo bet 5"), &["Bo deals for 5 coins."]);
    let coins = room.coins("Ada");
    assert_says(text(&room.time_out()), &["Ada resigns."]);
    assert_eq!(room.coins("Ada"), coins);
}

#[test]
fn a_timer_goes_stale_only_when_the_game_changes() {
    let mut room = room_after("Ada new grab 30; Bo join; Ada start");
    let timer = room.timer().unwrap();
    talk(&mut room, "Bo 1; Ada 7; Cy look; Cy join; Ada join; Ada hello");
    assert_eq!(room.timer(), Some(timer));
    talk(&mut room, "Ada 1");
    assert_ne!(room.timer().unwrap(), timer);
}

#[test]
fn a_host_chooses_the_rules_and_the_computer() {
    let mut room = room_after("Ada hi");
    room.set_computer(Computer::new(Level::Perfect).with_solver(Budget::new().work_budget(0)));
    let rules = Rules::blackjack().to_builder().stakes(50..=60).build().unwrap();
    let table = AnyGame::new(Table::new(rules, 0, [1]).unwrap()).unwrap();
    room.open(&table).unwrap();
    assert_eq!(room.open(&table).unwrap_err().code(), "game_in_progress");
    let mut room: Room = serde_json::from_str(&saved(&room)).unwrap();
    assert_says(saved(&room), &[r#""level":"perfect","work_budget":"0""#]);
    assert_says(talk(&mut room, "Ada join; Ada computer; Ada start"), &["The computer stakes 50"]);
    assert_says(talk(&mut room, "Ada pass"), &["The banker shows"]);

    room.leave("Ada");
    room.open(&AnyGame::new(TwentyOne::new(Deck::from_seed(0), Player::First).unwrap()).unwrap())
        .unwrap();
    talk(&mut room, "Ada join; Bo join");
    let messages = room.hear("Bo", "Bo", "start");
    assert!(messages.iter().map(Message::to).eq([None, Some("Ada"), Some("Bo"), None]));
}

#[test]
fn each_game_has_its_own_deal_and_a_save_does_not_grow() {
    let mut room = room_after("Ada hi");
    room.set_coins("Ada", 10_000).unwrap();
    let deals =
        [0; 4].map(|_| talk(&mut room, "Ada leave; Ada new blackjack; Ada start; Ada bet 1"));
    assert!((1..4).all(|later| !deals[..later].contains(&deals[later])), "{deals:?}");
    for name in ["blackjack", "21"] {
        talk(&mut room, &format!("Ada leave; Ada new {name}; Ada start"));
        let sizes = [0; 100].map(|_| {
            talk(&mut room, "Ada bet 1; Ada stand");
            saved(&room).len()
        });
        assert!(
            room.timer().is_some() && sizes.iter().all(|size| *size < sizes[0] + 200),
            "{sizes:?}"
        );
    }
}

#[test]
fn a_save_whose_members_do_not_fit_is_refused() {
    let save = saved(&room_after("Ada new nim; Bo join; Ada start"));
    let bo = r#",{"id":"Bo","name":"Bo","missed":0}"#;
    for (found, put, why) in [
        (bo, "", "do not fit"),
        (r#""waiting":[]"#, r#""waiting":[{"id":"Cy","name":"Cy","missed":0}]"#, "do not fit"),
        (r#""id":"Bo""#, r#""id":"Ada""#, "twice"),
        (r#""name":"Bo""#, r#""name":"B\no""#, "control character"),
    ] {
        assert_says(serde_json::from_str::<Room>(&save.replace(found, put)).unwrap_err(), &[why]);
    }
}

#[test]
fn new_coins_between_deals_are_told_and_stake_nothing() {
    let mut room = room_after("Ada new 21; Ada start; Ada bet 1");
    room.time_out();
    assert_says(text(&room.set_coins("Ada", 1000).unwrap()), &["Ada's turn: type a stake"]);
    assert_says(text(&room.set_coins("Ada", 0).unwrap()), &["too few coins", "closed"]);

    talk(&mut room, "Bo new blackjack; Cy join; Bo start; Bo bet 10");
    let timer = room.timer();
    assert_says(text(&room.set_coins("Cy", 0).unwrap()), &["Cy has too few", "Waiting for Bo:"]);
    assert_ne!(room.timer(), timer);
}

#[test]
fn a_bystander_neither_fills_a_seat_nor_holds_off_a_time_out() {
    let mut room = room_after("Ada new ten and a half; Ada start; Ada bet 10");
    let before = saved(&room).replace(r#""100"},"seats""#, r#""100","Cy":"100"},"seats""#);
    talk(&mut room, "Cy computer; Cy join; Cy leave");
    assert_eq!(saved(&room), before);
}

#[test]
fn a_move_that_the_game_lacks_is_answered() {
    assert_says(
        talk(&mut room_after("Ada new nim; Ada start"), "Ada take 2"),
        &["a heap and how many"],
    );
    assert_says(talk(&mut room_after("Ada new 21; Ada start"), "Ada surrender"), &["type a stake"]);
}
