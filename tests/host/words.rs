//! What a host tells its players, and the small values as text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde_json::json;
use tally_games::counting::{
    Convention, CustomGame, Finish, Level, Solver, Steps, Sum, SumMove, VariantGame, VariantRules,
};
use tally_games::host::{Computer, Language, Words};
use tally_games::table::{self, Table};
use tally_games::twenty_one::{Analysis, Match, MatchMove, Role, Rules, StandAt};
use tally_games::{Action, AnyGame, Card, Dice, Player};

use crate::any_game::games;
use crate::common::{assert_says, cards, counting_rules, stacked};

/// The last report, and then the view of the seat to move or else of seat 0.
fn told(mut game: AnyGame, moves: &str) -> String {
    let reports = moves.split(',').map(|text| game.play(game.turn().unwrap(), text).unwrap());
    let last = reports.collect::<Vec<_>>().pop().unwrap();
    format!("{last} | {}", game.view(game.turn().unwrap_or(0)).unwrap())
}

#[test]
fn moves_views_and_results_are_told_in_plain_english() {
    let named = |name, seats| AnyGame::start(name, 0, seats).unwrap();
    let deal = |top| AnyGame::new(stacked(&Rules::default(), &cards(top))).unwrap();
    let wide = CustomGame::new(counting_rules(u64::MAX, "1-10^18", Convention::Normal));
    for (game, moves, expected) in [
        (
            named("die-31", 2),
            "2",
            "Seat 0 says 1, 2. | The target is 31. The count is 2. The die shows 2. Your turn: type how many numbers to say, 1, 3, 4 or 6.",
        ),
        (
            named("thirty-one", 2),
            "6,6",
            "Still to play: 1 (4 left), 2 (4 left), 3 (4 left), 4 (4 left), 5 (4 left), 6 (2 left).",
        ),
        (
            named("fibonacci-nim", 2),
            "3",
            "The last step was 3. Your turn: type how many numbers to say, 1 to 6.",
        ),
        (
            named("nim", 2),
            "0:3,1:4,2:5",
            "Seat 0 takes 5 from heap C. No move is left. Seat 0 wins! |",
        ),
        (named("marienbad", 2), "0:1", "| The last move loses. Heap A has 0"),
        (named("nim", 2), "0:3", "type a heap and how many to take, as in B 1."),
        (named("matchsticks", 4), "3,3,3,3,3,3,3", "Seat 2 said 21. Seat 2 loses!"),
        (AnyGame::new(wide).unwrap(), "10^9", "Seat 0 says 1 … 1000000000. | "),
        (
            deal("KC 2C RJ"),
            "要,不要",
            "Seat 0 shows K♣ joker (34), a bust. Seat 1 shows 2♣ (2). A joker ended the game. Seat 1 wins: 34 is over 21.",
        ),
        (
            deal("KC 2C"),
            "停牌",
            "Seat 0 stands. | Seat 0 banks. You hold 2♣ (2). Seat 0 has stood on 1 card. Your turn: type hit or stand.",
        ),
        (
            named("21", 2),
            "bet 30,s,stay",
            "Seat 1 wins 30 coins: 12 beats 3. | You have 130 coins. Seat 0 has 70 coins. Your turn: type a stake of 1 to 70 (as in \"bet 10\").",
        ),
        (
            named("twenty-one", 2),
            "100",
            "Seat 0 deals for 100 coins. | You have 100 coins. Seat 1 has 100 coins. The game is for 100 coins. You bank.",
        ),
        (named("twenty-one", 2), "100,s,s", "Seat 1 takes the match, with all the coins."),
    ] {
        assert_says(told(game, moves), &[expected]);
    }
}

fn reads_back<T: FromStr<Err: Debug + Display> + Display + Debug + PartialEq>(values: &[T]) {
    for value in values {
        assert_eq!(&format!("\u{feff} {value}\r\n").to_uppercase().parse::<T>().unwrap(), value);
    }
    assert_says("?".parse::<T>().unwrap_err(), &["\"?\" is not", "expected"]);
}

#[test]
fn small_values_read_back_from_their_text() {
    reads_back(&Player::ALL);
    reads_back(&Role::ALL);
    reads_back(&[Convention::Normal, Convention::Misere]);
    reads_back(&[Finish::Exact, Finish::Overshoot, Finish::Short]);
    reads_back(&[SumMove::new(0, 1), SumMove::new(12, u64::MAX)]);
    reads_back(&[MatchMove::Stake(10), Action::Hit.into(), Action::Stand.into()]);
    assert_eq!("misere".parse(), Ok(Convention::Misere));
}

#[test]
fn steps_read_as_they_are_said() {
    for (steps, said) in
        [("1,2", "1 or 2"), ("1-3", "1, 2 or 3"), ("7", "7"), ("1-4,9", "1 to 4 or 9")]
    {
        let steps: Steps = steps.parse().unwrap();
        assert_eq!((steps.iter().in_words().as_str(), said.parse()), (said, Ok(steps.clone())));
    }
    assert_eq!(
        (Steps::any().iter().in_words().as_str(), "1 or more".parse()),
        ("1 or more", Ok(Steps::any()))
    );
    for text in ["任意", "1以上", "1 以上"] {
        assert_eq!(text.parse(), Ok(Steps::any()), "{text}");
    }
    for text in ["1 to 3", "1到3", "１至３", "1或2或3", "1, 2, or 3"] {
        assert_eq!(text.parse(), Steps::range(1..=3), "{text}");
    }
    assert_says(
        Steps::new((1..50).map(|it| it * it)).unwrap().iter().in_words(),
        &["121, 144 … or 2401"],
    );
}

#[test]
fn every_card_reads_from_its_picture_and_its_chinese_name() {
    let pictures = "🃑🃁🂱🂡🃒🃂🂲🂢🃓🃃🂳🂣🃔🃄🂴🂤🃕🃅🂵🂥🃖🃆🂶🂦🃗🃇🂷🂧🃘🃈🂸🂨🃙🃉🂹🂩🃚🃊🂺🂪🃛🃋🂻🂫🃝🃍🂽🂭🃞🃎🂾🂮🃏🂿";
    assert!(
        pictures
            .chars()
            .map(|it| it.to_string().parse::<Card>().unwrap())
            .eq(Rules::default().pack())
    );
    assert!(["🂬", "🂠", "🃟", "🂡🂡"].iter().all(|text| text.parse::<Card>().is_err()));
    assert_eq!(cards("红桃七 黑桃十 方块A"), cards("7H 10S AD"));
}

#[test]
fn fractions_and_levels_are_ordered_and_answers_can_be_sent() {
    let analysis = Analysis::new(&Rules::builder().max_cards(3).build().unwrap()).unwrap();
    let odds =
        |total| analysis.exact_banker_win_chance(&StandAt::new(total), &StandAt::new(15)).unwrap();
    let all: Vec<_> = (1..22).map(odds).collect();
    for (a, b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        assert_eq!(
            a.cmp(b),
            (a.numerator() * b.denominator()).cmp(&(b.numerator() * a.denominator()))
        );
    }
    assert!(Level::Beginner < Level::Casual && Level::Skilled < Level::Perfect);

    let game = stacked(&Rules::default(), &cards("7H 2C"));
    let steps: Steps = "2,4,7".parse().unwrap();
    let sent = json!([
        all[0],
        game.hand(Player::First),
        steps.iter(),
        Solver::new().grundy_period(&steps).unwrap()
    ]);
    let period = json!({ "start": "8", "length": "3" });
    assert_eq!(sent, json!([all[0].to_string(), { "cards": ["7H"], "total": 7 }, "2,4,7", period]));
}

/// Everything that can be said of a game as it stands.
fn everything(game: &AnyGame, words: &Words, computer: &mut Computer) -> Vec<String> {
    let public = game.public_view();
    let view = game.view(game.turn().unwrap_or(0)).unwrap();
    let mut said = vec![words.rules(&public), words.public_view(&public), words.seat_view(&view)];
    said.extend(game.turn().map(|_| words.wanted(game)));
    said.extend(game.history().last().map(|report| words.report(&report)));
    for text in ["?", "0", "0:99", "z 1", "6", "9 9", "stake 999", "hit"] {
        for seat in [view.seat(), view.seat() + 1] {
            said.extend(game.clone().play(seat, text).err().map(|why| words.refusal(&why)));
        }
    }
    match (computer.optimal_move(&view), computer.lesson(game, 0)) {
        (Ok(best), Ok(lesson)) => {
            said.extend([words.hint(&public, best), words.review(&lesson), words.pattern(&lesson)]);
        }
        (Err(why), _) | (_, Err(why)) => said.push(words.computer_refusal(&why)),
    }
    said
}

#[test]
fn chinese_leaves_no_english_and_both_languages_make_whole_sentences() {
    let mut computer = Computer::new(Level::Beginner);
    let has_english =
        |text: &str| text.as_bytes().windows(4).any(|it| it.iter().all(u8::is_ascii_lowercase));
    for (mut game, seed) in games(2).into_iter().zip(0..) {
        let mut dice = Dice::new(seed);
        loop {
            for text in everything(&game, &Words::new(Language::Chinese), &mut computer) {
                // A refusal may quote what was typed.
                assert!(
                    text.ends_with(['。', '！']) && !has_english(&text.replace("stake", "")),
                    "{text}"
                );
            }
            for text in everything(&game, &Words::new(Language::English).spoken(), &mut computer) {
                assert!(
                    text.ends_with(['.', '!']) && !text.starts_with(char::is_lowercase),
                    "{text}"
                );
                assert!(!text.contains("  ") && !text.contains("18446744073709551615"), "{text}");
            }
            if game.outcome().is_some() || game.moves().len() > 40 {
                break;
            }
            game.play_computer(&mut computer, &mut dice).unwrap();
        }
    }
}

#[test]
fn every_game_starts_by_its_title_in_each_language_and_knows_its_name() {
    for named in AnyGame::names() {
        for language in [Language::English, Language::Chinese] {
            let words = Words::new(language.to_string().to_uppercase().parse().unwrap());
            let game = AnyGame::start(words.title(&named), 7, 2).unwrap();
            assert_eq!(game.named().map(|it| it.name()), Some(named.name()));
            assert!(!words.about(&named).is_empty() && words.language() == language);
        }
    }
    for (name, known) in [("21点", "twenty-one"), ("２１", "twenty-one"), ("抢三十！", "grab-30")]
    {
        assert_eq!(AnyGame::start(name, 0, 2), AnyGame::start(known, 0, 2));
    }
    assert!(AnyGame::new(Sum::nim([3, 4]).unwrap()).unwrap().named().is_none());
    assert!(AnyGame::start("", 0, 2).is_err() && AnyGame::start(&" ".repeat(2000), 0, 2).is_err());
}

#[test]
fn a_card_game_keeps_its_name_with_other_coins_and_not_with_other_rules() {
    let name = |game: AnyGame| game.named().map(|named| named.name());
    let table = |rules| AnyGame::new(Table::new(rules, 5, [3, 40]).unwrap()).unwrap();
    let blackjack = table::Rules::blackjack();
    assert_eq!(name(table(blackjack.to_builder().hits_soft(true).build().unwrap())), None);
    assert_eq!(name(table(blackjack)), Some("blackjack"));

    let for_coins = |rules| AnyGame::new(Match::new(rules, 5, [3, 40]).unwrap()).unwrap();
    assert_eq!(name(for_coins(Rules::default())), Some("twenty-one"));
    assert_eq!(name(for_coins(Rules::builder().target(22).build().unwrap())), None);
    assert_eq!(name(AnyGame::new(stacked(&Rules::default(), &[])).unwrap()), None);
}

#[test]
fn the_rules_give_the_figures_that_play_uses() {
    let rules_of = |game: &AnyGame| Words::new(Language::English).rules(&game.public_view());
    let die = VariantRules::builder(counting_rules(31, "1-6", Convention::Normal)).die(true);
    let die = die.second_steps("2-7".parse().unwrap()).build().unwrap();
    let mut game = AnyGame::new(VariantGame::new(die)).unwrap();
    assert_says(rules_of(&game), &["add up to 7. For the second player they add up to 9."]);
    game.play(0, "4").unwrap();
    assert_says(game.play(1, "5").unwrap_err(), &["opposite face"]);

    // Ten and a half counts in halves, so its soft ace gains ten of those.
    let halves = table::Rules::ten_and_a_half();
    let soft = halves.base().to_builder().soft_aces(true).build().unwrap();
    let table = Table::new(halves.to_builder().base(soft).build().unwrap(), 0, [1]).unwrap();
    assert_says(
        rules_of(&AnyGame::new(table).unwrap()),
        &["An ace counts 1, but one ace counts 6"],
    );
}

#[test]
fn the_words_say_why() {
    let start = |rules| AnyGame::new(VariantGame::new(rules)).unwrap();
    let base =
        |target, steps| VariantRules::builder(counting_rules(target, steps, Convention::Normal));
    assert_says(
        told(start(base(3, "2").build().unwrap()), "2"),
        &["stops at 2, short of 3, because no step fits"],
    );
    assert_says(
        told(start(base(2, "1").no_repeat(true).build().unwrap()), "1"),
        &["because the rules bar every step"],
    );

    let chinese = Words::new(Language::Chinese);
    let too_many = AnyGame::start("grab-30", 0, 2).unwrap().say(0, "1 2 3").unwrap_err();
    assert_eq!(chinese.refusal(&too_many), "每次只能报 1 或 2 个数。");
    let mut heaps = AnyGame::new(Sum::new("1,2".parse().unwrap(), [9]).unwrap()).unwrap();
    assert_eq!(chinese.refusal(&heaps.say(0, "a 3").unwrap_err()), "每次只能拿 1 或 2 个。");

    let mut die = AnyGame::start("die-31", 0, 2).unwrap();
    die.play(0, "2").unwrap();
    assert_says(die.play(1, "5").unwrap_err(), &["opposite face", "1, 3, 4 or 6"]);
    let english = Words::new(Language::English);
    let refusal = AnyGame::start("nim", 0, 2).unwrap().play(0, "d 1").unwrap_err();
    assert_says(english.refusal(&refusal), &["no heap D", "A to C"]);

    let mut marienbad = AnyGame::start("marienbad", 0, 2).unwrap();
    marienbad.play(0, "a 1").unwrap();
    assert_says(english.refusal(&marienbad.play(1, "a 1").unwrap_err()), &["That heap is empty"]);

    let five_cards = Rules::builder().max_cards(3).full_hand_wins(true).build().unwrap();
    let game = AnyGame::new(stacked(&five_cards, &cards("AC 5C 2C KC 3C QC"))).unwrap();
    assert_says(
        told(game.clone(), "h,h,h,h"),
        &["(30), a bust", "a full hand of 6 beats 30, which is bust"],
    );
    let mut game = game;
    for _ in 0..4 {
        game.play(game.turn().unwrap(), "h").unwrap();
    }
    assert_says(chinese.result(&game.public_view()).unwrap(), &["三小", "号是 30 点"]);
}

#[test]
fn heaps_have_letters_only_while_there_are_enough() {
    let heaps = |count| AnyGame::new(Sum::nim(vec![2; count]).unwrap()).unwrap();
    assert_says(told(heaps(26), "25:1"), &["from heap Z.", "Heap A has 2", "heap Z has 1."]);
    assert_says(told(heaps(27), "1:1"), &["from heap 1.", "Heap 0 has 2", "and more", "as in 0 1"]);
}

#[test]
fn a_name_stays_text() {
    let words = Words::new(Language::English).with_names(["A\u{1b}[2J\n\u{202e}"]);
    let mut game = AnyGame::start("grab-30", 0, 2).unwrap();
    assert_eq!(words.report(&game.play(0, "1").unwrap()), r"A\u{1b}[2J\n says 1.");
    assert_eq!(words.turn(&game.public_view()), "Seat 1 is to move.");
}

#[test]
fn every_sentence_shows_a_name_in_the_same_way() {
    let mut game = AnyGame::start("grab-30", 0, 2).unwrap();
    let report = game.play(0, "1").unwrap();
    let out_of_turn = game.play(0, "1").unwrap_err();
    for (name, first, inside) in [
        ("A\u{1b}\nB", r"A\u{1b}\nB", r"A\u{1b}\nB"),
        ("The Rock", "The Rock", "The Rock"),
        ("Seat Belt", "Seat Belt", "Seat Belt"),
        ("The computer", "The computer", "the computer"),
        ("علی\u{200c}رضا", "علی\u{200c}رضا", "علی\u{200c}رضا"),
        ("", "Seat 1", "seat 1"),
        (" \u{200b}\u{200c}\u{3164}\u{2800}", "Seat 1", "seat 1"),
    ] {
        let words = Words::new(Language::English).with_names([name; 2]);
        assert_eq!(words.refusal(&out_of_turn), format!("It is {inside}'s turn."));
        assert_eq!(
            words.announce(&report),
            format!("{} says 1.", first.replace("Seat 1", "Seat 0"))
        );
        let view = game.view(0).unwrap();
        assert_says(words.seat_view(&view), &[&format!(". {first} is to move.")]);
    }
}
