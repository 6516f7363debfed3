//! The saved forms of a hosted game and of its views, and the facts that a client is sent.

mod any_game;
mod facts;
mod seat_view;
