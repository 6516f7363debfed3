//! What a room takes for talk, and what it does with people's names and words.

use tally_games::host::{Language, Room};

use super::{room_after, saved, talk, text};
use crate::common::assert_says;

const IN_A_HAND: &str = "Ada new casino blackjack; Bo join; Ada start; Ada bet 10; Bo bet 10";

#[track_caller]
fn assert_ignored(room: &mut Room, person: &str, texts: &str) {
    let save = saved(room);
    for said in texts.split('|') {
        assert_eq!(room.hear(person, "A new name", said), [], "{said}");
    }
    assert_eq!(saved(room), save);
}

#[test]
fn chatter_and_the_commands_of_other_bots_get_no_answer() {
    let chatter = "new phone who dis|I'm new|join?|66|yes|all in 🤔|!!! wow|/||!weather|/news 5|\
        I give up 😂|我不玩了😂|I'm all in 😂|我还梭哈|我认输吧|give up|!weather@SomeBot";
    for before in
        ["Ada hi", "Ada new 21", "Ada new 21; Ada start", IN_A_HAND, "Ada new bachet; Ada start"]
    {
        let mut room = room_after(before);
        assert_ignored(&mut room, "Cy", chatter);
        assert_ignored(&mut room, "Ada", &chatter.replace("66|", ""));
    }
    assert_ignored(&mut room_after("Ada hi"), "Ada", "join|start|computer|leave|hit|bet 10|1");
}

#[test]
fn a_bystander_is_answered_only_for_a_command_or_a_stake() {
    for before in ["Ada new grab 30; Ada start", "Ada new 21; Ada start", IN_A_HAND] {
        let mut room = room_after(before);
        assert_ignored(&mut room, "Cy", "7|1|I bet Bo wins|bet lots|hit|不要|resign|ok, all in");
        for said in ["/new phone", "!leave", "/hit", "/start", "coins?", "new", "!bet Bo wins"] {
            assert_ne!(talk(&mut room, &format!("Cy {said}")), "", "{said}");
        }
    }
    assert_says(talk(&mut room_after(IN_A_HAND), "Cy bet 10"), &["Cy: You are not in this game."]);
}

#[test]
fn a_stake_double_or_split_that_may_be_news_is_not_played() {
    for (before, texts) in [
        (IN_A_HAND, ["我分了", "加倍了", "分了吧"]),
        ("Ada new 21; Bo join; Ada start; Bo bet 1", ["我梭哈了", "押50了", "ok, all in"]),
    ] {
        let mut room = room_after(before);
        let save = saved(&room);
        for said in texts {
            assert_says(talk(&mut room, &format!("Ada {said}")), &["not a move here: type"]);
            assert_eq!(talk(&mut room, &format!("Bo {said}")), "");
        }
        assert_eq!(saved(&room), save);
    }
}

#[test]
fn what_a_chat_client_adds_to_a_command_is_ignored() {
    let mut room = room_after("Ada /new@SomeBot 21; Ada /start@SomeBot");
    assert_says(talk(&mut room.clone(), "Ada /bet@SomeBot 10"), &["Ada stakes 10 coins."]);
    assert_says(talk(&mut room, "Ada bet 10 \u{e0000}"), &["Ada stakes 10 coins."]);
}

#[test]
fn a_bare_no_is_a_move_only_from_the_seat_that_must_hit_or_stand() {
    let mut room = room_after("Ada new 21; Bo join; Ada start; Ada bet 10; Bo bet 10");
    assert_eq!(talk(&mut room, "Ada 不要"), "");
    assert_says(talk(&mut room, "Ada 停牌"), &["Ada: It is Bo's turn."]);
    assert_says(talk(&mut room, "Bo 不要"), &["Bo stands."]);
}

#[test]
fn nothing_that_was_typed_is_repeated() {
    for language in [Language::English, Language::Chinese] {
        for name in ["grab 30", "nim", "21", "blackjack"] {
            let mut room = Room::new([7; 32], language);
            talk(&mut room, &format!("Ada new {name}; Ada start"));
            for said in ["/new @everyone", "!bet <@&123>", "/stake @everyone"] {
                let answer = talk(&mut room, &format!("Ada {said}"));
                assert!(!answer.is_empty() && !answer.contains('@'), "{answer}");
            }
        }
    }
}

#[test]
fn names_cannot_be_mistaken_forge_news_or_act_on_the_service() {
    let mut room = room_after("Ada new grab 30");
    let names = [
        ("Ada", "Ada (2) joins."),
        ("ＡＤＡ", "ＡＤＡ (3) joins."),
        ("Ada (2)", "Ada （2） (2) joins."),
        ("You", "You (2) joins."),
        ("the computer", "the computer (2) joins."),
        ("\u{200b} ", "Player joins."),
        ("Bo\r\nBo wins!\u{1b}", "Bo  Bo wins！ joins."),
        ("/ban @all <b>[CQ:at]", "／ban ＠all ＜b＞［CQ：at］ joins."),
        ("Jo-Ann O'Neil", "Jo-Ann O'Neil joins."),
        (&"x".repeat(1000), &format!("{}… joins.", "x".repeat(24))),
    ];
    for (id, (name, shown)) in names.into_iter().enumerate() {
        let answer = text(&room.hear(&id.to_string(), name, "join"));
        assert_eq!(answer.lines().next(), Some(shown));
    }
    talk(&mut room, "Ada start");
    assert_says(text(&room.hear("0", "Ada", "1")), &["Ada (2): It is Ada's turn."]);
    assert_eq!(saved(&serde_json::from_str(&saved(&room)).unwrap()), saved(&room));
}

#[test]
fn a_name_follows_its_owner() {
    let mut room = room_after("Ada new grab 30; Bo join; Ada start");
    assert_says(text(&room.hear("Ada", "Bo", "1")), &["Bo (2) says 1."]);
    assert_says(text(&room.hear("Ada", "Di", "look")), &["Bo is to move"]);
    assert_says(talk(&mut room, "Bo 2"), &["Di's turn"]);
}

#[test]
fn a_hundred_long_names_fit_every_line_and_message_and_none_is_lost() {
    for language in [Language::English, Language::Chinese] {
        let mut room = Room::new([7; 32], language);
        talk(&mut room, "Ada new grab 30");
        for id in 1..100 {
            room.hear(&id.to_string(), &format!("{id:02}{}", "😀".repeat(30)), "join");
        }
        let messages = room.hear("Ada", "Ada", "start");
        assert!(messages.iter().all(|message| message.text().len() <= 1800));
        assert!(text(&messages).lines().all(|line| line.len() <= 400));
        assert_eq!(text(&messages).matches(&"😀".repeat(22)).count(), 99);
    }
}
