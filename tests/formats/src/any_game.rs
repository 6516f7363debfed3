use tally_games::AnyGame;

use crate::formats::survives_every_format;

#[test]
fn every_sample_record_survives_untyped_with_its_views() {
    let folders =
        ["v1", "v2"].map(|version| format!("{}/../data/{version}", env!("CARGO_MANIFEST_DIR")));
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
