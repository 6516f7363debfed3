//! Moves as people say them.

use tally_games::counting::{Convention, CustomGame, Finish, SumMove, VariantGame, VariantRules};
use tally_games::host::{AnyMove, MoveError};
use tally_games::{Action, AnyGame, Player};

use crate::common::counting_rules;

/// A game of steps 1 to 3 that stands at `count`, with seat 0 to move.
fn at(count: u64) -> AnyGame {
    let rules = counting_rules(u64::MAX, "1-3", Convention::Normal);
    AnyGame::new(CustomGame::at(rules, count, Player::First).unwrap()).unwrap()
}

#[test]
fn a_player_says_the_numbers_themselves() {
    for (count, text, last) in [
        (3, "4", 4),
        (3, "4 5", 5),
        (3, "4、5", 5),
        (3, "４，５，６！", 6),
        (4, "五", 5),
        (3, "四五", 5),
        (4, "我报5吧", 5),
        (3, "四，五。", 5),
        (3, "4-6", 6),
        (3, "4 到 5", 5),
        (8, "九十", 10),
        (89, "九十", 90),
        (9, "十十一十二", 12),
        (19, "二十二十一", 21),
        (99, "100,101", 101),
        (100_100, "100,101", 100_101),
        (998, "999, 1,000", 1000),
        (u64::MAX - 1, "18446744073709551615", u64::MAX),
    ] {
        assert_eq!(at(count).say(0, text).unwrap().numbers(), Some(count + 1..=last), "{text}");
        assert!(at(count).is_move(text), "{text}");
        if last > count + 1 {
            assert_eq!(at(count).play(0, text), at(count).say(0, text), "{text}");
        }
    }
}

#[test]
fn a_wrong_number_names_the_next_and_changes_nothing() {
    for text in
        ["5", "2", "3 4", "4 6", "5 4", "4 4", "45", "四六", "5-6", "4-3", "", "哈哈", "4 x"]
    {
        let mut game = at(3);
        assert!(matches!(game.say(0, text), Err(MoveError::WrongNumber { next: 4, .. })), "{text}");
        assert_eq!(game, at(3));
    }
    assert_eq!(at(3).say(0, "4 5 6 7").unwrap_err().code(), "illegal_step");
    assert_eq!(at(3).say(1, "4").unwrap_err().code(), "out_of_turn");
    assert_eq!(at(3).play(0, "5, 6").unwrap_err().code(), "wrong_number");
    assert!(at(u64::MAX - 1).say(0, "18446744073709551615 1").is_err());
}

#[test]
fn in_play_a_lone_number_is_still_a_step() {
    for text in ["3", "三", "3."] {
        assert_eq!(at(2).play(0, text).unwrap().numbers(), Some(3..=5));
        assert_eq!(at(2).say(0, text).unwrap().numbers(), Some(3..=3));
    }
}

#[test]
fn saying_up_to_the_target_plays_a_step_that_overshoots() {
    let rules = VariantRules::builder(counting_rules(2, "3,4", Convention::Normal));
    let game = AnyGame::new(VariantGame::new(rules.finish(Finish::Overshoot).build().unwrap()));
    let report = game.unwrap().say(0, "1 2").unwrap();
    assert_eq!((report.played(), report.numbers()), (AnyMove::Step(3), Some(1..=2)));

    // A step that lands exactly is played in preference.
    let rules = VariantRules::builder(counting_rules(2, "2,4", Convention::Normal));
    let game = AnyGame::new(VariantGame::new(rules.finish(Finish::Overshoot).build().unwrap()));
    assert_eq!(game.unwrap().say(0, "1 2").unwrap().played(), AnyMove::Step(2));
}

#[test]
fn heaps_go_by_letter_ordinal_or_number() {
    for text in [
        "1:2",
        "1 2",
        "1,2",
        "b 2",
        "B2",
        "b:2",
        "heap b 2",
        "take 2 from heap B",
        "2 from b.",
        "第2堆拿2个",
        "从第二堆里拿走两个！",
        "B堆拿2个",
        "第 2 行取 2 根",
    ] {
        assert_eq!(text.parse(), Ok(SumMove::new(1, 2)), "{text}");
    }
    assert_eq!("1,100".parse(), Ok(SumMove::new(1, 100)));
    assert_eq!("b 1,000".parse(), Ok(SumMove::new(1, 1000)));
    for text in ["第0堆拿1个", "2堆拿2个", "bb 2", "b", "12", "二 二"] {
        assert!(text.parse::<SumMove>().is_err(), "{text}");
    }
}

#[test]
fn cards_and_stakes_are_asked_for_in_many_ways() {
    for text in ["我要", "拿牌", "叫牌！", "hit."] {
        assert_eq!(text.parse(), Ok(Action::Hit), "{text}");
    }
    for text in ["不要了", "我不要了。", "Stand!"] {
        assert_eq!(text.parse(), Ok(Action::Stand), "{text}");
    }
    for (text, coins) in
        [("All in!", 100), ("梭哈", 100), ("下注二十", 20), ("bet 5 coins", 5), ("66", 66)]
    {
        let report = AnyGame::start("21", 0, 2).unwrap().say(0, text).unwrap();
        assert_eq!(report.played(), AnyMove::Stake(coins), "{text}");
    }
}

#[test]
fn chatter_is_told_from_a_move_whether_or_not_that_is_legal() {
    for (name, moves, chatter) in [
        ("grab-30", ["1", "30", "4 5", "我认输了"], ["哈哈", "66", "1 more", "hit"]),
        ("nim", ["b 2", "d 99", "0:1", "resign"], ["哈哈", "10:30", "3 1", "2"]),
        ("21", ["要", "stand", "stake 999", "all in"], ["哈哈", "66", "六", "b 2"]),
    ] {
        let game = AnyGame::start(name, 0, 2).unwrap();
        assert_eq!(moves.map(|text| game.is_move(text)), [true; 4], "{name}");
        assert_eq!(chatter.map(|text| game.is_move(text)), [false; 4], "{name}");
    }
}
