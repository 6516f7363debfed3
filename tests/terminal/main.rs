//! The example programs, run as a user runs them.

#[path = "../common/mod.rs"]
mod common;

mod chat_rooms;
mod generated;
mod grab30;
mod languages;
mod open_table;
mod program;
mod saving;
mod solve_table;
mod solvers;
mod twenty_one;
// An example is not built as a test, so the unit tests of this file run here.
#[path = "../../examples/terminal/wrap.rs"]
mod wrap;
