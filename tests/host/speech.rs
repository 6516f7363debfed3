//! Moves as people say them.

use tally_games::counting::{Convention, CustomGame, Finish, SumMove, VariantGame, VariantRules};
use tally_games::host::AnyMove;
use tally_games::table::{self, Table};
use tally_games::{Action, AnyGame, PlayError, Player};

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
        (3, "4和5", 5),
        (0, "1. 2.", 2),
        (3, "I say 4 5", 5),
        (3, "4 and 5", 5),
        (3, "/4", 4),
        (3, "4 5 😎", 5),
        (3, "我報4", 4),
        (3, "4\u{fe0f}\u{20e3}", 4),
        (0, "1\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}", 2),
        (11, "1\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}", 12),
        (9, "🔟", 10),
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
        assert!(matches!(game.say(0, text), Err(PlayError::WrongNumber { next: 4, .. })), "{text}");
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
        "从B拿2个",
        "從b堆拿兩個",
        "第 2 行取 2 根",
    ] {
        assert_eq!(text.parse(), Ok(SumMove::new(1, 2)), "{text}");
    }
    let nim = AnyGame::start("nim", 0, 2).unwrap();
    assert_eq!(nim.read(0, "我從b堆拿兩個👍"), Ok(SumMove::new(1, 2).into()));
    assert_eq!("1,100".parse(), Ok(SumMove::new(1, 100)));
    assert_eq!("I 2".parse(), Ok(SumMove::new(8, 2)));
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
    for (text, coins) in [("All in!", 100), ("梭哈", 100), ("下注二十", 20), ("bet 5 coins", 5)]
    {
        let report = AnyGame::start("21", 0, 2).unwrap().say(0, text).unwrap();
        assert_eq!(report.played(), AnyMove::Stake(coins), "{text}");
    }
    // At a prompt nothing is chatter, so a stake needs no verb.
    for (text, coins) in [("66", 66), ("5 coins", 5), ("half", 50), ("ALL", 100)] {
        let report = AnyGame::start("21", 0, 2).unwrap().play(0, text).unwrap();
        assert_eq!(report.played(), AnyMove::Stake(coins), "{text}");
    }
    assert_eq!(
        ["YES!!", "y", "no", "n"].map(|text| text.parse() == Ok(Action::Hit)),
        [true, true, false, false]
    );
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

#[test]
fn a_question_a_taunt_or_a_remark_is_never_a_move() {
    for (name, talk) in [
        ("grab-30", "1?|１？|1 2 ？😀|+1|resign?|认输吧！|投降吧|認輸了吧😏|认输啊|那认输呗"),
        ("nim", "a 1?|v5|V50|认输吧"),
        ("21", "hit?|要牌？|要不要|我要不要|all in?|梭哈吧|bet 10?|+1|5k|10块|我认输？|梭哈啊！"),
        ("blackjack", "double?|加倍❓|投降吧|离开吧|不玩了吧|leave?|bet max?|全下吧|+10|max"),
        ("casino-blackjack", "投降吧|surrender?|分牌？"),
        ("grab-30", "还认输|我认输吧|I give up 😂|give up|resign please|认输😂|那就梭哈|66"),
        (
            "blackjack",
            "还梭哈！|我梭哈吧|还认输|还押100啊|还加倍啊|梭哈[疑问]|all in 🤔|梭哈[捂脸]|bet 100 😂",
        ),
        ("blackjack", "下一个|下两个|100 coins!|50金币|YES!!|no 😭|y|n|不要啊😭|我不要啊|66|half"),
        ("21", "I bet you lose|I bet|bet he wins|better|stakes are high|下注吧|下午|下3局|下注吗"),
    ] {
        let start = AnyGame::start(name, 0, 2).unwrap();
        for text in talk.split('|') {
            assert!(!start.is_move(text), "{text}");
            let mut game = start.clone();
            assert!(game.say(0, text).is_err() && game == start, "{text}");
        }
    }
    // An answer to a prompt is a move however it ends.
    assert_eq!("hit?".parse(), Ok(Action::Hit));
    assert!(AnyGame::start("grab-30", 0, 2).unwrap().play(0, "2?").is_ok());
}

#[test]
fn a_move_is_read_however_it_is_said_and_is_not_played() {
    let game = AnyGame::start("blackjack", 0, 2).unwrap();
    for (expected, texts) in [
        (
            AnyMove::Stake(10),
            "下注：10|下注10块|压10|下10|我押10|/bet 10|bet: 10 coins|下注十吧|我要下注10|壓 🔟|bet 10 💰",
        ),
        (AnyMove::Stake(50), "押50[捂脸]|“下注 50”|那我押50|再押50呗|押50个|bet half|下注一半"),
        (AnyMove::Stake(10), "\"bet 10\"|I bet 10|bet $10|bet 10 chips|我也押10|bet 10 please"),
        (AnyMove::Stake(100), "I'm all in|I’m all in|bet it all"),
        (AnyMove::Stake(1_000_000), "bet 1m"),
        (AnyMove::Stake(1500), "bet 1.5k"),
        (Action::Hit.into(), "hit please|!hit|那就要牌|要牌哦|再来1张|「要牌」|ok, hit|要|还要"),
        (Action::Stand.into(), "I stand|I'll stay|不要|那不要了"),
        (AnyMove::Double, "double it|I double down|加倍吧"),
        (AnyMove::Surrender, "投降|I surrender"),
        (AnyMove::Resign, "I give up|I resign|I leave"),
        (AnyMove::Stake(5000), "bet 5k|下注5千|bet 0.5w"),
        (AnyMove::Stake(15_000), "下注1万5|下注一万五|下注1w5|下注1.5万|bet 15k"),
        (AnyMove::Stake(10_000), "下注1w|下注1萬元"),
        (AnyMove::Stake(100), "bet max|我梭哈|下注全部|all in!!🔥"),
        (
            Action::Hit.into(),
            "要牌吧|补牌|補牌|来一张|我要|我要牌|我要一张|/hit|hit 🙏|我还要|再来一张",
        ),
        (Action::Stand.into(), "我不要了|我要停牌|夠了"),
        (AnyMove::Double, "翻倍|雙倍|我加倍|我要加倍|/double"),
        (AnyMove::Pass, "過|我过|这局不下"),
        (AnyMove::Resign, "离开|不玩了|leave|我認輸|/resign|我不玩了👋"),
    ] {
        for text in texts.split('|') {
            assert_eq!((game.read(1, text), game.is_move(text)), (Ok(expected), true), "{text}");
        }
    }
    assert_eq!(game.read(2, "hit").unwrap_err().code(), "no_such_seat");
    for text in ["bet 1.2345k", "bet k", "bet 5kk", "bet 99999999999999999w", "下一把", "压一下"]
    {
        assert_eq!(game.read(0, text).unwrap_err().code(), "unreadable", "{text}");
    }
    assert!(!game.is_move("我150金币了😭") && !game.is_move("150金币啊！"));
    // Only a table can be left.
    assert!(!AnyGame::start("21點", 0, 2).unwrap().is_move("不玩了"));
    assert!(!AnyGame::start("搶30", 0, 3).unwrap().is_move("leave"));
}

#[test]
fn the_right_number_among_other_words_is_not_called_wrong() {
    let refusal = at(2).say(0, "3 your go").unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "\"3 your go\" is not a move: type only the numbers, starting at 3"
    );
}

#[test]
fn a_plain_try_that_cannot_be_played_is_told_what_to_type() {
    for name in ["21", "blackjack"] {
        let mut game = AnyGame::start(name, 0, 2).unwrap();
        for text in "bet 55.5|bet ten|bet lots|bet -5|bet|押55.5|下注很多|ok all in".split('|')
        {
            assert!(game.is_move(text), "{text}");
            assert!(game.say(0, text).unwrap_err().to_string().contains("\"bet 10\""), "{text}");
        }
    }
}

#[test]
fn half_is_rounded_down_and_stays_within_the_limit() {
    let rules = table::Rules::blackjack().to_builder().stakes(1..=200).build().unwrap();
    let game = AnyGame::new(Table::new(rules, 0, [75, 300, 900]).unwrap()).unwrap();
    let halves = [0, 1, 2].map(|seat| game.read(seat, "bet half").unwrap());
    assert_eq!(halves, [37, 150, 200].map(AnyMove::Stake));
}
