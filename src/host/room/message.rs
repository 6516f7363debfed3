//! What a room says, in pieces that any chat service takes.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

/// IRC takes 512 bytes, which must also hold the sender and the channel.
const MAX_LINE_BYTES: usize = 400;
/// Discord takes 2,000 characters.
const MAX_MESSAGE_BYTES: usize = 1800;

/// The sentence that tells a person why nothing was done.
pub(super) type Refused = String;

/// Something that a [`Room`](super::Room) has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    to: Option<String>,
    text: String,
}

impl Message {
    /// The id of the one person who may read it, or `None` if it is for the whole room.
    pub fn to(&self) -> Option<&str> {
        self.to.as_deref()
    }

    /// What to send: up to 1,800 bytes, in lines of up to 400. It repeats nothing that was typed,
    /// and no name in it is a mention, a command or markup.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// What the call in progress has said so far. It is empty between calls.
#[derive(Clone, Debug, Default)]
pub(super) struct Outbox(Vec<Message>);

impl Outbox {
    /// Adds a text for one person, or for the whole room.
    pub(super) fn push(&mut self, to: Option<&str>, text: &str) {
        for mut line in text.lines() {
            while !line.is_empty() {
                let (first, rest) = line.split_at(line_break(line));
                self.push_line(to, first.trim_end());
                line = rest;
            }
        }
    }

    /// Lines for the same reader share a message, as far as they fit.
    fn push_line(&mut self, to: Option<&str>, line: &str) {
        match self.0.last_mut() {
            Some(last) if last.to() == to && last.text.len() + line.len() < MAX_MESSAGE_BYTES => {
                last.text.extend(["\n", line]);
            }
            Some(_) | None => self.0.push(Message { to: to.map(String::from), text: line.into() }),
        }
    }

    pub(super) fn take(&mut self) -> Vec<Message> {
        mem::take(&mut self.0)
    }
}

/// Where a line must end. One that is too long ends at its last space or Chinese pause that fits.
fn line_break(line: &str) -> usize {
    let mut after_a_pause = None;
    for (start, c) in line.char_indices() {
        let end = start + c.len_utf8();
        if end > MAX_LINE_BYTES {
            return after_a_pause.unwrap_or(start);
        }
        if matches!(c, ' ' | '。' | '，' | '、') {
            after_a_pause = Some(end);
        }
    }
    line.len()
}
