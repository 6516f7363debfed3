//! Hints, the richest, buttons, and what a host can do to a room.

use tally_games::counting::{Convention, CustomGame, Finish, Sum, VariantGame, VariantRules};
use tally_games::host::{Computer, Language, Message};
use tally_games::{AnyGame, Budget, Level};

use super::{room_after, saved, talk, text};
use crate::common::{assert_says, counting_rules};

const IN_21: &str = "Ada new 21; Bo join; Ada start; Ada bet 10; Bo bet 10";
const AT_A_TABLE: &str = "Ada new ten and a half; Bo join; Ada start; Ada bet 10; Bo bet 10";

#[test]
fn a_hint_gives_the_move_and_why_and_changes_nothing() {
    for (before, said, parts) in [
        (
            "Ada new grab 30; Bo join; Ada start; Ada 1",
            "Bo hint",
            ["saying 2, 3", "land on 3, 6, 9"],
        ),
        ("Ada new grab 30; Ada start", "Ada 提示", ["no move wins", "land on 3, 6, 9"]),
        ("Ada new nim; Ada start", "Ada !hint", ["taking 2 from heap A", "even number"]),
        (AT_A_TABLE, "Ada hint?", ["by standing", "by hitting"]),
        (AT_A_TABLE, "Bo hint", ["Bo:", "your own turn"]),
        ("Ada new 21; Ada start", "Ada hint", ["Ada:", "your own turn"]),
        ("Ada new grab 30; Bo join; Cy join; Ada start", "Ada hint", ["Ada:", "only for two"]),
    ] {
        let mut room = room_after(before);
        let save = saved(&room);
        assert_says(talk(&mut room, said), &parts);
        assert_eq!(saved(&room), save);
    }
}

#[test]
fn a_hint_in_21_is_private_and_keeps_to_the_budget() {
    let mut room = room_after(IN_21);
    let messages = room.clone().hear("Bo", "Bo", "hint");
    assert!(messages.iter().map(Message::to).eq([None, Some("Bo")]));
    assert_eq!(messages[0].text(), "Bo gets a hint.");
    assert_says(messages[1].text(), &["by hitting", "by standing"]);

    room.set_computer(Computer::new(Level::Perfect).with_solver(Budget::new().work_budget(1000)));
    assert_says(talk(&mut room, "Bo hint"), &["too large for the computer to solve"]);
}

#[test]
fn top_names_the_ten_richest_and_the_asker() {
    let mut room = room_after("Ada hi");
    for number in 1..=12 {
        room.add_coins(&format!("P{number}"), number.min(11));
        talk(&mut room, &format!("P{number} coins"));
    }
    room.hear("P10", "@P11", "coins");
    let top = talk(&mut room, "P1 top");
    let lines: Vec<_> = top.lines().collect();
    assert_eq!(
        lines[..3],
        [
            "No. 1: P11, with 111 coins.",
            "No. 1: P12, with 111 coins.",
            "No. 3: ＠P11, with 110 coins."
        ]
    );
    assert_eq!(lines[9..], ["No. 10: P3, with 103 coins.", "No. 12: P1, with 101 coins."]);
    assert_eq!(talk(&mut room, "P3 排行").lines().count(), 10);

    let third = room.wallets().nth(2).unwrap();
    assert_eq!((third.id(), third.name(), third.coins()), ("P10", Some("＠P11"), 110));
}

#[test]
fn the_rules_of_any_game_can_be_read_at_any_time() {
    for before in ["Ada hi", IN_21] {
        assert_says(talk(&mut room_after(before), "Cy rules nim"), &["from one heap"]);
        assert_says(talk(&mut room_after(before), "Cy 规则 十点半"), &["10½"]);
        assert_says(talk(&mut room_after(before), "Cy !rules chess"), &["Grab 30, Grab 50"]);
        assert_eq!(talk(&mut room_after(before), "Cy rules are rules"), "");
    }
}

#[test]
fn closing_voids_a_hand() {
    for before in [IN_21, AT_A_TABLE] {
        let mut room = room_after(before);
        assert!(room.people().eq(["Ada", "Bo"]));
        assert_says(text(&room.close()), &["void", "closed"]);
        assert_eq!((room.coins("Ada"), room.coins("Bo"), room.timer()), (100, 100, None));
        assert_eq!(room.close(), []);
    }
}

#[test]
fn coins_can_be_added_at_any_moment_but_not_taken_from_a_stake() {
    let mut room = room_after(IN_21);
    room.add_coins("Ada", 5);
    assert_eq!(room.take_coins("Ada", 1).unwrap_err().code(), "coins_at_stake");
    assert_eq!(room.forget("Ada").unwrap_err().code(), "coins_at_stake");
    room.leave("Ada");
    assert_says(room.take_coins("Ada", 96).unwrap_err(), &["96", "has 95"]);
    room.refill();
    assert_eq!((room.coins("Ada"), room.coins("Bo")), (100, 110));
    room.forget("Bo").unwrap();
    assert!(!saved(&room).contains("Bo"));
    assert_says(talk(&mut room, "Ada look"), &["Player wins by resignation"]);
}

#[test]
fn choices_are_what_that_person_may_type_now() {
    let choices = |before, person| room_after(before).choices(person).join("|");
    assert_says(choices("Ada hi", "Ada"), &["new Grab 30|new Grab 50|"]);
    assert_eq!(choices("Ada new nim", "Ada"), "start|computer|leave");
    assert_eq!(choices("Ada new nim", "Bo"), "join");
    assert_eq!(choices("Ada new nim; Ada start", "Bo"), "");
    assert_says(choices("Ada new nim; Ada start", "Ada"), &["A 1|A 2|A 3|B 1|", "C 5"]);
    assert_eq!(choices("Ada new grab 30; Bo join; Ada start; Ada 1 2", "Bo"), "3|3 4");
    let stakes = "bet 1|bet 2|bet 5|bet 10|bet 20|bet 50|all in|pass|leave";
    assert_eq!(choices("Ada new 21; Ada start", "Ada"), stakes);
    assert_eq!([choices(IN_21, "Bo"), choices(IN_21, "Ada")], ["hit|stand", ""]);
}

#[test]
fn of_very_many_moves_twenty_five_are_offered_and_each_is_taken() {
    let overshoot = VariantRules::builder(counting_rules(3, "2,5,9", Convention::Normal));
    let overshoot = VariantGame::new(overshoot.finish(Finish::Overshoot).build().unwrap());
    let huge = CustomGame::new(counting_rules(u64::MAX, "1-1000000", Convention::Normal));
    for (game, count, last) in [
        (AnyGame::new(huge), 25, "1-1000000"),
        (AnyGame::new(overshoot), 2, "1 2 3"),
        (AnyGame::new(Sum::nim([100, 2]).unwrap()), 25, "B 2"),
        (AnyGame::new(Sum::nim([1; 40]).unwrap()), 25, "24 1"),
    ] {
        let mut room = room_after("Ada hi");
        room.open(&game.unwrap()).unwrap();
        talk(&mut room, "Ada join; Bo join; Ada start");
        let choices = room.choices("Ada");
        assert_eq!((choices.len(), choices.last().unwrap().as_str()), (count, last));
        for choice in choices {
            let mut room = room.clone();
            room.hear("Ada", "Ada", &choice);
            assert_eq!(room.game().unwrap().moves().len(), 1, "{choice}");
        }
    }
}

#[test]
fn a_new_language_takes_effect_at_once_even_for_the_computers_name() {
    let mut room = room_after("Ada new blackjack; Ada computer; Ada computer");
    room.set_language(Language::Chinese);
    assert_says(talk(&mut room, "Ada look"), &["Ada、电脑、电脑 (2)"]);
    assert_eq!(room.choices("Bo"), ["加入"]);
}
