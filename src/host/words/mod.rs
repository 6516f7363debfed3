//! The games in words, with a file for each language.

pub(super) mod english;

use alloc::format;
use alloc::string::String;

/// Gives each seat's name, as it would begin a sentence.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub &'a dyn Fn(u32) -> String);

pub(crate) fn by_number(seat: u32) -> String {
    format!("Seat {seat}")
}

impl Names<'_> {
    pub fn of(self, seat: u32) -> String {
        self.0(seat)
    }

    /// "You win", "Ada wins".
    pub fn does(self, seat: u32, verb: &str) -> String {
        match (self.of(seat), verb) {
            (name, "be") if name == "You" => "You are".into(),
            (name, _) if name == "You" => format!("You {verb}"),
            (name, "be") => format!("{name} is"),
            (name, "have") => format!("{name} has"),
            (name, _) => format!("{name} {verb}s"),
        }
    }
}
