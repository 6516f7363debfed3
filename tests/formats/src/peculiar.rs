//! What single formats do differently, and the limits that the manual gives for them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tally_games::counting::{Rules, Steps};
use tally_games::host::SeatView;
use tally_games::twenty_one::{self, Match, MatchMove};
use tally_games::{AnyGame, Record, Seed};

use crate::formats::Field;
use crate::released::survives_every_format;

#[test]
fn the_longest_steps_survive() {
    survives_every_format(Steps::new((1..=65_535).map(|half| 2 * half)).unwrap());
}

#[test]
fn toml_takes_bare_numbers_that_are_whole_and_safe() {
    let rules = |target| {
        toml::from_str::<Rules>(&format!("target = {target}\nsteps = '1,2'\nconvention = 'normal'"))
    };
    assert_eq!(rules(30_i64), Ok(Rules::default()));
    assert!(rules(-30).unwrap_err().message().contains("negative"));
    assert!(rules(1 << 53).unwrap_err().message().contains("rounded"));
}

#[test]
fn a_key_of_digits_survives_and_in_csv_needs_a_text_column() {
    let mut key = [0; 32];
    key[31] = 1;
    survives_every_format(Seed::from(key));

    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.serialize(Field { value: Seed::from(key) }).unwrap();
    let bytes = writer.into_inner().unwrap();
    let mut reader = csv::Reader::from_reader(&bytes[..]);
    let Field::<String> { value } = reader.deserialize().next().unwrap().unwrap();
    assert_eq!(serde_json::from_value::<Seed>(value.into()).unwrap(), Seed::from(key));
}

#[test]
fn yaml_flattens_a_match_once_its_enums_are_maps() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Room {
        #[serde(flatten)]
        record: Record<Match>,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct File(#[serde(with = "serde_yaml::with::singleton_map_recursive")] Room);

    let table = Match::new(twenty_one::Rules::default(), 0, [9, 9]).unwrap();
    let mut record = Record::new(table).unwrap();
    record.play(MatchMove::Stake(1)).unwrap();
    let file = File(Room { record });
    assert_eq!(serde_yaml::from_str::<File>(&serde_yaml::to_string(&file).unwrap()).unwrap(), file);
}

/// Serde buffers what is inside these, and its buffer cannot hold a YAML tag or a RON name.
#[test]
fn a_seats_view_needs_a_field_of_its_own_in_yaml_and_in_ron_with_names() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flat {
        #[serde(flatten)]
        view: SeatView,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type")]
    enum Tagged {
        Update { view: SeatView },
    }
    fn loads<T: Serialize + DeserializeOwned>(value: T) -> [bool; 2] {
        let with_names = ron::ser::PrettyConfig::new().struct_names(true);
        let ron = ron::ser::to_string_pretty(&value, with_names).unwrap();
        let yaml = serde_yaml::to_string(&value).unwrap();
        [serde_yaml::from_str::<T>(&yaml).is_ok(), ron::from_str::<T>(&ron).is_ok()]
    }

    let view = || AnyGame::start("twenty-one", 0, 2).unwrap().view(0).unwrap();
    assert_eq!(loads(Field { value: view() }), [true, true]);
    assert_eq!(loads(Flat { view: view() }), [false, false]);
    assert_eq!(loads(Tagged::Update { view: view() }), [false, false]);
}
