//! A room for any game: `cargo run --example chat_rooms`. Each line is a room, a person and a
//! message, as in `lobby Ada new grab 30`, `lobby Bo join`, `lobby Ada start` or `lobby Ada 1 2`.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use clap::Parser;
use tally_games::host::{Language, Room};
use tally_games::text::normalize;
use tally_games::{Dice, Seed};

/// Host rooms, from lines such as: lobby Ada new grab 30
#[derive(Parser)]
struct Flags {
    /// en or zh
    #[arg(long, default_value = "en")]
    language: Language,
    /// Replay the same deals, from a number or a printed key
    #[arg(long)]
    seed: Option<Seed>,
}

/// The first word of a text, and the rest.
fn split(text: &str) -> Option<(&str, &str)> {
    text.trim_start_matches('\u{feff}').trim().split_once(char::is_whitespace)
}

fn main() -> io::Result<()> {
    let flags = Flags::parse();
    let mut key = [0; 32];
    getrandom::fill(&mut key)?;
    let seed = flags.seed.unwrap_or(key.into());
    let mut keys = Dice::new(seed);
    // A server would keep each room in its database, through serde.
    let mut rooms = HashMap::new();

    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let mut shown = String::new();
        if let Some((place, (person, text))) = split(&line).and_then(|(a, b)| Some((a, split(b)?)))
        {
            let place = normalize(place).escape_debug().to_string();
            let new_room = || Room::new([0; 32].map(|_: u8| keys.below(256) as u8), flags.language);
            let room = rooms.entry(place.clone()).or_insert_with(new_room);
            for message in room.hear(&normalize(person), person, text) {
                let to = message.to().map(|id| format!(" → {}", id.escape_debug()));
                for line in message.text().lines() {
                    shown += &format!("{place}{}: {line}\n", to.as_deref().unwrap_or(""));
                }
            }
        } else if line.trim().is_empty() {
            continue;
        } else if flags.language == Language::Chinese {
            shown += "每行要写房间、名字和消息，比如：大厅 小明 开局 抢30\n";
        } else {
            shown += "error: expected ROOM PERSON TEXT, as in: lobby Ada new grab 30\n";
        }
        if io::stdout().write_all(shown.as_bytes()).is_err() {
            break;
        }
    }
    // The key gives away every deal, so it is printed only now.
    writeln!(io::stderr(), "--seed {}", seed.to_key().map(|byte| format!("{byte:02x}")).concat())
}
