//! Rooms for any game: `cargo run --example chat_rooms`. Each line is a room, a seat from 0 and a
//! message, as in `lobby 0 new grab-30 for 6`, `lobby 0 1, 2`, `lobby 3 look` or `lobby 4 resign`.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use clap::Parser;
use tally_games::AnyGame;
use tally_games::host::{GameView, Language, Words};
use tally_games::text::{normalize, parse_number};

/// Host rooms, from lines such as: lobby 0 new nim
#[derive(Parser)]
struct Flags {
    /// en or zh
    #[arg(long, default_value = "en")]
    language: Language,
    /// A lone number is the number itself, and not how many to say
    #[arg(long)]
    say: bool,
}

/// The bot's own sentences. The library has all those about a game.
const EN: [&str; 3] = ["A new game begins.", "A game is in progress.", "There is no game here."];
const ZH: [&str; 3] = ["新的一局开始了。", "这一局还没结束。", "这里还没有对局。"];

/// Each room's game. A server would keep these in its database, through serde.
type Rooms = HashMap<String, AnyGame>;

/// The reply to one message, or `None` if it is chatter.
fn answer(flags: &Flags, rooms: &mut Rooms, room: &str, seat: u32, text: &str) -> Option<String> {
    let words = Words::new(flags.language);
    let words = if flags.say { words.spoken() } else { words };
    let [begins, in_progress, no_game] = if flags.language == Language::Chinese { ZH } else { EN };
    if let Some(request) = text.strip_prefix("new ") {
        if rooms.get(room).is_some_and(|game| game.turn().is_some()) {
            return Some(in_progress.into());
        }
        let (name, seats) = request.rsplit_once(" for ").unwrap_or((request, "2"));
        let (name, seats) = number(seats).map_or((request, 2), |seats| (name, seats));
        // This seed is good enough among friends. For stakes, use 32 secret bytes.
        let game = match AnyGame::start(name, RandomState::new().hash_one(room), seats) {
            Ok(game) => rooms.entry(room.into()).insert_entry(game).into_mut(),
            Err(why) => return Some(words.start_refusal(&why)),
        };
        return Some(with_next_view(begins, game, &words));
    }
    let Some(game) = rooms.get_mut(room) else {
        return (text == "look" || number(text).is_some()).then(|| no_game.into());
    };
    if text == "look" {
        return Some(words.public_view(&game.public_view()));
    }
    if !game.is_move(text) {
        return None;
    }
    // Only `say` reads a resignation, and only `play` reads a lone number as a step.
    let is_a_step = !flags.say && parse_number(text).is_ok();
    Some(match if is_a_step { game.play(seat, text) } else { game.say(seat, text) } {
        Ok(report) => with_next_view(&words.report(&report), game, &words),
        Err(why) => words.refusal(&why),
    })
}

/// The news is for the whole room. Except at an open table, a view is for its own seat alone.
fn with_next_view(news: &str, game: &AnyGame, words: &Words) -> String {
    match game.turn().and_then(|next| game.view(next)) {
        Some(view) if matches!(view.game(), GameView::Table(_)) => {
            format!("{news} {} {}", words.turn(&view.public()), words.prompt(&view))
        }
        Some(view) => format!("{news} [To seat {}: {}]", view.seat(), words.seat_view(&view)),
        None => news.into(),
    }
}

fn number(text: &str) -> Option<u32> {
    parse_number(text).ok()?.try_into().ok()
}

fn split(line: &str) -> Option<(&str, u32, &str)> {
    let (room, rest) = line.split_once(' ')?;
    let (seat, text) = rest.trim_start().split_once(' ')?;
    Some((room, number(seat)?, text.trim_start()))
}

fn main() -> io::Result<()> {
    let (flags, mut rooms) = (Flags::parse(), Rooms::new());
    for line in io::stdin().lock().split(b'\n') {
        let reply = match split(&normalize(&String::from_utf8_lossy(&line?))) {
            Some((room, seat, text)) => answer(&flags, &mut rooms, room, seat, text)
                .map(|reply| format!("{}: {reply}", room.escape_debug())),
            None => Some("error: expected ROOM SEAT TEXT, as in: lobby 0 new grab-30".into()),
        };
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
    Ok(())
}
