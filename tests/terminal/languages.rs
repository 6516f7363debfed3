use tally_games::AnyGame;
use tally_games::host::{Language, Words};

use crate::common::assert_says;
use crate::program::{fails, run};

/// Tries every control, and some moves of every kind of game.
fn play(game: &AnyGame, name: &str, language: Language) -> String {
    let program = if game.public_view().coins(0).is_some() { "twenty_one" } else { "grab30" };
    let input = "u\n#\n?\n1\n2\n3\n?\n0:1\n1:1\n2:1\n3:1\nstake 5\nu\n5\ny\nn\n".repeat(20);
    run(&format!("{program} --game {name} --seed 1 --language {language}"), input)
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn every_game_is_introduced_in_the_librarys_words() {
    for named in AnyGame::names() {
        let game = AnyGame::start(named.name(), 1, 2).unwrap();
        for language in [Language::English, Language::Chinese] {
            let words = Words::new(language);
            let title = without_spaces(words.title(&named));
            let rules = without_spaces(&words.rules(&game.public_view()));
            assert_says(without_spaces(&play(&game, named.name(), language)), &[&title, &rules]);
        }
    }
}

#[test]
fn chinese_has_no_english_and_fits_80_columns() {
    for named in AnyGame::names() {
        let game = AnyGame::start(named.name(), 1, 2).unwrap();
        for line in play(&game, named.name(), Language::Chinese).lines() {
            let mut words = line.split(|c: char| !c.is_ascii_alphabetic());
            assert!(words.all(|it| it.len() < 2), "{line}");
            let wide = line.chars().filter(|&c| c >= '\u{3000}').count();
            assert!(line.chars().count() + wide <= 80, "{line}");
        }
    }
}

#[test]
fn the_controls_can_be_typed_in_chinese() {
    for (program, chinese, english) in [
        ("grab30 --first you", "提示\n一\n悔棋\n退出\n1", "?\n1\nu\nq"),
        ("twenty_one", "建议\n下注 5\n要牌\n撤销\n停牌", "?\nstake 5\nh\nu\ns"),
        ("twenty_one --game 黑杰克", "过\n下注5\n加倍", "p\n5\nd"),
    ] {
        let line = format!("{program} --seed 3 --language zh");
        assert_eq!(run(&line, chinese), run(&line, english));
    }
}

#[test]
fn a_bad_language_or_game_is_named() {
    for program in ["grab30", "twenty_one"] {
        fails(&format!("{program} --language fr"), "en or zh");
        fails(&format!("{program} --language zh --game 象棋"), "没有“象棋”这个游戏");
    }
}

#[test]
fn the_help_offers_doubling_only_where_the_rules_have_it() {
    for (language, double) in [("en", "double"), ("zh", "加倍")] {
        let help = |game| run(&format!("twenty_one --game {game} --language {language}"), "#\nq");
        assert!(help("blackjack").contains(double) && !help("ten-and-a-half").contains(double));
    }
}
