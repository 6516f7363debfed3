//! Any game by name: its moves, views, words and computer, and rooms.

#[path = "../common/mod.rs"]
mod common;

mod any_game;
mod budget;
mod facts;
mod lessons;
mod reseating;
mod resigning;
mod room;
mod saves;
mod speech;
mod table;
mod views;
mod words;
