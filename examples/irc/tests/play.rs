//! Scripted people play against the bot, through an `ngircd` that this test starts on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tally_games::host::{Language, Room};

/// A program that is killed when the test is done with it, even after a failure.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Gives the server, and its address.
fn start_server(folder: &Path) -> (Running, String) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let settings = format!(
        "[Global]\nName = irc.test\nInfo = test\nListen = 127.0.0.1\nPorts = {}\nMotdPhrase = hi\n\
         [Limits]\nMaxConnectionsIP = 0\nMaxPenaltyTime = 0\n\
         [Options]\nDNS = no\nIdent = no\nPAM = no\n",
        address.port()
    );
    let file = folder.join("ngircd.conf");
    fs::write(&file, settings).unwrap();
    let mut command = Command::new("ngircd");
    command.args(["--nodaemon", "--config"]).arg(file).stdout(Stdio::null());
    let server = Running(command.spawn().expect("this test needs ngircd on the PATH"));
    for _ in 0..100 {
        if TcpStream::connect(address).is_ok() {
            return (server, address.to_string());
        }
        sleep(Duration::from_millis(100));
    }
    panic!("ngircd did not start");
}

fn start_bot(folder: &Path, address: &str, seconds: &str) -> Running {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tally-games-irc"));
    command.args([address, seconds, "#games", "#other"]).current_dir(folder).stdout(Stdio::null());
    Running(command.spawn().unwrap())
}

struct Person {
    connection: BufReader<TcpStream>,
    heard: String,
}

impl Person {
    fn join(address: &str, nick: &str, user: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut person = Self { connection: BufReader::new(stream), heard: String::new() };
        person.send(&format!("NICK {nick}\r\nUSER {user} 0 * :{user}"));
        person.wait_for(" 001 ");
        person.send("JOIN #games,#other");
        person.wait_for(&format!(" 366 {nick} #other"));
        person
    }

    fn send(&mut self, line: &str) {
        self.connection.get_mut().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    /// Gives the next line that has this text in it.
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            let mut line = String::new();
            let read = self.connection.read_line(&mut line);
            assert!(read.is_ok_and(|bytes| bytes > 0), "no {text:?} after:\n{}", self.heard);
            self.heard += &line;
            if line.contains(text) {
                return line;
            }
        }
    }

    fn say(&mut self, text: &str, answer: &str) -> String {
        self.send(&format!("PRIVMSG #games :{text}"));
        self.wait_for(answer)
    }
}

#[test]
fn people_play_through_a_real_server_and_the_bot_survives_being_killed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // A known key deals the same hands in every run.
    let room = Room::new([3; 32], Language::English);
    fs::write(folder.join("#games.json"), serde_json::to_vec(&room).unwrap()).unwrap();
    let (_server, address) = start_server(folder);
    let mut ada = Person::join(&address, "Ada", "ada");
    let mut bo = Person::join(&address, "Bo", "bo");
    let bot = start_bot(folder, &address, "600");
    ada.wait_for("tally@127.0.0.1 JOIN :#other");

    // Grab 30, in which Bo lands on every multiple of 3.
    ada.say("new grab 30", "In so far");
    bo.say("join", "Bo joins.");
    ada.send("PRIVMSG #other :look");
    ada.wait_for("#other :Ada: No game is open.");
    ada.say("start", "Ada's turn");
    for count in (0..30).step_by(3) {
        ada.say(&format!("{}", count + 1), &format!("starting at {}.", count + 2));
        bo.say(&format!("{} {}", count + 2, count + 3), &format!("Bo says {}, ", count + 2));
    }
    bo.wait_for("Bo wins!");

    // A game of 21, whose cards go to their holders alone.
    ada.say("new 21", "In so far");
    bo.say("join", "Bo joins.");
    ada.say("start", "PRIVMSG Ada :Your cards");
    ada.say("bet 30", "Ada stakes 30 coins.");
    let hand = bo.say("bet 10", "PRIVMSG Bo :You have");
    ada.wait_for("Bo's turn");

    // The bot is killed in mid-hand. Meanwhile Bo changes his nick, and a stranger takes it.
    drop(bot);
    ada.wait_for("QUIT");
    bo.send("NICK Bob");
    bo.wait_for("NICK :Bob");
    let mut stranger = Person::join(&address, "Bo", "stranger");
    let bot = start_bot(folder, &address, "600");
    stranger.wait_for("tally!");
    stranger.say("!stand", "You are not in this game.");
    let same_hand = bo.say("look", "PRIVMSG Bob :You have");
    assert_eq!(same_hand.replace("Bob", "Bo"), hand);
    bo.say("stand", "Bob stands.");
    assert!(ada.say("stand", " shows ").contains("wins 10 coins"));

    // Ada stakes and changes her nick, so her next cards must follow her.
    ada.say("bet 1", "Ada stakes 1 coin.");
    ada.send("NICK Di");
    bo.wait_for("NICK :Di");
    bo.say("bet 1", "deals for 1 coin.");
    ada.wait_for("PRIVMSG Di :You have");
    bo.send("QUIT");
    stranger.wait_for("wins by resignation");

    // A round of blackjack, in which time runs out.
    ada.say("new blackjack", "In so far");
    ada.say("start", "Waiting for Di");
    ada.say("bet 5", "Di's turn");
    drop(bot);
    let _bot = start_bot(folder, &address, "2");
    stranger.wait_for("Time is up for Di.");
    stranger.wait_for("The banker shows");
    stranger.wait_for("The game is closed.");
    assert!(!stranger.heard.contains("You hold"), "{}", stranger.heard);
}

#[test]
fn there_is_no_default_server() {
    let output = Command::new(env!("CARGO_BIN_EXE_tally-games-irc")).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("SERVER:PORT"));
}
