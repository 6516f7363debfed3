//! What each release wrote loads as the same value in every format, and survives being saved again.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::host::Computer;
use tally_games::{AnyGame, Dice, Level};

use crate::formats::{FORMATS, read, write};
use crate::pins::{Check, check};
use crate::table::{Row, rows};

fn frozen() -> impl Iterator<Item = Row> {
    [
        include_str!("../../data/v1/formats.tsv"),
        include_str!("../../data/v2/formats.tsv"),
        include_str!("../../data/v3/formats.tsv"),
        include_str!("../../data/v4/formats.tsv"),
        include_str!("../../data/v5/formats.tsv"),
        include_str!("../../data/v6/formats.tsv"),
    ]
    .into_iter()
    .flat_map(rows)
}

/// A second value follows the first, so that a format without names shows if too much or too little
/// is read.
#[track_caller]
pub fn survives_every_format<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let pair = (value, 77_u8);
    for format in FORMATS {
        let loaded: (T, u8) = read(format, &write(format, &pair)).expect(format);
        assert_eq!(loaded, pair, "{format}");
    }
}

#[test]
fn every_frozen_value_loads_alike_from_every_format_and_survives() {
    struct Alike;
    impl Check for Alike {
        fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, row: &Row) {
            for format in FORMATS {
                let loaded = read::<T>(format, row.get(format)).map_err(|why| why.to_string());
                assert_eq!(loaded.as_ref(), Ok(&value), "{format}: {}", row.get("json"));
            }
            survives_every_format(value);
        }
    }
    frozen().for_each(|row| check::<Alike>(&row));
}

/// The samples of the latest version are the earlier ones, loaded and written again.
#[test]
fn every_frozen_value_is_written_as_the_latest_version_wrote_it() {
    struct Written;
    impl Check for Written {
        fn check<T: Serialize>(value: T, _: &Row) {
            let written = FORMATS.map(|format| write(format, &value));
            let is_alike = |row: Row| FORMATS.map(|format| row.get(format)) == written;
            assert!(frozen().any(is_alike), "{}", written[0]);
            assert!(!written[0].contains("version_"), "{}", written[0]);
        }
    }
    frozen().for_each(|row| check::<Written>(&row));
}

#[test]
fn every_frozen_record_loads_untyped_and_plays_on() {
    let mut moves_played = 0;
    for row in frozen().filter(|row| row.get("type").starts_with("Record<")) {
        let played_on = FORMATS.map(|format| {
            let mut game: AnyGame = read(format, row.get(format)).expect(format);
            if !game.is_over() {
                game.play_computer(&mut Computer::new(Level::Beginner), &mut Dice::new(0)).unwrap();
                moves_played += 1;
            }
            game
        });
        assert!(played_on.iter().all(|game| *game == played_on[0]), "{}", row.get("json"));
        survives_every_format(played_on[0].clone());
    }
    assert!(moves_played > 100, "{moves_played}");
}
