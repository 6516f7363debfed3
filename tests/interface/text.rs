use tally_games::Card;
use tally_games::text::{normalize, parse_number};

use crate::common::assert_says;

#[test]
fn typed_text_has_one_normal_form() {
    assert_eq!(normalize("\u{feff}\u{3000}Ｓtake\u{a0}\u{200b}２０！～\t\r\n"), "stake 20!~");
}

#[test]
fn numbers_read_as_people_write_them() {
    for text in ["1000", " 1000\r\n", "+1000", "01000", "1_000", "１０００", "10^3", "\u{feff}1000"]
    {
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
        "1,000",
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
    for text in ["❤\u{fe0f}", "👨\u{200d}👩\u{200d}👧", "1\u{fe0f}\u{20e3}", "e\u{301}", "don't"]
    {
        assert_says(parse_number(text).unwrap_err(), &[&format!("\"{text}\"")]);
    }
    let refusal = parse_number("a\u{1b}[2J\n\u{9b}\u{2028}").unwrap_err();
    assert_says(refusal, &[r"a\u{1b}[2J\n\u{9b}\u{2028}"]);
}
