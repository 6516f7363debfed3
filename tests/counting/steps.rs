use std::collections::HashSet;

use proptest::prelude::*;
use tally_games::counting::{Rules, RulesError, Steps, StepsError};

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
        ("", "no steps"),
        ("{ , }", "no steps"),
        ("1,0", "zero"),
        ("0-3", "zero"),
        ("-1", "-1 is negative"),
        ("1 -3", "-3 is negative"),
        ("1,−3", "-3 is negative"),
        ("1--3", "-3 is negative"),
        ("3-1", "3-1 runs backward"),
        ("1-9,5..=2", "5-2 runs backward"),
        ("1..3", "cannot read \"1..3\""),
        ("1,2.5", "cannot read \"2.5\""),
        ("1-", "cannot read"),
        ("-", "cannot read"),
        ("1-2-3", "cannot read"),
        ("{1,2", "cannot read"),
        ("two", "cannot read \"two\""),
        ("18446744073709551616", "up to 18446744073709551615"),
        ("1,\u{1b}[2J", "\\u{1b}"),
        ("1-65535,70000", "at most 65535"),
        ("1,3-10^18", "at most 65535"),
    ] {
        assert_says(text.parse::<Steps>().unwrap_err(), &[cause]);
    }
    assert_eq!(Rules::builder().target(0).build(), Err(RulesError::ZeroTarget));
}

#[test]
fn the_limits_on_steps_are_exact() {
    let longest = Steps::new((0..65_535).map(|n| u64::MAX - 2 * n)).unwrap();
    assert_eq!(longest.to_string().parse(), Ok(longest));
    assert_eq!("1-65534,70000".parse::<Steps>().unwrap().iter().remaining(), 65_535);
    assert!(matches!(Steps::new(std::iter::repeat(1)), Err(StepsError::TooMany { .. })));

    let padded = |length: usize| ("1".to_owned() + &" ".repeat(length - 1)).parse::<Steps>();
    assert!(padded(2 << 20).is_ok());
    assert_says(padded((2 << 20) + 1).unwrap_err(), &["2097152 bytes"]);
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
