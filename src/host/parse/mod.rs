//! Reads what people type.

mod moves;
mod numbers;

pub(super) use moves::{Reading, Source, is_meant, move_in, read, unreadable};
