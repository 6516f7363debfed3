//! The saved format: frozen samples, round trips and damaged files.

#[path = "../common/mod.rs"]
mod common;

mod damaged;
mod manual;
mod samples;
mod values;
