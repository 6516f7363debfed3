//! A chat room that runs its own games.
//!
//! [`Room`] holds a `RoomGame`, which is the game with its members, and a `RoomState`, which is all
//! that outlasts a game. `command` reads a message. `flow` hands it to `lobby`, `stakes` or `turns`,
//! and then takes the game on to the next person's choice.

mod answers;
mod buttons;
mod command;
mod computer;
mod flow;
mod game;
mod lobby;
mod member;
mod message;
#[cfg(feature = "serde")]
mod saved;
mod stakes;
mod state;
mod time_out;
mod turns;
mod wallets;

use alloc::string::String;
use alloc::vec::Vec;

use command::{Act, Command};
use game::{Phase, RoomGame};
use member::{Kind, Member, Name, clean_name};
pub use message::Message;
use message::{Outbox, Refused};
use state::RoomState;
pub use wallets::Wallet;
use wallets::Wallets;

use super::parse::ParsedInput;
use super::words::Phrase;
use super::{AnyGame, Computer, Language, NamedGame, named};
use crate::PlayError;
use crate::counting::Level;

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
    state: RoomState,
    /// A game that was played out stays until the next is opened, for people to look at.
    game: Option<RoomGame>,
}

impl Room {
    /// A room with no game. Every deal follows from the key, so fill it from the operating system,
    /// anew for each room, and keep it secret.
    pub fn new(key: [u8; 32], language: Language) -> Self {
        let state = RoomState {
            key: key.into(),
            changes: 0,
            timer: 0,
            language,
            computer: Computer::new(Level::Skilled),
            wallets: Wallets::new(named::COINS),
            outbox: Outbox::default(),
        };
        Self { state, game: None }
    }

    /// Answers what a person said. Chatter gets no message, and changes nothing.
    ///
    /// People are known by `id`. The `name` is only shown: on one line, cut to 24 characters, with
    /// its punctuation full-width, and with a number after it if it could be taken for someone
    /// else's. A new name takes effect with the first message that is not chatter.
    pub fn hear(&mut self, id: &str, name: &str, text: &str) -> Vec<Message> {
        let input = ParsedInput::new(text);
        let Some(command) = Command::read(&input, id, self.live(), &self.state.wallets) else {
            return Vec::new();
        };
        let person = self.rename(id, name);
        let who = person.who();
        if let Err(why) = self.obey(command, &input, id, person) {
            self.state.announce(Phrase::Addressed(who, &why));
        }
        self.state.outbox.take()
    }

    /// Acts for everyone who is waited for, and never stakes a coin. It passes or stands where it
    /// can, and otherwise resigns. Two in a row take a person from a table. A game that has not
    /// begun is closed.
    pub fn time_out(&mut self) -> Vec<Message> {
        let timer = self.state.timer;
        match &mut self.game {
            Some(game) if game.phase == Phase::Lobby => return self.close(),
            Some(game) if !game.is_over() => {
                time_out::act_for_the_late(game, &mut self.state);
                self.advance(timer);
            }
            Some(_) | None => {}
        }
        self.state.outbox.take()
    }

    /// A number for what the room is waiting for, or `None` if it waits for nothing. A lobby has
    /// one number, the stakes of a deal have one, and so has each turn. Start a timer whenever the
    /// number changes. When a timer runs out, call [`time_out`](Self::time_out) only if the number
    /// is still the same.
    pub fn timer(&self) -> Option<u64> {
        self.live().map(|_| self.state.timer)
    }

    /// Takes a person out of the game, as if they had typed `leave`. They keep their wallet.
    pub fn leave(&mut self, id: &str) -> Vec<Message> {
        let timer = self.state.timer;
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) {
            if let Some(place) = game.place_of(id) {
                lobby::leave(game, &mut self.state, place);
                self.advance(timer);
            }
        }
        self.state.outbox.take()
    }

    /// Ends the game that is open, if there is one. A hand in play is void, so no coin moves.
    pub fn close(&mut self) -> Vec<Message> {
        if let Some(game) = self.live() {
            if game.members.iter().any(|member| game.has_a_hand(member)) {
                self.state.announce(Phrase::HandIsVoid);
            }
            self.drop_the_game();
        }
        self.state.outbox.take()
    }

    /// The ids of those who are in the game or wait for it, in the order in which they joined.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        self.live().into_iter().flat_map(RoomGame::present).filter_map(Member::id)
    }

    /// Up to 25 texts for buttons, in the room's language, such as `join`, `3 4`, `bet 10` or `hit`.
    /// [`hear`](Self::hear) takes each of them from this person now. None resigns.
    pub fn choices(&self, id: &str) -> Vec<String> {
        let person = Member::new(Kind::Person { id: id.into() }, Name::new("", true, &[]));
        match self.live() {
            Some(game) => buttons::in_a_game(game, &self.state, &person),
            None => buttons::with_no_game(&self.state, &person),
        }
    }

    /// Every wallet, richest first. A person gets one when they first join a game.
    pub fn wallets(&self) -> impl ExactSizeIterator<Item = &Wallet> {
        self.state.wallets.richest_first().into_iter()
    }

    /// A person's coins, with any that are at stake. A newcomer has the starting coins.
    pub fn coins(&self, id: &str) -> u64 {
        self.state.wallets.coins(id)
    }

    /// Sets a person's coins. If stakes are open and that leaves them less than the least stake,
    /// they are out of the game, and the messages say what follows.
    ///
    /// # Errors
    ///
    /// The person has coins at stake.
    pub fn set_coins(&mut self, id: &str, coins: u64) -> Result<Vec<Message>, PlayError> {
        self.check_nothing_is_at_stake(id)?;
        self.state.wallets.open(id).coins = coins;
        if self.live().is_some_and(|game| game.phase == Phase::Stakes) {
            self.advance(self.state.timer);
        }
        Ok(self.state.outbox.take())
    }

    /// Adds to a person's coins, at any moment, up to `u64::MAX`. They count from the next deal.
    pub fn add_coins(&mut self, id: &str, coins: u64) {
        let wallet = self.state.wallets.open(id);
        wallet.coins = wallet.coins.saturating_add(coins);
    }

    /// Takes some of a person's coins, and gives messages as [`set_coins`](Self::set_coins) does.
    ///
    /// # Errors
    ///
    /// The person has too few, or has coins at stake.
    ///
    /// ```
    /// # use tally_games::host::{Language, Room};
    /// # let mut room = Room::new([7; 32], Language::English);
    /// let messages = room.take_coins("u1", 30)?; // a gift is one of each
    /// room.add_coins("u2", 30);
    /// assert!(room.wallets().map(|wallet| wallet.coins()).eq([130, 70]));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn take_coins(&mut self, id: &str, coins: u64) -> Result<Vec<Message>, PlayError> {
        match self.coins(id).checked_sub(coins) {
            Some(left) => self.set_coins(id, left),
            None => Err(PlayError::TooFewCoins { needed: coins, coins: self.coins(id) }),
        }
    }

    /// Raises every wallet that is under the starting coins to them. Call it daily.
    pub fn refill(&mut self) {
        for wallet in self.state.wallets.by_id.values_mut() {
            wallet.coins = wallet.coins.max(self.state.wallets.starting_coins);
        }
    }

    /// Takes a person out as [`leave`](Self::leave) does, and drops their id, wallet and name.
    ///
    /// # Errors
    ///
    /// The person has coins at stake.
    pub fn forget(&mut self, id: &str) -> Result<Vec<Message>, PlayError> {
        self.check_nothing_is_at_stake(id)?;
        let messages = self.leave(id);
        self.state.wallets.by_id.remove(id);
        if let Some(game) = &mut self.game {
            // A seat that has been played from must still have someone in it.
            if let Some(place) = game.find(id) {
                game.members[place].kind = Kind::Computer { coins: 0 };
                game.members[place].name = game.free_name(&self.state.say(Phrase::Nameless));
            }
        }
        Ok(messages)
    }

    /// Sets the language of every later message. People may type in either, whatever it is.
    pub fn set_language(&mut self, language: Language) {
        let old_name = self.state.say(Phrase::TheComputer);
        self.state.language = language;
        let new_name = self.state.say(Phrase::TheComputer);
        let Some(game) = self.game.as_mut().filter(|_| new_name != old_name) else { return };
        for place in 0..game.members.len() {
            if game.members[place].id().is_none() && game.members[place].name.text == old_name {
                game.members[place].name = game.free_name(&new_name);
            }
        }
    }

    /// Sets the coins that a newcomer is given, once. It is 100 at first.
    pub fn set_starting_coins(&mut self, coins: u64) {
        self.state.wallets.starting_coins = coins;
    }

    /// Sets who plays the computer's seats. At first its level is `Skilled`. Where it cannot solve
    /// the rules within its budget it plays as `Casual`. A save keeps its level and its budget, but
    /// not a strategy, a listener or a stop.
    pub fn set_computer(&mut self, computer: Computer) {
        self.state.computer = computer;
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
        self.state.post(&self.state.words().opening(game.named()));
        self.open_lobby(RoomGame::new(game.record.restarted()));
        Ok(self.state.outbox.take())
    }

    /// The game that is being played, or the last one if it was played out. There is none before
    /// `start`, or once a game is closed. In a game for coins it is just the latest deal, which
    /// stays as it ended while the stakes of the next are named.
    pub fn game(&self) -> Option<&AnyGame> {
        self.game.as_ref().filter(|game| game.phase != Phase::Lobby).map(|game| &game.current)
    }

    /// A person's seat in the [game](Self::game), unless they are out of it. Seats are given anew
    /// for each deal.
    pub fn seat(&self, id: &str) -> Option<u32> {
        let game = self.game.as_ref()?;
        game.seat_of(game.find(id)?)
    }

    /// Gives a member the name that they now go by, and returns the person as a game would have
    /// them.
    fn rename(&mut self, id: &str, name: &str) -> Member {
        let text = self.state.name_for(name);
        if let Some(wallet) = self.state.wallets.by_id.get_mut(id) {
            wallet.name = Some(text.clone());
        }
        let mut name = Name::new(&text, true, &[]);
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) {
            name = game.name_of(id, &text);
            if let Some(place) = game.find(id) {
                game.members[place].name = name.clone();
            }
        }
        Member::new(Kind::Person { id: id.into() }, name)
    }

    fn obey(
        &mut self,
        command: Command,
        input: &ParsedInput,
        id: &str,
        person: Member,
    ) -> Result<(), Refused> {
        let state = &mut self.state;
        let words = state.words();
        match (command, &mut self.game) {
            (Command::Help, _) => state.announce(Phrase::Help),
            (Command::Coins, _) => {
                state.announce(Phrase::HasCoins(person.who(), person.coins(&state.wallets)));
            }
            (Command::ListGames, _) => {
                let titles = AnyGame::names().map(|named| words.title(&named)).collect();
                state.announce(Phrase::Games(titles));
            }
            (Command::Top, _) => answers::top(state, &person),
            (Command::RulesOf(named), _) => {
                let game = named.start(0.into(), 2).map_err(|why| words.start_refusal(&why))?;
                state.post(&words.rules(&game.public_view()));
            }
            (Command::Hint, Some(game)) => answers::hint(game, state, id)?,
            (Command::New(named), _) => return self.open_named(named, person),
            (Command::Look, Some(game)) => flow::look(game, state, &person),
            (Command::Rules, Some(game)) => state.post(&words.rules(&game.current.public_view())),
            (Command::Act(act), Some(game)) if !game.is_over() => {
                let timer = state.timer;
                flow::act(game, state, act, input, person)?;
                self.advance(timer);
            }
            (Command::Look | Command::Rules | Command::Hint | Command::Act(_), _) => {
                return Err(words.say(Phrase::NoGameHere));
            }
        }
        Ok(())
    }

    fn open_named(&mut self, named: NamedGame, opener: Member) -> Result<(), Refused> {
        let words = self.state.words();
        if self.live().is_some() {
            return Err(words.refusal(&PlayError::GameInProgress));
        }
        let rules = named.start(0.into(), 2).map_err(|why| words.start_refusal(&why))?;
        let mut game = RoomGame::new(rules);
        lobby::check_may_join(&game, &self.state, &opener)?;
        self.state.post(&words.opening(Some(named)));
        lobby::join(&mut game, &mut self.state, opener)?;
        self.open_lobby(game);
        Ok(())
    }

    fn open_lobby(&mut self, game: RoomGame) {
        self.state.restart_timer();
        flow::prompt(&game, &mut self.state);
        self.game = Some(game);
    }

    /// Takes the game on after a change, and says who is wanted if that is news.
    fn advance(&mut self, timer_before: u64) {
        let Some(game) = &mut self.game else { return };
        if !flow::advance(game, &mut self.state) {
            self.drop_the_game();
        } else if game.phase == Phase::Lobby {
            self.state.count_a_change();
            flow::prompt(game, &mut self.state);
        } else if self.state.timer != timer_before {
            flow::prompt(game, &mut self.state);
        }
    }

    fn drop_the_game(&mut self) {
        self.game = None;
        self.state.announce(Phrase::Closed);
    }

    /// A wallet must keep the coins with which it may yet have to pay.
    fn check_nothing_is_at_stake(&self, id: &str) -> Result<(), PlayError> {
        if self.live().is_some_and(|game| game.has_coins_at_stake(id)) {
            return Err(PlayError::CoinsAtStake);
        }
        Ok(())
    }

    /// The game that is open or in progress.
    fn live(&self) -> Option<&RoomGame> {
        self.game.as_ref().filter(|game| !game.is_over())
    }
}
