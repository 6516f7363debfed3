use crate::common::assert_says;
use crate::program::run;

#[test]
fn every_line_gets_one_answer_and_rooms_keep_apart() {
    let talk: [(&[u8], &str); 12] = [
        ("\u{feff}a 0 NEW Grab 30\r".as_bytes(), "a: A new game begins."),
        (b"b 1 new nim", "Heap A has 3"),
        (b"a  0  2", "a: Seat 0 says 1, 2."),
        (b"a 0 1", "seat 1's turn"),
        (b"b 0 0:2", "b: Seat 0 takes 2 from heap A."),
        (b"a 7 1", "no seat 7"),
        (b"c 0 1", "no game"),
        (b"d 0 new chess", "expected grab-30"),
        (b"", "ROOM SEAT TEXT"),
        (b"a\x1b[2J 0 look", "no game"),
        (b"a one 1", "ROOM SEAT TEXT"),
        ("a １ １".as_bytes(), "a: Seat 1 says 3."),
    ];
    let shown = run("chat_rooms", talk.map(|(line, _)| line).join(&b'\n'));
    assert!(shown.lines().count() == talk.len() && !shown.contains('\u{1b}'), "{shown}");
    shown.lines().zip(talk).for_each(|(answer, (_, expected))| assert_says(answer, &[expected]));
}

#[test]
fn a_group_plays_on_through_chatter_and_a_resignation() {
    let talk = [
        ("a 0 new grab 30 for 3", Some("A new game begins.")),
        ("a 1 news flash", None),
        ("a 2 哈哈", None),
        ("a 2 666", None),
        ("a 0 1、2", Some("Seat 0 says 1, 2.")),
        ("a 7 new nim", Some("A game is in progress.")),
        ("a 1 resign", Some("Seat 1 resigns. [To seat 2:")),
        ("a 7 look", Some("The count is 2. Seat 2 is to move.")),
        ("a 0 认输！", Some("Seat 2 wins by resignation!")),
        ("a 0 new nim for 3", Some("cannot be for 3")),
        ("a 0 new 21", Some("A new game begins.")),
        ("a 0 66", None),
        ("b 0 hello", None),
    ];
    let shown = run("chat_rooms", talk.map(|(line, _)| line).join("\n"));
    let expected: Vec<_> = talk.iter().filter_map(|(_, reply)| *reply).collect();
    assert_eq!(shown.lines().count(), expected.len(), "{shown}");
    shown.lines().zip(expected).for_each(|(answer, expected)| assert_says(answer, &[expected]));
}

#[test]
fn a_room_can_speak_chinese_and_have_its_players_say_their_numbers() {
    let shown = run("chat_rooms --language zh --say", "群 0 new 抢30\n群 0 1\n群 1 2\n群 0 五");
    assert_says(shown, &["从 1 开始", "1 号报 2。", "下一个数是 3"]);
}

#[test]
fn the_stake_that_a_prompt_suggests_is_heard() {
    for name in ["twenty-one", "blackjack"] {
        let start = format!("a 0 new {name}\n");
        let asked = run("chat_rooms", &start);
        let suggested = asked.split('"').find(|quoted| quoted.starts_with("bet")).expect(&asked);
        assert_says(run("chat_rooms", format!("{start}a 0 {suggested}")), &["10 coins."]);
    }
}

#[test]
fn an_open_table_needs_no_private_message() {
    let shown =
        run("chat_rooms", "t 0 new 十点半 for 3\nt 2 pass\nt 1 bet 5\nt 0 all in\nt 9 look");
    assert_says(&shown, &["Waiting for seat 0 and seat 1:", "for 100 coins"]);
    assert!(!shown.contains("[To seat"), "{shown}");
}

#[test]
fn people_join_a_table_between_rounds_and_one_who_left_stays_out() {
    let talk = "t 0 new 十点半\nt 1 leave\nt 2 join\nt 9 join\nt 0 join\nt 0 bet 5\nt 2 bet 5\nt 3 join\nn 0 new nim\nn 2 join";
    let told = [
        "left the table.\nt: Seat 2 has 100 coins.\nt: Still to stake or pass: seat 0, seat 2.",
        "the next new one is seat 3",
        "Seat 0 is taken",
        "only between rounds",
        "only at an open table",
    ];
    assert_says(run("chat_rooms", talk), &told);
}

#[test]
fn a_chinese_room_takes_its_commands_in_chinese_and_prints_no_english() {
    let talk = "甲 0 查看\n甲 0 开局 黑杰克 3人\n甲 3 加入\n甲 0 开局尼姆\n甲 1 查看\n乙 0 开局 21点\n乙 0 下注10\n乱";
    let shown = run("chat_rooms --language zh", talk);
    assert_says(
        &shown,
        &["还没开局", "0 号、1 号、2 号，", "3 号有 100", "还没结束", "[私信 0 号"],
    );
    assert!(!shown.contains(|c: char| c.is_ascii_lowercase()), "{shown}");
}
