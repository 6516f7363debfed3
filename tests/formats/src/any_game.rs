use tally_games::AnyGame;

use crate::released::survives_every_format;

#[test]
fn every_sample_record_survives_untyped_with_its_views() {
    let folders = ["v1", "v2", "v3", "v4", "v5"]
        .map(|version| format!("{}/../data/{version}", env!("CARGO_MANIFEST_DIR")));
    let files = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let records: Vec<_> = texts.filter(|text| text.contains("\n  \"game\": \"")).collect();
    assert!(records.len() >= 10);
    for text in records {
        let game: AnyGame = serde_json::from_str(&text).unwrap();
        survives_every_format(game.view(1).unwrap());
        survives_every_format(game);
    }
}

/// A match whose rules and moves both hold enums.
fn family_match() -> AnyGame {
    let text = include_str!("../../data/v2/twenty-one-match-family.json");
    serde_json::from_str(text).unwrap()
}

#[test]
fn ron_loads_a_game_that_is_named_last() {
    let name = "game:\"twenty-one-match\",";
    let text = ron::to_string(&family_match()).unwrap();
    assert!(text.contains(name));
    let named_last = format!("{},{name})", text.replace(name, "").strip_suffix(')').unwrap());
    assert_eq!(ron::from_str::<AnyGame>(&named_last).unwrap(), family_match());
}

#[test]
fn no_format_quotes_a_record_that_was_encoded_twice() {
    let text =
        serde_json::to_string(&AnyGame::start("twenty-one", [0x75; 32], 2).unwrap()).unwrap();
    let mut cbor = Vec::new();
    ciborium::into_writer(&text, &mut cbor).unwrap();
    for message in [
        ciborium::from_reader::<AnyGame, _>(&cbor[..]).unwrap_err().to_string(),
        rmp_serde::from_slice::<AnyGame>(&rmp_serde::to_vec(&text).unwrap())
            .unwrap_err()
            .to_string(),
        ron::from_str::<AnyGame>(&ron::to_string(&text).unwrap()).unwrap_err().to_string(),
        yaml_serde::from_str::<AnyGame>(&yaml_serde::to_string(&text).unwrap())
            .unwrap_err()
            .to_string(),
    ] {
        assert!(!message.contains("7575"), "{message}");
    }
}
