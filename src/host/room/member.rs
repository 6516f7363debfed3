//! Who is in a room's game, and the name that they are shown under.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Wallets;
use crate::host::parse::Keyword;
use crate::host::words::{Who, shown_name};
use crate::table::Move;
use crate::text::excerpt;
use crate::word;

/// A person or a computer in a room's game.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub kind: Kind,
    pub name: Name,
    /// The seat in the current game or deal. Someone who has joined since then has none.
    pub seat: Option<u32>,
    /// While stakes are open: the stake or the pass that a person has named.
    pub answer: Option<Move>,
    /// How many time-outs there have been since this member last moved.
    pub missed: u8,
    /// Someone who leaves in mid-play stays on the list, since they may yet be paid or spoken of.
    pub has_left: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Person {
        id: String,
    },
    /// It has no wallet, so its coins last only as long as its game.
    Computer {
        coins: u64,
    },
}

impl Member {
    pub(super) fn new(kind: Kind, name: Name) -> Self {
        Self { kind, name, seat: None, answer: None, missed: 0, has_left: false }
    }

    /// A computer has none.
    pub(super) fn id(&self) -> Option<&str> {
        match &self.kind {
            Kind::Person { id } => Some(id),
            Kind::Computer { .. } => None,
        }
    }

    pub(super) fn who(&self) -> Who {
        Who::Named(self.name.shown())
    }

    pub(super) fn coins(&self, wallets: &Wallets) -> u64 {
        match &self.kind {
            Kind::Person { id } => wallets.coins(id),
            Kind::Computer { coins } => *coins,
        }
    }

    /// Pays what was won. A loss is negative.
    pub(super) fn pay(&mut self, gain: i128, wallets: &mut Wallets) {
        let coins = match &mut self.kind {
            Kind::Person { id } => &mut wallets.open(id).coins,
            Kind::Computer { coins } => coins,
        };
        // No loss is more than the loser has, since coins at stake cannot be taken away.
        *coins = u64::try_from(i128::from(*coins) + gain).unwrap_or(u64::MAX);
    }

    /// The stake that was named for the next deal.
    pub(super) fn stake(&self) -> Option<u64> {
        if let Some(Move::Stake(coins)) = self.answer { Some(coins) } else { None }
    }
}

/// No two members of a game are shown under the same name.
#[derive(Clone, Debug)]
pub(super) struct Name {
    /// It has been through [`clean_name`].
    pub text: String,
    /// From 2 up it is shown after the text.
    pub number: u32,
}

impl Name {
    /// The name with the lowest number that tells it from the `others`. A person is also told
    /// from those whom the room itself speaks of, such as the banker.
    pub(super) fn new(text: &str, is_a_person: bool, others: &[&Self]) -> Self {
        let taken: Vec<String> = others.iter().filter_map(|other| word(&other.shown())).collect();
        let mut name = Self { text: text.into(), number: 1 };
        loop {
            let spelling = word(&name.shown()).unwrap_or_default();
            let is_reserved = is_a_person && Keyword::Reserved.is(&spelling);
            if !is_reserved && !taken.contains(&spelling) {
                return name;
            }
            name.number += 1;
        }
    }

    pub(super) fn shown(&self) -> String {
        if self.number < 2 { self.text.clone() } else { format!("{} ({})", self.text, self.number) }
    }
}

/// A name on one short line, or `None` if nothing of it could be seen. Its ASCII punctuation is
/// made full-width, so that no chat service takes it for a mention, a command or markup.
pub(super) fn clean_name(name: &str) -> Option<String> {
    const TO_FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let mut line = String::new();
    for c in name.trim().chars() {
        if c.is_control() || c.is_whitespace() {
            line.push(' ');
        } else if c.is_ascii_punctuation() && !matches!(c, '-' | '\'') {
            line.extend(char::from_u32(c as u32 + TO_FULL_WIDTH));
        } else {
            line.push(c);
        }
    }
    shown_name(&excerpt(&line))
}
