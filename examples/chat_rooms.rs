//! Rooms for any game: `cargo run --example chat_rooms`. Type lines such as `lobby 0 new nim` and
//! `lobby 0 0:2`, which are a room, a seat from 0, and `new NAME` or a move.

use std::collections::HashMap;
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use tally_games::AnyGame;
use tally_games::text::{normalize, parse_number};

/// Each room's game, as saved JSON. A server would keep these in its database.
type Rooms = HashMap<String, String>;

fn answer(rooms: &mut Rooms, room: &str, seat: u32, text: &str) -> Result<String, Box<dyn Error>> {
    let (game, news) = if let Some(name) = text.strip_prefix("new") {
        // This seed is good enough among friends. For stakes, use 32 secret bytes.
        let seed = RandomState::new().hash_one(room);
        (AnyGame::start(name.trim(), seed, 2)?, "A new game begins.".to_owned())
    } else {
        let saved = rooms.get(room).ok_or("this room has no game: type new NAME")?;
        let mut game: AnyGame = serde_json::from_str(saved)?;
        let report = game.play(seat, text)?;
        (game, report.to_string())
    };
    rooms.insert(room.to_owned(), serde_json::to_string(&game)?);
    // The news is for the whole room. A view may show cards, so it is for its seat alone.
    Ok(match game.turn().and_then(|next| game.view(next)) {
        Some(view) => format!("{news} [To seat {}: {view}]", view.seat()),
        None => news,
    })
}

fn serve(rooms: &mut Rooms, line: &str) -> Result<String, Box<dyn Error>> {
    let usage = "expected ROOM SEAT TEXT, as in: lobby 0 new grab-30";
    let (room, rest) = line.split_once(' ').ok_or(usage)?;
    let (seat, text) = rest.trim_start().split_once(' ').ok_or(usage)?;
    let seat = parse_number(seat).ok().and_then(|seat| seat.try_into().ok()).ok_or(usage)?;
    let reply = answer(rooms, room, seat, text.trim_start());
    let reply = reply.unwrap_or_else(|why| format!("error: {why}"));
    Ok(format!("{}: {reply}", room.escape_debug()))
}

fn main() -> io::Result<()> {
    let mut rooms = Rooms::new();
    for line in io::stdin().lock().split(b'\n') {
        let line = normalize(&String::from_utf8_lossy(&line?));
        let reply = serve(&mut rooms, &line).unwrap_or_else(|why| format!("error: {why}"));
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }
    Ok(())
}
