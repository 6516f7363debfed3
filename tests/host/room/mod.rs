//! A room, as its people see it.

mod at_random;
mod extras;
mod stakes;
mod talk;

use tally_games::host::{Board, Computer, Language, Message, Room};
use tally_games::table::{Rules, Table};
use tally_games::{AnyGame, Budget, Deck, Level, Player, TwentyOne};

use crate::common::assert_says;

pub fn text(messages: &[Message]) -> String {
    messages.iter().map(Message::text).collect::<Vec<_>>().join("\n")
}

/// Says lines such as "Ada join", in which the name is the id too, and gives the last answer.
pub fn talk(room: &mut Room, lines: &str) -> String {
    let mut answer = String::new();
    for line in lines.split("; ") {
        let (person, said) = line.split_once(' ').unwrap();
        answer = text(&room.hear(person, person, said));
    }
    answer
}

pub fn room_after(lines: &str) -> Room {
    let mut room = Room::new([7; 32], Language::English);
    talk(&mut room, lines);
    room
}

pub fn saved(room: &Room) -> String {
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
fn coins_are_given_once_and_cannot_be_set_while_at_stake() {
    let mut room = room_after("Ada new 21; Bo join; Ada start; Ada all in; Bo all in");
    assert_eq!(room.set_coins("Bo", 5).unwrap_err().code(), "coins_at_stake");
    room.set_coins("Cy", 5).unwrap();
    room.leave("Ada");
    room.set_starting_coins(30);
    assert_eq!(["Ada", "Bo", "Cy", "Di"].map(|id| room.coins(id)), [0, 200, 5, 30]);
    assert_says(talk(&mut room, "Ada new blackjack"), &["Ada: You have too few coins"]);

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
        "Bo leaves.\nThe game is closed. Type new for another."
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

    talk(&mut room, "Ada new 21; Bo join; Bo start; Bo bet 5");
    assert_says(text(&room.time_out()), &["needs a stake from both players", "closed"]);

    talk(&mut room, "Ada new blackjack; Bo join; Cy join; Bo start");
    assert_says(text(&room.clone().time_out()), &["Ada sits the round out.", "closed"]);
    talk(&mut room, "Cy bet 1");
    assert_says(text(&room.time_out()), &["Ada sits the round out.", "Bo sits the round out."]);
    talk(&mut room, "Cy stand; Cy bet 1");
    assert_says(text(&room.time_out()), &["Ada leaves.", "Bo leaves."]);
    assert_eq!(["Ada", "Bo", "Cy"].map(|id| room.seat(id)), [None, None, Some(0)]);
    assert_eq!((room.coins("Ada"), room.coins("Bo")), (100, 100));
}

#[test]
fn only_a_new_lobby_new_stakes_or_a_new_turn_changes_the_timer() {
    for (before, idle, step) in [
        ("Ada new blackjack", "Cy join; Cy leave; Cy join; Ada computer", "Ada start"),
        (
            "Ada new blackjack; Bo join; Ada start",
            "Cy join; Cy leave; Cy join; Cy pass; Ada bet 5",
            "Bo bet 5",
        ),
        (
            "Ada new ten and a half; Bo join; Ada start; Ada bet 5; Bo bet 5",
            "Cy join; Bo leave; Bo join",
            "Ada stand",
        ),
        (
            "Ada new grab 30; Bo join; Cy join; Ada start",
            "Bo 1; Ada 7; Di look; Di join; Cy leave",
            "Ada 1",
        ),
    ] {
        let mut room = room_after(before);
        let timer = room.timer().unwrap();
        talk(&mut room, idle);
        room.set_coins("Cy", 50).unwrap();
        assert_eq!(room.timer(), Some(timer), "{idle}");
        talk(&mut room, step);
        assert_ne!(room.timer().unwrap(), timer, "{step}");
    }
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
    assert_says(talk(&mut room, "Ada join; Ada computer; Ada start; Ada bet 5"), &["50 to 60"]);
    assert_says(talk(&mut room, "Ada bet 55"), &["The computer stakes 50"]);
    assert_says(text(&room.leave("Ada")), &["The banker shows", "closed"]);

    room.open(&AnyGame::new(TwentyOne::new(Deck::from_seed(0), Player::First).unwrap()).unwrap())
        .unwrap();
    talk(&mut room, "Ada join; Bo join");
    let messages = room.hear("Bo", "Bo", "start");
    assert!(messages.iter().map(Message::to).eq([
        None,
        Some("Ada"),
        Some("Bo"),
        Some("Ada"),
        Some("Bo"),
        None
    ]));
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
            room.timer().is_some() && sizes.iter().all(|size| *size < sizes[0] + 300),
            "{sizes:?}"
        );
    }
}

#[test]
fn a_key_deals_the_seeds_that_it_did_in_release_2() {
    let room = room_after("Ada new blackjack; Bo join; Ada start");
    let seed = "209b8cb914066ac66b3f3ca4e4756733b0687d13e443b04bbbb7da7fc6442a8d";
    assert_eq!(
        room.game().unwrap().record::<Table>().unwrap().game().seed(),
        seed.parse().unwrap()
    );
}

#[test]
fn a_save_that_contradicts_itself_is_refused() {
    let lobby = "Ada new nim; Bo join";
    let counting = "Ada new nim; Bo join; Ada start";
    let stakes = "Ada new blackjack; Bo join; Ada start; Ada bet 60";
    let round = "Ada new blackjack; Bo join; Ada start; Ada bet 60; Bo bet 60";
    let game_of_21 = "Ada new 21; Bo join; Ada start; Ada bet 60; Bo bet 60";
    for (talk, found, put, why) in [
        (lobby, r#""seat":null"#, r#""seat":0"#, "do not fit"),
        (lobby, r#""lobby""#, r#""play""#, "do not fit"),
        (lobby, r#""lobby""#, "null", "must all be there"),
        (counting, r#""seat":1"#, r#""seat":0"#, "do not fit"),
        (counting, r#""seat":1"#, r#""seat":2"#, "do not fit"),
        (counting, r#""has_left":false"#, r#""has_left":true"#, "do not fit"),
        (counting, r#""play""#, r#""stakes""#, "do not fit"),
        (counting, r#""id":"Bo""#, r#""id":"Ada""#, "twice"),
        (counting, r#""id":"Bo""#, r#""id":null"#, "either an id or coins"),
        (counting, r#""name":"Bo""#, r#""name":"Ada""#, "twice"),
        (counting, r#""name":"Bo""#, r#""name":"B\no""#, "control character"),
        (counting, r#""name":"Bo""#, r#""name":"@Bo""#, "mark"),
        (counting, r#""Bo":"100""#, r#""Bo":"100","Bo":"900""#, "twice"),
        (counting, r#""answer":null"#, r#""answer":"pass""#, "do not cover"),
        (stakes, r#""Ada":"100""#, r#""Ada":"59""#, "do not cover"),
        (stakes, r#""Ada":"100","#, "", "no wallet"),
        (stakes, r#""stakes""#, r#""play""#, "do not fit"),
        (round, r#""Bo":"100""#, r#""Bo":"59""#, "do not cover"),
        (round, r#""play""#, r#""stakes""#, "do not fit"),
        (game_of_21, r#""Bo":"100""#, r#""Bo":"59""#, "do not cover"),
    ] {
        let save = saved(&room_after(talk)).replace(found, put);
        assert_says(serde_json::from_str::<Room>(&save).expect_err(put), &[why]);
    }
}

#[test]
fn someone_too_poor_is_left_out_and_told_why() {
    let mut room = room_after("Ada new blackjack; Bo join; Cy join");
    room.set_coins("Bo", 0).unwrap();
    assert_says(talk(&mut room, "Ada start"), &["Bo has too few coins", "with Ada and Cy."]);
    talk(&mut room, "Ada bet 10");
    assert_says(text(&room.set_coins("Cy", 0).unwrap()), &["Cy has too few", "The banker"]);
}

#[test]
fn a_round_asks_for_stakes_once_and_shows_each_new_balance() {
    let mut room = room_after("Ada new ten and a half; Bo join; Ada start");
    assert_eq!(talk(&mut room, "Ada bet 10"), "Ada stakes 10 coins.");
    assert_says(talk(&mut room, "Ada bet 20"), &["already answered"]);
    let result = talk(&mut room, "Bo bet 20; Ada stand; Bo stand");
    let [ada, bo] = ["Ada", "Bo"].map(|id| room.coins(id));
    assert_eq!((ada.abs_diff(100), bo.abs_diff(100)), (10, 20));
    assert_says(result, &[&format!("Ada has {ada} coins. Bo has {bo} coins."), "Waiting for"]);
}

#[test]
fn a_bystander_does_not_fill_a_seat() {
    let mut room = room_after("Ada new ten and a half");
    let before = saved(&room);
    assert_says(talk(&mut room, "Cy computer"), &["not in this game"]);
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
