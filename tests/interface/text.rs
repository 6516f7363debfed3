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
