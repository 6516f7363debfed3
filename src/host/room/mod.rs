//! A chat room that runs its own games. [`Room`] reads each message and decides what it asks for.
//! A `RoomGame` is the game with its members, and a `RoomState` is all that outlasts a game.

mod command;
mod game;
mod state;

mod member;
mod message;

#[cfg(feature = "serde")]
mod saved;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use command::Command;
use game::RoomGame;
use member::{Member, short_name};
pub use message::Message;
use state::RoomState;

use super::words::Phrase;
use super::{AnyGame, Computer, Language, NamedGame, named};
use crate::counting::Level;
use crate::vocabulary::{Meaning, PlayError, Utterance};

/// The sentence that tells a person why nothing was done.
type Refused = String;

/// One chat room: its game, its people and their coins. Hand it every message, and send on the
/// [`Message`]s that it returns, in order. The [manual](crate::manual::hosting) lists what people
/// can type.
///
/// It has no clock, does no I/O, and has no randomness but its key. With the `serde` feature it
/// saves whole. The save holds the key, so show it to nobody.
///
/// ```
/// use tally_games::host::{Language, Room};
///
/// let mut key = [0; 32];
/// getrandom::fill(&mut key).unwrap();
/// let mut room = Room::new(key, Language::English);
/// room.hear("u1", "Ada", "new grab 30");
/// room.hear("u2", "Bo", "join");
/// room.hear("u1", "Ada", "start");
/// assert!(room.hear("u3", "Cy", "good luck").is_empty());
/// let messages = room.hear("u1", "Ada", "1 2");
/// assert_eq!(messages[0].text(), "Ada says 1, 2.\nBo's turn: say 1 or 2 numbers, starting at 3.");
/// ```
#[derive(Clone, Debug)]
pub struct Room {
    house: RoomState,
    /// A game that was played out stays until the next is opened, for people to look at.
    party: Option<RoomGame>,
}

impl Room {
    /// A room with no game. Every deal follows from the key, so fill it from the operating system,
    /// anew for each room, and keep it secret.
    pub fn new(key: [u8; 32], language: Language) -> Self {
        let house = RoomState {
            key: key.into(),
            changes: 0,
            language,
            computer: Computer::new(Level::Skilled),
            starting_coins: named::COINS,
            wallets: BTreeMap::new(),
            outbox: Vec::new(),
        };
        Self { house, party: None }
    }

    /// Answers what a person said. Chatter gets no message, and changes nothing.
    ///
    /// People are known by `id`. The `name` is only shown: on one line, cut to 24 characters, and
    /// with a number after it if it could be taken for someone else's.
    pub fn hear(&mut self, id: &str, name: &str, text: &str) -> Vec<Message> {
        let said = Utterance::new(text);
        let result = match Command::said_in(&said, self.live().map(|party| &party.game)) {
            Some(Command::Leave) if !self.has(id) && !said.is_marked => Ok(()),
            Some(command) => self.obey(command, id, name),
            None if self.is_a_move(id, &said, text) => self.play(id, text),
            None if !said.is_marked => Ok(()),
            None if self.live().is_none() => Err(self.house.say(Phrase::NoGameHere)),
            None => Err(self.house.say(Phrase::NotACommand)),
        };
        if let Err(why) = result {
            let who = self.person(id, name).who();
            self.house.announce(Phrase::Addressed(who, &why));
        }
        mem::take(&mut self.house.outbox)
    }

    /// Acts for everyone who is waited for, and never stakes a coin. It passes or stands where it
    /// can, and otherwise resigns. Two in a row take a person from a table. A game that has not
    /// begun is closed.
    pub fn time_out(&mut self) -> Vec<Message> {
        match &mut self.party {
            Some(party) if !party.has_begun() => self.close(),
            Some(party) if !party.is_over() => {
                party.time_out(&mut self.house);
                self.go_on();
            }
            Some(_) | None => {}
        }
        mem::take(&mut self.house.outbox)
    }

    /// A number for what the room is waiting for, or `None` if it waits for nothing. Start a timer
    /// whenever the number changes. When a timer runs out, call [`time_out`](Self::time_out) only
    /// if the number is still the same.
    pub fn timer(&self) -> Option<u64> {
        self.live().map(|_| self.house.changes)
    }

    /// Takes a person out of the game, as if they had typed `leave`. They keep their wallet.
    pub fn leave(&mut self, id: &str) -> Vec<Message> {
        if self.has(id) { self.hear(id, "", "leave") } else { Vec::new() }
    }

    /// A person's coins, with any that are at stake. A newcomer has the starting coins.
    pub fn coins(&self, id: &str) -> u64 {
        self.house.coins(id)
    }

    /// Sets a person's coins. If that is between the deals of their game, the room says who is
    /// wanted now: someone with less than the least stake is out, and a match starts anew.
    ///
    /// # Errors
    ///
    /// The person has coins at stake.
    pub fn set_coins(&mut self, id: &str, coins: u64) -> Result<Vec<Message>, PlayError> {
        if self.live().is_some_and(|party| party.has_coins_at_stake(id)) {
            return Err(PlayError::CoinsAtStake);
        }
        self.house.wallets.insert(id.into(), coins);
        if self.has(id) && self.live().is_some_and(RoomGame::is_between_deals) {
            self.go_on();
        }
        Ok(mem::take(&mut self.house.outbox))
    }

    /// Sets the coins that a newcomer is given, once. It is 100 at first.
    pub fn set_starting_coins(&mut self, coins: u64) {
        self.house.starting_coins = coins;
    }

    /// Sets who plays the computer's seats. At first its level is `Skilled`. Where its budget is
    /// too small it plays as a `Beginner`. A save keeps its level and its budget, but not a
    /// strategy, a listener or a stop.
    pub fn set_computer(&mut self, computer: Computer) {
        self.house.computer = computer;
    }

    /// Opens a game with the rules of this one, for people to join. Its seats, coins and seed are
    /// not used.
    ///
    /// # Errors
    ///
    /// Another game is open or in progress.
    ///
    /// ```
    /// # use tally_games::host::{Language, Room};
    /// use tally_games::AnyGame;
    /// use tally_games::table::{Rules, Table};
    ///
    /// # let mut room = Room::new([7; 32], Language::English);
    /// let rules = Rules::blackjack().to_builder().stakes(10..=50).build()?;
    /// room.open(&AnyGame::new(Table::new(rules, 0, [0])?)?)?;
    /// assert!(room.hear("u1", "Ada", "rules")[0].text().contains("10 to 50 coins"));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn open(&mut self, game: &AnyGame) -> Result<Vec<Message>, PlayError> {
        if self.live().is_some() {
            return Err(PlayError::GameInProgress);
        }
        let party = RoomGame::new(game.record.restarted());
        self.house.note_a_change();
        self.house.post(self.house.words().opening(game.named()));
        self.house.post(party.prompt(&self.house));
        self.party = Some(party);
        Ok(mem::take(&mut self.house.outbox))
    }

    /// The game that is being played, or the last one if it was played out. There is none before
    /// `start`, or once a game is closed. Its record goes back no further than the last deal or
    /// two.
    pub fn game(&self) -> Option<&AnyGame> {
        self.party.as_ref().filter(|party| party.has_begun()).map(|party| &party.game)
    }

    /// A person's seat in the [game](Self::game), unless they are out of it.
    pub fn seat(&self, id: &str) -> Option<u32> {
        self.party.as_ref()?.seat_of(id)
    }

    fn obey(&mut self, command: Command, id: &str, name: &str) -> Result<(), Refused> {
        let person = self.person(id, name);
        let house = &mut self.house;
        let words = house.words();
        match (command, &mut self.party) {
            (Command::Help, _) => house.announce(Phrase::Help),
            (Command::Coins, _) => house.announce(Phrase::HasCoins(person.who(), house.coins(id))),
            (Command::ListGames, _) => {
                house
                    .announce(Phrase::Games(AnyGame::names().map(|it| words.title(&it)).collect()));
            }
            (Command::New(Err(why)), _) => return Err(words.start_refusal(&why)),
            (Command::New(Ok(named)), _) => return self.open_named(named, id, name),
            (Command::Look, Some(party)) => party.look(id, house),
            (Command::Rules, Some(party)) => house.post(words.rules(&party.game.public_view())),
            (command, Some(party)) if !party.is_over() => {
                match command {
                    Command::Join if party.has(id) => party.welcome_back(id, house)?,
                    Command::Join => party.add(person, house)?,
                    Command::AddComputer if party.has(id) => {
                        party.add(party.new_computer(house), house)?
                    }
                    Command::Start if party.has_begun() => {
                        return Err(words.refusal(&PlayError::GameInProgress));
                    }
                    Command::Start if party.has(id) => party.begin(house)?,
                    Command::Leave if party.has(id) => party.leave(id, house),
                    _ => return Err(house.say(Phrase::NotIn { may_join: party.may_be_joined() })),
                }
                self.go_on();
            }
            _ => return Err(house.say(Phrase::NoGameHere)),
        }
        Ok(())
    }

    fn open_named(&mut self, named: NamedGame, id: &str, name: &str) -> Result<(), Refused> {
        let words = self.house.words();
        if self.live().is_some() {
            return Err(words.refusal(&PlayError::GameInProgress));
        }
        let game = named.start(0.into(), 2).map_err(|why| words.start_refusal(&why))?;
        let mut party = RoomGame::new(game);
        let person = Member::new(Some(id), &self.shown(name), &[]);
        party.coins_brought_by(&person, &self.house)?;
        self.house.post(words.opening(Some(named)));
        party.add(person, &mut self.house)?;
        self.party = Some(party);
        self.go_on();
        Ok(())
    }

    fn is_a_move(&self, id: &str, said: &Utterance, text: &str) -> bool {
        let Some(RoomGame { game, .. }) = self.live() else { return false };
        if said.is_marked || !said.means(Meaning::Everyday) {
            return game.is_move(text);
        }
        // 不要 is also just "don't", so it counts only from a seat that could play it now.
        let Some(view) = self.seat(id).and_then(|seat| game.view(seat)) else { return false };
        game.read(view.seat(), text).is_ok_and(|said| view.choices().others().any(|it| it == said))
    }

    fn play(&mut self, id: &str, text: &str) -> Result<(), Refused> {
        let Some(party) = &mut self.party else { return Ok(()) };
        let Some(seat) = party.seat_of(id) else {
            return Err(self.house.say(if party.has(id) {
                Phrase::NotYet { has_begun: party.has_begun() }
            } else {
                Phrase::NotIn { may_join: party.may_be_joined() }
            }));
        };
        party.play_text(seat, text, &mut self.house)?;
        self.go_on();
        Ok(())
    }

    fn go_on(&mut self) {
        if self.party.as_mut().is_some_and(|party| !party.go_on(&mut self.house)) {
            self.close();
        }
    }

    fn close(&mut self) {
        self.party = None;
        self.house.announce(Phrase::Closed);
    }

    /// The game that is open or in progress.
    fn live(&self) -> Option<&RoomGame> {
        self.party.as_ref().filter(|party| !party.is_over())
    }

    fn has(&self, id: &str) -> bool {
        self.live().is_some_and(|party| party.has(id))
    }

    /// A person under the name that the game knows them by, or else under one that is free.
    fn person(&self, id: &str, name: &str) -> Member {
        let others = self.live().map(RoomGame::everyone).unwrap_or_default();
        match others.iter().find(|member| member.is(id)) {
            Some(&member) => Member { missed: 0, ..member.clone() },
            None => Member::new(Some(id), &self.shown(name), &others),
        }
    }

    fn shown(&self, name: &str) -> String {
        short_name(name).unwrap_or_else(|| self.house.say(Phrase::Nameless))
    }
}
