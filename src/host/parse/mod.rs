//! Reads what people type. A text is parsed once, into a [`ParsedInput`]. That is then read as a
//! move in the game that its sender sees, or by a room as a command.

mod lexicon;
mod moves;
mod numbers;
mod parsed_input;

pub(super) use lexicon::Keyword;
pub(super) use moves::{Reading, Source, is_meant, move_in, read, unreadable};
pub(super) use parsed_input::{Amount, ParsedInput, Tone};
