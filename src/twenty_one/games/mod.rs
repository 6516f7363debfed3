//! Games in progress, and what each player sees. They use the rules, and solve nothing.

pub(crate) mod decision_key;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod hand;
pub(crate) mod low_cards;
pub(crate) mod match_move;
pub(crate) mod match_view;
pub(crate) mod matches;
pub(crate) mod redeal;
pub(crate) mod standings;
pub(crate) mod verdict;
pub(crate) mod view;
pub(crate) mod view_of_hand;
