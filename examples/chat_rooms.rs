//! Rooms for any game: `cargo run --example chat_rooms`. Each line is a room, a seat from 0 and a
//! message, as in `lobby 0 new grab-30 for 6`, `lobby 0 1, 2`, `lobby 3 look` or `lobby 4 join`.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use clap::Parser;
use tally_games::host::{Board, Language, Words};
use tally_games::text::{normalize, parse_number};
use tally_games::{AnyGame, Dice, Seed};

/// Host rooms, from lines such as: lobby 0 new nim
#[derive(Parser)]
struct Flags {
    /// en or zh
    #[arg(long, default_value = "en")]
    language: Language,
    /// A lone number is the number itself, and not how many to say
    #[arg(long)]
    say: bool,
    /// Replay the same deals, from a number or a printed key
    #[arg(long)]
    seed: Option<Seed>,
}

/// What someone who joins a table is given, unless they still have coins there.
const COINS: u64 = 100;

/// Each room's game. A server would keep these in its database, through serde.
type Rooms = HashMap<String, AnyGame>;

/// One of the bot's own sentences. The library has all those about a game.
fn own(words: &Words, english: &str, chinese: &str) -> String {
    if words.language() == Language::Chinese { chinese } else { english }.into()
}

/// The reply to one message, or `None` if it is chatter.
fn answer(
    flags: &Flags,
    rooms: &mut Rooms,
    keys: &mut Dice,
    room: &str,
    seat: u32,
    text: &str,
) -> Option<String> {
    let words = Words::new(flags.language);
    let words = &if flags.say { words.spoken() } else { words };
    if let Some(request) = text.strip_prefix("new ").or(text.strip_prefix("开局")) {
        if rooms.get(room).is_some_and(|game| !game.is_over()) {
            return Some(own(words, "A game is in progress.", "这一局还没结束。"));
        }
        let (name, seats) = name_and_seats(request).unwrap_or((request, 2));
        let key = [0; 32].map(|_: u8| keys.below(256) as u8);
        let game = match AnyGame::start(name, key, seats) {
            Ok(game) => rooms.entry(room.into()).insert_entry(game).into_mut(),
            Err(why) => return Some(words.start_refusal(&why)),
        };
        return Some(with_next_turn(own(words, "A new game begins.", "开局了。"), game, words));
    }
    let looks = matches!(text, "look" | "查看");
    let joins = matches!(text, "join" | "加入");
    let Some(game) = rooms.get_mut(room) else {
        let is_for_us = looks || joins || number(text).is_some();
        return is_for_us.then(|| own(words, "There is no game here.", "这里还没开局。"));
    };
    if looks {
        return Some(words.public_view(&game.public_view()));
    }
    if joins {
        return Some(join(game, seat, words));
    }
    if !game.is_move(text) {
        return None;
    }
    // Only `say` reads a resignation, and only `play` reads a lone number as a step.
    let is_a_step = !flags.say && parse_number(text).is_ok();
    Some(match if is_a_step { game.play(seat, text) } else { game.say(seat, text) } {
        Ok(report) => with_next_turn(words.report(&report), game, words),
        Err(why) => words.refusal(&why),
    })
}

fn join(game: &mut AnyGame, seat: u32, words: &Words) -> String {
    let coins = game.public_view().coins(seat).filter(|&coins| coins > 0).unwrap_or(COINS);
    match game.join(seat, coins) {
        Ok(()) => words.public_view(&game.public_view()),
        Err(why) => words.refusal(&why),
    }
}

/// The news is for the whole room. Except at an open table, a view is for its own seat alone.
fn with_next_turn(news: String, game: &AnyGame, words: &Words) -> String {
    let Some(view) = game.turn().and_then(|next| game.view(next)) else { return news };
    if matches!(view.public().board(), Board::Table(_)) {
        return format!("{news}\n{}", words.wanted(game));
    }
    let seat = view.seat();
    let to = own(words, &format!("To seat {seat}: "), &format!("私信 {seat} 号："));
    format!("{news} [{to}{}]", words.seat_view(&view))
}

/// Reads `blackjack for 3` or `黑杰克 3人`.
fn name_and_seats(request: &str) -> Option<(&str, u32)> {
    let in_chinese = || request.strip_suffix('人')?.trim_end_matches([' ', '个']).rsplit_once(' ');
    let (name, seats) = request.rsplit_once(" for ").or_else(in_chinese)?;
    Some((name, number(seats)?))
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
    let flags = Flags::parse();
    let mut key = [0; 32];
    getrandom::fill(&mut key)?;
    let seed = flags.seed.unwrap_or(key.into());
    let mut keys = Dice::new(seed);
    let mut rooms = Rooms::new();
    let usage = own(
        &Words::new(flags.language),
        "error: expected ROOM SEAT TEXT, as in: lobby 0 new grab-30",
        "每行要写房间、座位和消息，比如：大厅 0 开局 抢30",
    );
    for line in io::stdin().lock().split(b'\n') {
        let mut shown = String::new();
        if let Some((room, seat, text)) = split(&normalize(&String::from_utf8_lossy(&line?))) {
            for line in
                answer(&flags, &mut rooms, &mut keys, room, seat, text).unwrap_or_default().lines()
            {
                shown += &format!("{}: {line}\n", room.escape_debug());
            }
        } else {
            shown = format!("{usage}\n");
        }
        if io::stdout().write_all(shown.as_bytes()).is_err() {
            break;
        }
    }
    // The key gives away every deal, so it is printed only now.
    writeln!(io::stderr(), "--seed {}", seed.to_key().map(|byte| format!("{byte:02x}")).concat())
}
