//! What the terminal examples and the web table have in common.

pub mod contents;
pub mod level;
pub mod turns;
