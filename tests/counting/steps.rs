use std::collections::HashSet;

use proptest::prelude::*;
use tally_games::SetupError;
use tally_games::counting::{Rules, Steps};

use crate::common::{assert_says, seeded};

#[test]
fn steps_read_as_people_type_them() {
    let spellings: [(&str, &[&str]); 4] = [
        (
            "1,3,4",
            &[
                "1 3 4",
                "{1, 3, 4}",
                "[4;3;1]",
                "(1,3,4,)",
                "1，3、4",
                "4,4,1,3",
                "1,3-4",
                "\u{feff}１　３　４\r\n",
            ],
        ),
        (
            "1-3",
            &[
                "1..=3",
                "3 2 1",
                "1 - 3",
                "1- 3",
                "1 ..= 3",
                "1 ~3",
                "１－３",
                "1–3",
                "1～3",
                "1-2,2-3",
                "1-3,2",
                "｛1,2,3｝",
            ],
        ),
        ("1,2", &["1-2", "+1,\n2"]),
        ("1,1000000000000000000", &["{1, 10^18}", "1 1_000_000_000_000_000_000"]),
    ];
    for (printed, others) in spellings {
        let all: HashSet<Steps> =
            others.iter().chain([&printed]).map(|t| t.parse().expect(t)).collect();
        assert_eq!(all.iter().map(Steps::to_string).collect::<Vec<_>>(), [printed]);
    }
}

#[test]
fn bad_steps_get_an_error_that_names_the_cause() {
    for (text, cause) in [
        ("", "steps listed cannot be 0"),
        ("{ , }", "steps listed cannot be 0"),
        ("1,0", "a step cannot be 0"),
        ("0-3", "a step cannot be 0"),
        ("-1", "\"-1\" is not a step:"),
        ("1 -3", "\"-3\" is not a step:"),
        ("1,−3", "\"-3\" is not a step:"),
        ("1--3", "\"-3\" is not a step:"),
        ("3-1", "3-1 runs backward"),
        ("1-9,5..=2", "5-2 runs backward"),
        ("1..3", "\"1..3\" is not a step"),
        ("1,2.5", "\"2.5\" is not a step"),
        ("1-", "is not a step or a range"),
        ("-", "is not a step or a range"),
        ("1-2-3", "is not a step or a range"),
        ("{1,2", "is not a step or a range"),
        ("two", "\"two\" is not a step"),
        ("18446744073709551616", "under 2^64"),
        ("1,\u{1b}[2J", "\\u{1b}"),
        ("1-65535,70000", "limit is 65535"),
        ("1,3-10^18", "limit is 65535"),
    ] {
        assert_says(text.parse::<Steps>().unwrap_err(), &[cause]);
    }
    assert_says(Rules::builder().target(0).build().unwrap_err(), &["target", "1 or more"]);
}

#[test]
fn the_limits_on_steps_are_exact() {
    let longest = Steps::new((0..65_535).map(|n| u64::MAX - 2 * n)).unwrap();
    assert_eq!(longest.to_string().parse(), Ok(longest));
    assert_eq!("1-65534,70000".parse::<Steps>().unwrap().iter().remaining(), 65_535);
    assert!(matches!(Steps::new(std::iter::repeat(1)), Err(SetupError::TooMany { .. })));

    let padded = |length: usize| ("1".to_owned() + &" ".repeat(length - 1)).parse::<Steps>();
    assert!(padded(2 << 20).is_ok());
    assert_says(padded((2 << 20) + 1).unwrap_err(), &["limit is 2097152"]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn steps_are_a_set_and_read_back(listed in prop::collection::vec(1..14_u64, 1..12)) {
        let steps = Steps::new(listed.iter().copied()).unwrap();
        let members: Vec<u64> = (0..16).filter(|step| listed.contains(step)).collect();
        prop_assert_eq!(&(0..16).filter(|&s| steps.contains(s)).collect::<Vec<_>>(), &members);
        prop_assert_eq!(&(&steps).into_iter().collect::<Vec<_>>(), &members);
        prop_assert_eq!((steps.smallest(), steps.largest()), (members[0], members[members.len() - 1]));
        prop_assert_eq!(steps.to_string().parse(), Ok(steps));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[-0-9 ,.=^_{}，１~x]{0,12}") {
        match text.parse::<Steps>() {
            Ok(steps) => prop_assert_eq!(steps.to_string().parse(), Ok(steps)),
            Err(error) => prop_assert!(error.to_string().contains("step")),
        }
    }
}
