//! The part of a room that outlasts its games.

use alloc::string::String;

use rand::Rng;

use super::{Outbox, Wallets, clean_name};
use crate::host::words::Phrase;
use crate::host::{Computer, Language, Words};
use crate::{Dice, Seed};

#[derive(Clone, Debug)]
pub(super) struct RoomState {
    pub key: Seed,
    /// It goes up with every new timer, and when people come to a lobby or go. It numbers the
    /// timers, the dice and the seeds, so none of them comes twice, even after a restart.
    pub changes: u64,
    /// What `changes` was when the lobby, the stakes or the turn began.
    pub timer: u64,
    pub language: Language,
    pub computer: Computer,
    pub wallets: Wallets,
    pub outbox: Outbox,
}

impl RoomState {
    pub(super) fn count_a_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    pub(super) fn restart_timer(&mut self) {
        self.count_a_change();
        self.timer = self.changes;
    }

    /// The seed of a game that starts now. It tells nothing of the key, or of any other game.
    ///
    /// A key must deal the same cards in every release, so the method is written out here: the
    /// seed is the low byte of each of the stream's first 32 words.
    pub(super) fn seed(&self) -> Seed {
        let mut seed = [0; 32];
        self.key.with_stream(self.changes, |stream| seed.fill_with(|| stream.next_u32() as u8));
        seed.into()
    }

    pub(super) fn dice(&self) -> Dice {
        Dice::nth(self.key, self.changes)
    }

    pub(super) fn words(&self) -> Words {
        Words::new(self.language).spoken()
    }

    pub(super) fn say(&self, phrase: Phrase) -> String {
        self.words().say(phrase)
    }

    /// What to call someone whom the chat service knows by this name.
    pub(super) fn name_for(&self, name: &str) -> String {
        clean_name(name).unwrap_or_else(|| self.say(Phrase::Nameless))
    }

    pub(super) fn announce(&mut self, phrase: Phrase) {
        self.post(&self.say(phrase));
    }

    /// Tells the whole room.
    pub(super) fn post(&mut self, text: &str) {
        self.outbox.push(None, text);
    }

    pub(super) fn whisper(&mut self, id: &str, text: &str) {
        self.outbox.push(Some(id), text);
    }
}
