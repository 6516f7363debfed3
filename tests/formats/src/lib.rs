//! The saved types in each serde format that the manual names.

#![cfg(test)]

mod any_game;
mod formats;
mod peculiar;
#[expect(dead_code, reason = "the main suites use the rest")]
#[path = "../../common/pins.rs"]
mod pins;
mod released;
mod rooms;
#[expect(dead_code, reason = "the main suites use the rest")]
#[path = "../../common/table.rs"]
mod table;
