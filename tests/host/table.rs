//! An open table, through the hosting type.

use serde_json::json;
use tally_games::host::{AnyMove, Computer, Language, Outcome, SeatView, Words};
use tally_games::table::{Advice, Rules, Table, View};
use tally_games::{Action, AnyGame, Budget, Dice, Level, Seed};

use crate::any_game::LEVELS;
use crate::common::{assert_says, cards, stacked_table};

fn hosted(rules: Rules, coins: &[u64], top: &str) -> AnyGame {
    AnyGame::new(stacked_table(&rules, coins, top)).unwrap()
}

#[test]
fn a_round_is_told_to_the_whole_room() {
    let mut game = hosted(Rules::blackjack(), &[100, 100, 20], "5S KC 9H 6S 6C KH QC 8D");
    let words = Words::new(Language::English).with_names(["Ada", "Bo", "Cy"]).spoken();
    let mut reports = Vec::new();
    for (seat, text, expected) in [
        (2, "All in!", "Cy stakes 20 coins."),
        (1, "P", "Bo sits the round out."),
        (
            0,
            "stake 10",
            "Ada stakes 10 coins.\nThe banker has 9♥ and a hidden card.\n\
             Ada holds 5♠ 6♠ (11), for 10 coins.\nCy holds K♣ 6♣ (16), for 20 coins.",
        ),
        (0, "double", "Ada doubles and draws Q♣: 5♠ 6♠ Q♣ (21)."),
        (
            2,
            "hit",
            "Cy hits and draws 8♦: K♣ 6♣ 8♦ (24), a bust.\nThe banker shows 9♥ K♥ (19).\n\
             Ada wins 20 coins with 5♠ 6♠ Q♣ (21).\n\
             Cy loses 20 coins with K♣ 6♣ 8♦ (24), a bust.\nCy has no coins left.",
        ),
        (1, "pass", "Bo sits the round out."),
        (0, "pass", "Ada sits the round out.\nNobody has staked, so stakes are open again."),
        (1, "resign", "Bo leaves the table."),
        (0, "resign", "Ada leaves the table.\nNo seat is left, so the table is closed."),
    ] {
        let report = game.say(seat, text).unwrap();
        assert_eq!(words.report(&report), expected);
        let view = game.view(seat).unwrap();
        assert_eq!(serde_json::from_value::<SeatView>(json!(view)).unwrap(), view);
        assert_eq!(serde_json::from_value::<AnyGame>(json!(game)).unwrap(), game);
        reports.push(report);
    }
    assert_eq!(game.outcome(), Some(Outcome::Closed));
    assert!(game.history().eq(reports.iter().cloned()));
    assert!(reports[2].dealt() && !reports[2].settled() && reports[4].settled());
    let payments = json!([{ "seat": 0, "gain": "20" }, { "seat": 2, "gain": "-20" }]);
    assert_eq!(json!(reports[4])["payments"], payments);
    let settlement = json!({ "gain": "-20", "reason": "bust" });
    assert_eq!(json!(reports[4])["table"]["seats"][2]["settlement"], settlement);
    for report in reports.iter().rev() {
        assert_eq!(game.rewind(), Some(report.played()));
    }
}

#[test]
fn ten_and_a_half_is_told_in_halves() {
    let mut game = hosted(Rules::ten_and_a_half(), &[100], "10S 7H KS");
    let words = Words::new(Language::Chinese).with_names(["小明"]);
    assert_says(
        words.rules(&game.public_view()),
        &["接近十点半", "不到 7 点", "大小王算半点", "五小", "1 赔 3"],
    );
    game.say(0, "下注 十").unwrap();
    assert_eq!(
        words.report(&game.say(0, "要牌").unwrap()),
        "小明要牌，拿到 K♠：10♠ K♠（十点半！）。\n庄家亮牌：7♥（7 点）。\n\
         小明：10♠ K♠（十点半！），赢 20 枚金币（正好十点半 1 赔 2）。"
    );
}

#[test]
fn any_seat_may_answer_while_stakes_are_open() {
    let mut game = AnyGame::start("黑杰克", 0, 3).unwrap();
    game.play(1, "stake 5").unwrap();
    assert_eq!([0, 1, 2].map(|seat| game.view(seat).unwrap().may_move()), [true, false, true]);
    assert_eq!(game.choices().to_string(), "a stake of 1 to 100 (as in \"bet 10\") or pass");
    assert_says(game.public_view(), &["Seat 1 stakes 5 coins", "pass: seat 0, seat 2."]);
    let choice = Computer::new(Level::Perfect).choose(&game.view(2).unwrap(), &mut Dice::new(0));
    assert_eq!(choice, Ok(AnyMove::Stake(10)));
    assert!(["过", "加倍", "stake 5"].iter().all(|text| game.is_move(text)) && !game.is_move("5"));
}

#[test]
fn refusals_have_codes_and_a_crowd_at_21_is_pointed_to_the_table() {
    let mut game = hosted(Rules::blackjack(), &[5, 5, u64::MAX], "2S 3S 9H 4S 5S KH");
    let why = |game: &AnyGame, seat, text| json!(game.clone().play(seat, text).unwrap_err());
    assert_eq!(why(&game, 2, "1"), json!({ "code": "stake_overflow", "stake": "1", "max": "0" }));
    assert_eq!(why(&game, 0, "double"), json!({ "code": "not_dealt" }));
    for (seat, text) in [(0, "5"), (1, "1"), (2, "pass")] {
        game.play(seat, text).unwrap();
    }
    let too_poor = json!({ "code": "too_poor_to_double", "needed": "10", "coins": "5" });
    assert_eq!(why(&game, 0, "double"), too_poor);
    game.say(0, "stand").unwrap();
    game.say(1, "stand").unwrap();
    for text in ["pass", "resign"] {
        assert_eq!(why(&game, 0, text), json!({ "code": "seat_out", "seat": 0 }));
    }

    assert_says(AnyGame::start("twenty-one", 0, 3).unwrap_err(), &["blackjack", "ten-and-a-half"]);
    for name in ["blackjack", "十点半"] {
        assert!((1..=7).all(|seats| AnyGame::start(name, 0, seats).unwrap().seats() == seats));
        assert_says(AnyGame::start(name, 0, 8).unwrap_err(), &["1 to 7"]);
    }
}

#[test]
fn nothing_that_is_shown_depends_on_the_hidden_card_or_the_key() {
    let told = |rules: &Rules, moves: &[&str], key: u8, hidden: &str| {
        let mut table = Table::new(rules.clone(), Seed::from([key; 32]), [100, 100]).unwrap();
        table.stack_next_deal(cards(&format!("5S KC 9H 5D 6C {hidden} 2D 2H 3C"))).unwrap();
        let mut game = AnyGame::new(table).unwrap();
        let mut told = Vec::new();
        for text in ["10", "10"].iter().chain(moves) {
            let report = game.play(game.turn().unwrap(), text).unwrap();
            let view = game.view(game.turn().unwrap()).unwrap();
            let table = game.record::<Table>().unwrap().game();
            let advice = Advice::for_view(table.view(), &Budget::new());
            told.push(format!("{report} {report:?} {view} {view:?} {advice:?} {table:?}"));
            told.push(json!([json!(report), json!(view), json!(view.public())]).to_string());
        }
        told
    };
    for (rules, moves) in [
        (Rules::blackjack(), &["hit", "stand"][..]),
        (Rules::casino_blackjack(), &["split", "double", "stand"]),
        (Rules::casino_blackjack(), &["surrender"]),
    ] {
        assert_eq!(told(&rules, moves, 1, "KH"), told(&rules, moves, 2, "3D"));
    }
}

#[test]
fn each_level_does_better_than_the_one_below() {
    let coins = LEVELS.map(|level| {
        let (mut computer, mut dice) = (Computer::new(level), Dice::new(0));
        let mut game =
            AnyGame::new(Table::new(Rules::blackjack(), 1, [1_000_000]).unwrap()).unwrap();
        game.play(0, "stake 10").unwrap();
        while game.record::<Table>().unwrap().game().view().rounds() < 3000 {
            game.play_computer(&mut computer, &mut dice).unwrap();
        }
        game.public_view().coins(0).unwrap()
    });
    assert!(coins.is_sorted_by(|worse, better| worse < better), "{coins:?}");
}

#[test]
fn a_computer_that_does_not_look_ahead_draws_as_the_banker_does() {
    for (top, expected) in [("KS 2H 6D 5H", Action::Hit), ("KS 2H 7D 5H", Action::Stand)] {
        let mut game = hosted(Rules::blackjack(), &[100], top);
        game.play(0, "10").unwrap();
        let report = game.play_computer(&mut Computer::new(Level::Casual), &mut Dice::new(0));
        assert_eq!(report.unwrap().played(), expected.into());
    }
}

#[test]
fn the_lowest_hands_are_played_within_the_budget_that_the_manual_names() {
    let mut computer =
        Computer::new(Level::Perfect).with_solver(Budget::new().work_budget(3_000_000));
    for (rules, top) in [(Rules::blackjack(), "AS 2H AD 5H"), (Rules::ten_and_a_half(), "KS 2H")] {
        let mut game = hosted(rules, &[100], top);
        game.play(0, "10").unwrap();
        let report = game.play_computer(&mut computer, &mut Dice::new(0)).unwrap();
        assert_eq!(report.played(), Action::Hit.into());
    }
}

#[test]
fn a_view_whose_hands_do_not_fit_together_is_refused() {
    let view = |top, moves: &[&str]| {
        let mut game = hosted(Rules::blackjack(), &[100, 100], top);
        for text in ["1", "1"].iter().chain(moves) {
            game.play(game.turn().unwrap(), text).unwrap();
        }
        json!(game.record::<Table>().unwrap().game().view())
    };
    let hand = |cards: &str, total| json!({ "cards": cards.split(' ').collect::<Vec<_>>(), "total": total });
    for (mut view, place, changed) in [
        // A seat has drawn before its turn.
        (view("2S 3S 9H 4S 5S KH", &[]), "/seats/1/hand", hand("3S 5S 2C", 10)),
        // The banker has stood too soon.
        (view("2S 3S 9H 4S 5S KH", &["s", "s"]), "/banker", hand("9H 3H", 12)),
        // The banker has drawn against two naturals.
        (view("AS AD 9H KS KD 2H", &[]), "/banker", hand("9H 2H 7H", 18)),
        // A seat has drawn against a natural.
        (view("2S 3S AH 4S 5S KH", &[]), "/seats/1/hand", hand("3S 5S 2C", 10)),
    ] {
        *view.pointer_mut(place).unwrap() = changed;
        assert_says(serde_json::from_value::<View>(view).unwrap_err(), &["do not fit together"]);
    }
}

#[test]
fn the_computer_advises_within_its_budget() {
    let mut game = hosted(Rules::blackjack(), &[100], "5S 6H 6S KH");
    let mut computer = Computer::new(Level::Perfect);
    game.play(0, "10").unwrap();
    let view = game.view(0).unwrap();
    let table = game.record::<Table>().unwrap().game();
    let advice = Advice::for_view(table.view(), &Budget::new()).unwrap();
    assert_says(
        Words::new(Language::Chinese).table_advice(&advice),
        &["建议“加倍”。", "加倍 +0.76"],
    );
    assert_says(Words::new(Language::English).table_advice(&advice), &["Advice: double.", "+0.76"]);
    assert_eq!(computer.choose(&view, &mut Dice::new(0)), Ok(AnyMove::Double));

    let hurried = |level| Computer::new(level).with_solver(Budget::new().work_budget(1));
    let refusal = hurried(Level::Perfect).choose(&view, &mut Dice::new(0)).unwrap_err();
    assert_eq!(refusal.code(), "work_budget");
    assert_eq!(hurried(Level::Casual).choose(&view, &mut Dice::new(0)), Ok(Action::Hit.into()));
}

#[test]
fn a_split_is_told_hand_by_hand_and_its_report_names_the_cards_drawn() {
    let top = "AS 8S 6H AD 8D KH KC 5C 3H 2S 9C 7D";
    let mut game = hosted(Rules::casino_blackjack(), &[100, 100], top);
    let words = Words::new(Language::English).with_names(["Ada", "Bo"]);
    game.say(0, "bet 10").unwrap();
    game.say(1, "bet 10").unwrap();
    assert_eq!(game.choices().to_string(), "hit, stand, double, split or surrender");
    let start = game.clone();

    let aces = game.say(0, "分牌").unwrap();
    let drawn = json!([{ "hand": 0, "card": "KC" }, { "hand": 1, "card": "5C" }]);
    assert_eq!(json!(aces)["drawn"], drawn);
    assert_says(words.report(&aces), &["Ada splits.", "Ada's hand 2 draws 5♣"]);

    assert_eq!(json!(game.say(1, "split").unwrap())["drawn"], json!([{ "hand": 0, "card": "3H" }]));
    assert_eq!(words.turn(&game.public_view()), "Bo is to play hand 1.");
    let drawn = json!([{ "hand": 0, "card": "2S" }, { "hand": 1, "card": "9C" }]);
    assert_eq!(json!(game.say(1, "double").unwrap())["drawn"], drawn);
    let last = game.say(1, "stand").unwrap();
    assert_eq!(last.drawn().len(), 0);
    assert_says(words.report(&last), &["Ada's hand 1 wins 10", "Bo's hand 1 wins 20"]);
    assert_eq!(last.payments().map(|it| it.gain()).collect::<Vec<_>>(), [20, 30]);

    assert_eq!(game.history().last(), Some(last));
    for _ in 0..4 {
        game.rewind();
    }
    assert_eq!(game, start);
}

#[test]
fn the_chinese_word_for_surrender_never_leaves_a_table() {
    for text in ["投降", "我投降"] {
        let mut casino = hosted(Rules::casino_blackjack(), &[100], "KS 9H 6D KH");
        assert_eq!(casino.say(0, text).unwrap_err().code(), "not_dealt");
        casino.say(0, "bet 15").unwrap();
        assert_eq!(casino.say(0, text).unwrap().played(), AnyMove::Surrender);
        assert_eq!((casino.public_view().coins(0), casino.is_over()), (Some(92), false));

        let mut plain = hosted(Rules::blackjack(), &[100], "KS 9H 6D KH");
        assert_eq!(plain.say(0, text).unwrap_err().code(), "no_surrender");
    }
}

#[test]
fn the_refusals_of_the_casino_moves_have_codes_and_say_why() {
    let casino = || Rules::casino_blackjack().to_builder();
    let top = "8S 6H 8D KH 8C 2C";
    for (rules, moves, expected, cause) in [
        (casino().max_hands(1), "split", json!({ "code": "no_splitting" }), "no splitting"),
        (casino().surrender(false), "surrender", json!({ "code": "no_surrender" }), "no surrender"),
        (
            casino(),
            "split surrender",
            json!({ "code": "too_late_to_surrender" }),
            "draws or splits",
        ),
        (casino(), "split stand split", json!({ "code": "not_a_pair" }), "count alike"),
        (
            casino().max_hands(2),
            "split split",
            json!({ "code": "too_many_hands", "limit": 2 }),
            "up to 2",
        ),
        (
            casino().double_after_split(false),
            "split double",
            json!({ "code": "no_double_after_split" }),
            "after a split",
        ),
        (
            casino(),
            "split split",
            json!({ "code": "too_poor_to_split", "needed": "30", "coins": "29" }),
            "needs 30",
        ),
        (
            casino(),
            "split double",
            json!({ "code": "too_poor_to_double", "needed": "30", "coins": "29" }),
            "needs 30",
        ),
    ] {
        let mut game = hosted(rules.build().unwrap(), &[29], top);
        game.say(0, "bet 10").unwrap();
        let refusal = moves.split(' ').find_map(|text| game.say(0, text).err()).unwrap();
        assert_eq!(json!(refusal), expected);
        assert_says(refusal, &[cause]);
    }
}

#[test]
fn the_computer_splits_and_surrenders_as_the_advice_says() {
    let budget = Budget::new().work_budget(20_000_000);
    for (top, expected) in [
        ("8S 6H 8D 9H", AnyMove::Split),
        ("2S 2H 2D 9H", AnyMove::Split),
        ("2S AH 2D 9H", Action::Hit.into()),
        ("KS QH 6D 9H", AnyMove::Surrender),
    ] {
        let mut game = hosted(Rules::casino_blackjack(), &[100], top);
        game.play(0, "10").unwrap();
        let mut computer = Computer::new(Level::Perfect).with_solver(budget.clone());
        assert_eq!(
            game.play_computer(&mut computer, &mut Dice::new(0)).unwrap().played(),
            expected
        );
    }
}

#[test]
fn one_sentence_says_who_is_wanted_and_quotes_nobodys_wallet() {
    let limits = Rules::blackjack().to_builder().stakes(20..=200).build().unwrap();
    let mut game = hosted(limits, &[77, 88], "AS 5S 9H KS 6S KH");
    let english = Words::new(Language::English).with_names(["Ada", "Bo"]);
    let chinese = Words::new(Language::Chinese).with_names(["小明", "小红"]);
    assert_eq!(
        english.wanted(&game),
        "Waiting for Ada and Bo: type a stake of 20 to 200 (as in \"bet 20\") or pass."
    );
    assert_eq!(
        chinese.wanted(&game),
        "等待下注：小明、小红，请输入“下注 20”（每注 20 到 200）或“过”。"
    );

    game.say(1, "bet 20").unwrap();
    let again = game.say(1, "bet 30").unwrap_err();
    assert_eq!(json!(again), json!({ "code": "out_of_turn", "turn": 0 }));
    assert_says(english.refusal(&again), &["already answered", "Ada"]);

    assert_says(english.report(&game.say(0, "bet 25").unwrap()), &["A♠ K♠ (21), a natural"]);
    assert_eq!(english.wanted(&game), "Bo's turn, with 5♠ 6♠ (11): type hit, stand or double.");
    assert_says(chinese.wanted(&game), &["轮到小红了", "“要牌”、“停牌”或“加倍”。"]);
    assert_eq!(english.refusal(&game.say(0, "hit").unwrap_err()), "It is Bo's turn.");
    let last = game.say(1, "stand").unwrap();
    assert_says(
        english.report(&last),
        &["Ada wins 37 coins with A♠ K♠ (21), a natural, which pays 3 to 2."],
    );
}

#[test]
fn the_rules_state_the_payouts_and_the_ranking_that_play_uses() {
    let five_cards = Rules::blackjack().base().to_builder().max_cards(5).full_hand_wins(true);
    let rules = Rules::blackjack().to_builder().base(five_cards.build().unwrap());
    let rules = rules.natural_pays("1".parse().unwrap()).target_pays("2".parse().unwrap());
    let mut game = hosted(rules.build().unwrap(), &[100], "AS 9H KS KH");
    let words = Words::new(Language::English);
    let told = ["natural, which beats any other hand and pays 2 to 1", "except a natural"];
    assert_says(words.rules(&game.public_view()), &told);
    assert_says(words.report(&game.say(0, "bet 10").unwrap()), &["wins 20 coins", "pays 2 to 1"]);

    let blackjack = AnyGame::start("blackjack", 0, 1).unwrap().public_view();
    assert_says(
        words.rules(&blackjack),
        &["rounded down", "hits (takes a card)", "called soft", "draws nothing if"],
    );
    assert_says(
        Words::new(Language::Chinese).rules(&blackjack),
        &["不含大小王", "A 算 1 点或 11 点"],
    );
}

#[test]
fn a_move_that_the_table_lacks_is_heard_and_answered() {
    for (text, code) in [
        ("split", "no_splitting"),
        ("分牌", "no_splitting"),
        ("surrender", "no_surrender"),
        ("insurance", "no_insurance"),
        ("保險", "no_insurance"),
    ] {
        let mut game = hosted(Rules::blackjack(), &[100], "8S AH 8D 9H");
        assert_eq!(game.say(0, text).unwrap_err().code(), code);
        game.say(0, "bet 10").unwrap();
        assert!(game.is_move(text));
        assert_eq!(game.say(0, text).unwrap_err().code(), code);
    }
}

#[test]
fn a_refusal_lists_every_legal_move() {
    let mut game = hosted(Rules::casino_blackjack(), &[15], "8S 6H 8D KH");
    assert_says(game.say(0, "hit").unwrap_err(), &["1 to 15", "or pass"]);
    game.say(0, "bet 10").unwrap();
    for text in ["split", "double", "pass", "insurance", "bet 5"] {
        let refusal = game.say(0, text).unwrap_err();
        assert_says(&refusal, &["type hit, stand or surrender"]);
        assert_says(Words::new(Language::Chinese).refusal(&refusal), &["“要牌”、“停牌”或“投降”"]);
    }
}

#[test]
fn a_range_of_one_is_worded_as_one() {
    let words = Words::new(Language::English);
    let mut game = hosted(Rules::blackjack().to_builder().stakes(1..=1).build().unwrap(), &[9], "");
    assert_says(words.rules(&game.public_view()), &["A stake is 1 coin."]);
    assert_says(words.refusal(&game.say(0, "bet 2").unwrap_err()), &["it must be 1."]);
    assert_says(words.refusal(&game.say(1, "pass").unwrap_err()), &["must be 0."]);
    let mut game = AnyGame::start("nim", 0, 2).unwrap();
    game.say(0, "a 2").unwrap();
    assert_says(words.refusal(&game.say(1, "a 2").unwrap_err()), &["only legal step is 1."]);
}

#[test]
fn the_table_says_why_a_seat_is_out_and_why_all_are_asked_again() {
    let words = Words::new(Language::English);
    let rules = Rules::blackjack().to_builder().stakes(10..=200).build().unwrap();
    let mut game = hosted(rules, &[100, 100, 100, 9], "");
    assert_says(words.refusal(&game.say(3, "bet 5").unwrap_err()), &["least stake of 10"]);
    assert_says(game.public_view(), &["Seat 3 has too few coins for the least stake, which is 10"]);
    assert_eq!(game.resign(2).unwrap().to_string(), "Seat 2 leaves the table.");
    game.say(0, "pass").unwrap();
    assert_says(game.resign(1).unwrap(), &["leaves", "Nobody has staked"]);
}
