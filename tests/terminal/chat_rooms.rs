use crate::common::assert_says;
use crate::program::run;

#[test]
fn rooms_keep_apart_and_a_number_is_the_number_said() {
    let talk = "\u{feff}a Ada NEW Grab 30\r\nb Bo new nim\na  Bo  join\nA ada start\na Ada 1\na Cy 哈哈\na Bo ２";
    let shown = run("chat_rooms", talk);
    assert_says(&shown, &["b: Bo joins.", "a: Ada says 1.", "a: Bo says 2."]);
    assert!(!shown.contains("Cy"), "{shown}");
}

#[test]
fn a_bad_line_is_explained_and_no_line_acts_on_the_terminal() {
    let shown = run("chat_rooms", b"lobby\na\x1b[2J B\x1b[2J\xff new 21\na\x1b[2J B\x1b[2J\xff start\na\x1b[2J B\x1b[2J\xff bet 1");
    assert_says(&shown, &["ROOM PERSON TEXT", "deals for 1 coin."]);
    assert!(!shown.contains('\u{1b}'), "{shown}");
}

#[test]
fn hidden_cards_are_marked_as_private() {
    let shown = run(
        "chat_rooms --seed 1",
        "a Ada new 21\na Bo join\na Bo start\na Ada bet 10\na Bo bet 10",
    );
    let hands: Vec<_> = shown.lines().filter(|line| line.contains("You hold")).collect();
    assert!(hands[0].starts_with("a → ada: ") && hands[1].starts_with("a → bo: "), "{shown}");
}

#[test]
fn the_stake_that_a_prompt_suggests_is_heard() {
    for name in ["twenty-one", "blackjack"] {
        let start = format!("a Ada new {name}\na Ada start\n");
        let asked = run("chat_rooms", &start);
        let suggested = asked.split('"').find(|quoted| quoted.starts_with("bet")).expect(&asked);
        assert_says(run("chat_rooms", format!("{start}a Ada \"{suggested}\"")), &["10 coins."]);
    }
}

#[test]
fn a_chinese_room_prints_no_english() {
    let shown =
        run("chat_rooms --language zh", "甲 小明 开局 21点\n甲 小明 开始\n甲 小明 下注10\n乱");
    assert_says(&shown, &["小明加入了", "每行要写"]);
    assert!(!shown.contains(|c: char| c.is_ascii_lowercase()), "{shown}");
}
