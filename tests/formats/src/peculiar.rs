//! What single formats do differently.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tally_games::counting::{Rules, Steps};
use tally_games::host::Computer;
use tally_games::{AnyGame, Dice, Level, Player, Record, Seed, TwentyOne, twenty_one};

use crate::formats::{Field, read, write};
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
fn a_seed_of_digits_survives_even_csv() {
    let mut key = [0; 32];
    key[31] = 1;
    let numbers = (0..64).map(|shift| Seed::from(u64::MAX >> shift));
    for seed in numbers.chain([key.into(), [0x1e; 32].into(), 0.into()]) {
        survives_every_format(seed);
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(Field { value: seed }).unwrap();
        let bytes = writer.into_inner().unwrap();
        let loaded = csv::Reader::from_reader(&bytes[..]).deserialize().next().unwrap();
        assert_eq!(Field { value: seed }, loaded.unwrap());
    }
}

/// Each named game at its start, after a few moves, and after a resignation.
fn games() -> Vec<AnyGame> {
    let mut games = Vec::new();
    for name in AnyGame::names() {
        let mut game = AnyGame::start(name.name(), 0, 2).unwrap();
        games.push(game.clone());
        for seed in 0..2 {
            game.play_computer(&mut Computer::new(Level::Beginner), &mut Dice::new(seed)).unwrap();
        }
        games.push(game.clone());
        if game.resign(1).is_ok() {
            games.push(game);
        }
    }
    games
}

/// Serde buffers what is inside these, and its buffer cannot hold a YAML tag.
#[test]
fn games_and_views_survive_being_flattened_or_put_in_a_tagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flat<T> {
        room: u8,
        #[serde(flatten)]
        value: T,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type")]
    enum Tagged<T> {
        Update { value: T },
    }
    fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, formats: &[&str]) {
        for format in formats {
            assert_eq!(read::<T>(format, &write(format, &value)).expect(format), value);
        }
    }

    let by_name = ["json", "cbor", "msgpack_named", "toml", "yaml"];
    for game in games() {
        let view = game.view(0).unwrap();
        survives(Flat { room: 1, value: game.clone() }, &by_name);
        survives(Flat { room: 1, value: view.clone() }, &by_name);
        for formats in [&by_name[..], &["msgpack", "ron"]] {
            survives(Tagged::Update { value: game.clone() }, formats);
            survives(Tagged::Update { value: view.clone() }, formats);
        }
    }
}

#[test]
fn messagepack_survives_when_it_counts_as_text() {
    for game in games() {
        let pair = (game.view(0).unwrap(), game);
        let mut bytes = Vec::new();
        pair.serialize(&mut rmp_serde::Serializer::new(&mut bytes).with_human_readable()).unwrap();
        let mut reader = rmp_serde::Deserializer::new(&bytes[..]).with_human_readable();
        assert_eq!(pair, Deserialize::deserialize(&mut reader).unwrap());
    }
}

/// TOML is left out, since it adds the damaged line to an error after this crate has seen it.
#[test]
fn no_cut_in_a_save_makes_the_error_show_a_seed_or_a_card() {
    let dealt = TwentyOne::nth_deal(&twenty_one::Rules::default(), 0, 0, Player::First);
    let dealt = Record::new(dealt).unwrap();
    let cards: Vec<_> = serde_json::from_value(json!(dealt)["start"]["cards"].take()).unwrap();
    let games: [(AnyGame, Vec<String>); 4] = [
        (AnyGame::start("twenty-one", [0x7d; 32], 2).unwrap(), vec!["7d".into(), "d7".into()]),
        (AnyGame::start("twenty-one", [0xfc; 32], 2).unwrap(), vec!["fcf".into()]),
        (AnyGame::start("blackjack", 987_987, 1).unwrap(), vec!["987".into()]),
        (dealt.into(), cards),
    ];
    for (game, secrets) in games {
        for format in ["json", "ron", "ron_named", "yaml"] {
            let text = write(format, &game);
            for (start, len) in (0..text.len()).flat_map(|at| (1..14).map(move |len| (at, len))) {
                let cut = [&text[..start], text.get(start + len..).unwrap_or("")].concat();
                let Err(error) = read::<AnyGame>(format, &cut) else { continue };
                let message = error.to_string();
                assert!(!secrets.iter().any(|it| message.contains(it)), "{format}: {message}");
            }
        }
    }
}
