use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::host::words::{Who, shown_name};
use crate::vocabulary::{Meaning, excerpt, word};

/// A person or a computer in a room's game.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Member {
    /// A computer has none.
    pub id: Option<String>,
    /// As it is shown. No two members of a game have the same.
    pub name: String,
    /// How many time-outs there have been since this member last moved.
    pub missed: u8,
}

impl Member {
    /// Gives a member its name, with a number after it if one of the `others` has that name.
    pub(super) fn new(id: Option<&str>, name: &str, others: &[&Self]) -> Self {
        let taken: Vec<String> = others.iter().filter_map(|other| word(&other.name)).collect();
        let is_taken = |name: &str| {
            let name = word(name).unwrap_or_default();
            let is_reserved = id.is_some() && Meaning::Reserved.is(&name);
            is_reserved || taken.contains(&name)
        };
        let mut shown = String::from(name);
        let mut number = 1;
        while is_taken(&shown) {
            number += 1;
            shown = format!("{name} ({number})");
        }
        Self { id: id.map(String::from), name: shown, missed: 0 }
    }

    pub(super) fn is(&self, id: &str) -> bool {
        self.id.as_deref() == Some(id)
    }

    pub(super) fn is_a_person(&self) -> bool {
        self.id.is_some()
    }

    pub(super) fn who(&self) -> Who {
        Who::Named(self.name.clone())
    }
}

/// A name on one short line, or `None` if nothing of it could be seen.
pub(super) fn short_name(name: &str) -> Option<String> {
    let line = name.trim().replace(|c: char| c.is_control() || c.is_whitespace(), " ");
    shown_name(&excerpt(&line))
}
