//! An IRC bot with a room for each channel. docs/examples.md says how to run it.

use std::{collections::HashMap, fs, sync::Mutex, time::Instant};

use ircbot::{Context, Result, bot};
use tally_games::host::{Language, Room};

pub struct Channel {
    name: String,
    room: Room,
    /// What the room is waiting for, and since when.
    timer: (Option<u64>, Instant),
    /// By id. These are not saved, since after a restart a nick may be someone else's.
    nicks: HashMap<String, String>,
}

fn load(name: &String) -> std::io::Result<Channel> {
    let mut key = [0; 32];
    getrandom::fill(&mut key)?;
    let mut room = Room::new(key, Language::English);
    if fs::exists(format!("{name}.json"))? {
        room = serde_json::from_slice(&fs::read(format!("{name}.json"))?)?;
    }
    Ok(Channel { name: name.clone(), room, timer: (None, Instant::now()), nicks: HashMap::new() })
}

fn handle(bot: &Bot, ctx: &Context, event: &str) -> Result {
    let (seconds, channels) = &bot.state;
    // Anyone can take a nick, but only the network sets a host. So an id is `user@host`.
    let mask = ctx.sender.as_ref().map(|user| user.hostmask()).unwrap_or_default();
    let (nick, id) = mask.split_once('!').unwrap_or_default();
    for Channel { name, room, timer, nicks } in channels.lock().unwrap().iter_mut() {
        let is_here = |channel: &str| channel.eq_ignore_ascii_case(name);
        let is_known = nicks.get(id).is_some_and(|known| known == nick);
        let mut messages = Vec::new();
        match (event, &ctx.params()[..]) {
            ("said", [channel, _]) if is_here(channel) => {
                nicks.insert(id.into(), nick.into());
                messages = room.hear(id, nick, &ctx.plain_text());
            }
            ("joined", [_, channel, ..]) if is_here(channel) => {
                nicks.clear();
                timer.1 = Instant::now(); // Nobody could move while the bot was away.
                ctx.raw(format!("WHO {name}"))?;
            }
            ("who", [_, channel, user, host, _, nick, ..]) if is_here(channel) => {
                nicks.insert(format!("{user}@{host}"), nick.clone());
            }
            ("nick", [new]) if is_known => _ = nicks.insert(id.into(), new.clone()),
            ("part", [channel, ..]) if is_known && is_here(channel) => messages = room.leave(id),
            ("quit", _) if is_known => messages = room.leave(id),
            ("second", _) if timer.1.elapsed().as_secs() >= *seconds => messages = room.time_out(),
            ("day", _) => room.refill(),
            _ => {}
        }
        if timer.0 != room.timer() {
            *timer = (room.timer(), Instant::now());
        }
        if event == "day" || !messages.is_empty() {
            // The new file replaces the old in one step, so a kill leaves one of them whole.
            let file = tempfile::NamedTempFile::new_in(".")?;
            fs::write(&file, serde_json::to_vec(room)?)?;
            file.persist(format!("{name}.json"))?;
        }
        for message in messages {
            let Some(to) = message.to().map_or(Some(&*name), |id| nicks.get(id)) else { continue };
            message.text().lines().try_for_each(|line| ctx.raw(format!("PRIVMSG {to} :{line}")))?;
        }
    }
    Ok(())
}

#[bot(state = (u64, Mutex<Vec<Channel>>), no_default)]
impl Bot {
    #[on(event = "PRIVMSG")]
    async fn said(&self, ctx: Context) -> Result {
        handle(self, &ctx, "said")
    }
    #[on(event = "366")] // The server ends its answer to the bot's own JOIN with this.
    async fn joined(&self, ctx: Context) -> Result {
        handle(self, &ctx, "joined")
    }
    #[on(event = "352")] // It answers WHO with one of these for each person.
    async fn who(&self, ctx: Context) -> Result {
        handle(self, &ctx, "who")
    }
    #[on(event = "NICK")]
    async fn nick(&self, ctx: Context) -> Result {
        handle(self, &ctx, "nick")
    }
    #[on(event = "PART")]
    async fn part(&self, ctx: Context) -> Result {
        handle(self, &ctx, "part")
    }
    #[on(event = "QUIT")]
    async fn quit(&self, ctx: Context) -> Result {
        handle(self, &ctx, "quit")
    }
    #[on(cron = "* * * * * *")]
    async fn second(&self, ctx: Context) -> Result {
        handle(self, &ctx, "second")
    }
    #[on(cron = "0 0 0 * * *")]
    async fn day(&self, ctx: Context) -> Result {
        handle(self, &ctx, "day")
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result {
    tracing_subscriber::fmt::init();
    let [_, server, seconds, _, ..] = &Vec::from_iter(std::env::args())[..] else {
        return Err("expected SERVER:PORT, the SECONDS for a turn, and each '#CHANNEL'".into());
    };
    let names = Vec::from_iter(std::env::args().skip(3));
    let channels = names.iter().map(load).collect::<std::io::Result<_>>()?;
    let state = (seconds.parse()?, Mutex::new(channels));
    Bot::new_with_state("tally", server.as_str(), names, state).main_loop().await
}
