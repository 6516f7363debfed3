//! What both games share: the traits, records, the saved format and tournaments.

#[path = "../common/mod.rs"]
mod common;

mod conformance;
mod damaged;
mod dice;
mod host;
mod host_budget;
mod host_facts;
mod host_lessons;
mod host_reseating;
mod host_resigning;
mod host_saves;
mod host_speech;
mod host_table;
mod host_views;
mod host_words;
mod kuhn;
mod records;
mod room;
mod room_at_random;
mod room_stakes;
mod room_talk;
mod samples;
mod saved_values;
mod text;
mod tournaments;
