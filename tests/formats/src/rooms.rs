//! Rooms that a release saved, in every state, load from every format and play on.

use tally_games::host::{Language, Message, Room};

use crate::formats::{FORMATS, read, write};
use crate::table::rows;

const VERSION_5: &str = include_str!("../../data/v5/rooms.tsv");
const VERSION_6: &str = include_str!("../../data/v6/rooms.tsv");

/// Says lines such as "Ada join", and gives all the answers.
fn talk(room: &mut Room, lines: &str) -> String {
    let mut messages = Vec::new();
    for line in lines.split("; ") {
        let (person, said) = line.split_once(' ').unwrap();
        messages.extend(room.hear(person, person, said));
    }
    messages.iter().map(Message::text).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_frozen_room_loads_alike_from_every_format_and_survives() {
    for row in rows(VERSION_5).into_iter().chain(rows(VERSION_6)) {
        let room: Room = read("json", row.get("json")).unwrap();
        let expected = write("json", &room);
        for format in FORMATS {
            let loaded: Room = read(format, row.get(format)).expect(format);
            let (again, _): (Room, u8) = read(format, &write(format, &(loaded, 77_u8))).unwrap();
            assert_eq!(write("json", &again), expected, "{format}: {}", row.get("talk"));
        }
        // A tool may sort the fields, which puts the version near the end.
        let sorted: serde_json::Value = read("json", row.get("json")).unwrap();
        assert_eq!(write("json", &serde_json::from_value::<Room>(sorted).unwrap()), expected);
        let yaml = serde_saphyr::to_string(&room).unwrap();
        assert_eq!(write("json", &serde_saphyr::from_str::<Room>(&yaml).unwrap()), expected);
    }
}

#[test]
fn a_room_is_written_as_the_latest_version_wrote_it() {
    for row in rows(VERSION_6) {
        let room: Room = read("json", row.get("json")).unwrap();
        assert_eq!(FORMATS.map(|format| write(format, &room)), FORMATS.map(|it| row.get(it)));
    }
}

/// Each line goes with the row of the file that is in the same place.
#[test]
fn a_room_of_version_5_plays_on_from_every_state() {
    let expectations = [
        ("Ada new nim", "New game"),
        ("Ada start", "＠Bo banks"),
        ("Ada start; Ada bet 5", "The computer stakes 10"),
        ("Bo b 1", "Bo takes 1"),
        ("Cy look", "Bo wins by resignation"),
        ("Cy 2; Bo 3; Ada 3", "Ada says 3"),
        ("Ada bet 5; Bo bet 9", "Bo deals for 5"),
        ("Ada stand; Bo stand", "wins 30 coins"),
        ("Ada bet 5; Bo bet 9", "Bo deals for 5"),
        ("Ada bet 50", "Ada deals for 30"),
        ("Ada pass", "for 30 coins"),
        ("Bo bet 5", "for 5 coins"),
        ("Ada stand", "Waiting for Ada, Bo and Cy"),
    ];
    assert_eq!(rows(VERSION_5).len(), expectations.len());
    for (row, (lines, expected)) in rows(VERSION_5).into_iter().zip(expectations) {
        let answer = talk(&mut read("json", row.get("json")).unwrap(), lines);
        assert!(answer.contains(expected), "{}: {answer}", row.get("talk"));
    }
    let mut room: Room = read("json", include_str!("../../data/v5/room.json")).unwrap();
    assert!(room.leave("1")[0].text().contains("等待下注：Bo"));
}

#[test]
fn a_newer_room_is_refused_without_showing_its_key() {
    let mut in_play = Room::new([0x7d; 32], Language::English);
    talk(&mut in_play, "Ada new 21; Ada start; Ada bet 5");
    for room in [Room::new([0x7d; 32], Language::English), in_play] {
        let toml = toml::to_string(&room).unwrap().replacen("version = 6", "version = 7", 1);
        let field = write("toml", &room).replacen("version = 6", "version = 7", 1);
        let yaml = serde_saphyr::to_string(&room).unwrap().replacen("version: 6", "version: 7", 1);
        for message in [
            toml::from_str::<Room>(&toml).unwrap_err().to_string(),
            read::<Room>("toml", &field).unwrap_err().to_string(),
            serde_saphyr::from_str::<Room>(&yaml).unwrap_err().to_string(),
        ] {
            assert!(message.contains("version 7 is newer"), "{message}");
            assert!(!message.contains("7d7d") && !message.contains("seed:"), "{message}");
        }
    }
}
