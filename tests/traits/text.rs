use tally_games::Card;
use tally_games::text::{normalize, parse_number};

use crate::common::assert_says;

#[test]
fn typed_text_has_one_normal_form() {
    assert_eq!(normalize("\u{feff}\u{3000}Ｓtake\u{a0}\u{200b}２０！～\t\r\n"), "stake 20!~");
}

#[test]
fn numbers_read_as_people_write_them() {
    for text in [
        "1000",
        " 1000\r\n",
        "+1000",
        "01000",
        "1_000",
        "1,000",
        "一千",
        "1千",
        "1000。",
        "1000!!",
        "１０００",
        "10^3",
        "\u{feff}1000",
    ] {
        assert_eq!(parse_number(text), Ok(1000), "{text}");
    }
    assert_eq!(parse_number("18446744073709551615"), Ok(u64::MAX));
}

#[test]
fn what_is_not_a_whole_number_is_refused() {
    for text in [
        "",
        "-1",
        "1.0",
        "1,00",
        "0,100",
        "1,2",
        "一一",
        "百",
        "十十",
        "二十一百",
        "1 0",
        "x",
        "2^64",
        "2^",
        "^2",
        "2^4294967296",
        "18446744073709551616",
    ] {
        assert_says(parse_number(text).unwrap_err(), &[text, "from 0 to 18446744073709551615"]);
    }
}

#[test]
fn pasted_marks_of_direction_are_neither_read_nor_quoted() {
    let marks = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";
    for mark in marks.chars() {
        assert_eq!(format!("{mark}10{mark}♥{mark}").parse(), "10H".parse::<Card>());
        assert_eq!(parse_number(&format!("{mark}30{mark}")), Ok(30));
        assert_says(parse_number(&format!("a{mark}b")).unwrap_err(), &["\"ab\""]);
    }
}

#[test]
fn refused_text_is_quoted_as_it_looked_and_cannot_act_on_a_terminal() {
    for text in ["❤\u{fe0f}", "👨\u{200d}👩\u{200d}👧", "#\u{fe0f}\u{20e3}", "e\u{301}", "don't"]
    {
        assert_says(parse_number(text).unwrap_err(), &[&format!("\"{text}\"")]);
    }
    let refusal = parse_number("a\u{1b}[2J\n\u{9b}\u{2028}").unwrap_err();
    assert_says(refusal, &[r"a\u{1b}[2J\n\u{9b}\u{2028}"]);
}

/// Writes a number below 10,000 as it is read aloud, digit by digit.
fn in_chinese(number: usize) -> String {
    let digits: Vec<char> = "零一二三四五六七八九".chars().collect();
    let mut text = String::new();
    for (unit, mark) in [(1000, "千"), (100, "百"), (10, "十"), (1, "")] {
        let digit = number / unit % 10;
        if digit > 0 {
            text += &format!("{}{mark}", digits[digit]);
        } else if !text.is_empty() && !text.ends_with('零') && number % unit > 0 {
            text.push('零');
        }
    }
    text.strip_prefix("一十").map_or(text.clone(), |rest| format!("十{rest}"))
}

#[test]
fn chinese_numerals_read_as_they_are_said() {
    for number in 1..10_000 {
        assert_eq!(parse_number(&in_chinese(number)), Ok(number as u64), "{}", in_chinese(number));
    }
    for (text, number) in [
        ("零", 0),
        ("两百五", 250),
        ("一万二", 12_000),
        ("1万5", 15_000),
        ("3千5", 3500),
        ("1万05", 10_005),
        ("兩萬", 20_000),
        ("十万零三", 100_003),
        ("三亿五千万", 350_000_000),
    ] {
        assert_eq!(parse_number(text), Ok(number));
    }
    assert!(parse_number("99999999999999999亿").is_err());
}

#[test]
fn even_plain_digits_may_take_only_1024_bytes() {
    assert_eq!(parse_number(&format!("{:0>1024}", 7)), Ok(7));
    assert!(parse_number(&format!("{:0>1025}", 7)).is_err());
}
