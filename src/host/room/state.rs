use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use rand::RngExt;

use super::Message;
use crate::counting::Level;
use crate::host::words::Phrase;
use crate::host::{AnyMove, Computer, Language, SeatView, Words};
use crate::vocabulary::{Dice, Seed};

/// The part of a room that outlasts its games.
#[derive(Clone, Debug)]
pub(super) struct RoomState {
    pub key: Seed,
    /// It goes up whenever the game changes. It numbers the timers, the dice and the games' seeds,
    /// so none of them comes twice, even after a restart.
    pub changes: u64,
    pub language: Language,
    pub computer: Computer,
    pub starting_coins: u64,
    /// By id. Someone who has never joined a game has none.
    pub wallets: BTreeMap<String, u64>,
    /// What the call in progress has said so far. It is empty between calls.
    pub outbox: Vec<Message>,
}

impl RoomState {
    pub(super) fn coins(&self, id: &str) -> u64 {
        self.wallets.get(id).copied().unwrap_or(self.starting_coins)
    }

    /// Makes every earlier timer stale.
    pub(super) fn note_a_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    /// Adds to a wallet. A loss is negative.
    pub(super) fn pay(&mut self, id: &str, gain: i128) {
        // A game starts from the wallets, so only a save that was edited could reach these bounds.
        let coins = (i128::from(self.coins(id)) + gain).clamp(0, u64::MAX.into());
        self.wallets.insert(id.into(), coins as u64);
    }

    /// The seed of a game that starts now. It tells nothing of the key, or of any other game.
    pub(super) fn seed(&self) -> Seed {
        self.key.with_stream(self.changes, |stream| stream.random::<[u8; 32]>()).into()
    }

    /// The computer's move. If its budget is too small it plays as a beginner, who solves nothing.
    pub(super) fn choose(&mut self, view: &SeatView) -> Option<AnyMove> {
        let dice = &mut Dice::nth(self.key, self.changes);
        let choice = self.computer.choose(view, dice);
        choice.or_else(|_| Computer::new(Level::Beginner).choose(view, dice)).ok()
    }

    pub(super) fn words(&self) -> Words {
        Words::new(self.language).spoken()
    }

    pub(super) fn say(&self, phrase: Phrase) -> String {
        self.words().say(phrase)
    }

    pub(super) fn announce(&mut self, phrase: Phrase) {
        self.post(self.say(phrase));
    }

    /// Tells the whole room. Lines that follow each other go in one message.
    pub(super) fn post(&mut self, text: String) {
        match self.outbox.last_mut() {
            _ if text.is_empty() => {}
            Some(Message { to: None, text: earlier }) => earlier.extend(["\n", &text]),
            Some(_) | None => self.outbox.push(Message { to: None, text }),
        }
    }

    pub(super) fn whisper(&mut self, id: &str, text: String) {
        self.outbox.push(Message { to: Some(id.into()), text });
    }
}
