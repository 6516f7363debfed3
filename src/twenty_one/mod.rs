//! A two-player 21 with both hands hidden. It is not blackjack: see [the rules](crate::manual::rules).
//!
//! | to | use |
//! |---|---|
//! | play one game | [`TwentyOne`], and a [`View`] for each player |
//! | play game after game for coins | [`Match`] |
//! | change the rules | [`Rules`] |
//! | play against the computer | [`Expert`], [`StandAt`], [`Random`], or your own [`Strategy`] |
//! | get exact odds, advice or a best response | [`Analysis`] |
//! | find best play under house rules | [`Solver`] |

mod action;
mod analysis;
mod builder;
mod expert;
#[rustfmt::skip]
mod expert_table;
mod game;
mod hand;
mod low_cards;
mod matches;
mod recording;
mod redeal;
mod role;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod stage;
mod strategy;
mod verdict;
mod view;

pub use action::{Action, ParseActionError};
pub use analysis::{
    Advice, AdviceError, Analysis, Bracket, Decision, ExactError, Fraction, SizeError, Solver,
    StrategyError, StrategyTable,
};
pub use builder::{RulesBuilder, RulesError};
pub use expert::Expert;
pub use game::{DealError, PlayError, TwentyOne};
pub use hand::Hand;
pub use matches::{CoinsError, Match, MatchError, MatchMove};
pub use role::Role;
pub use rules::Rules;
pub use strategy::{Random, StandAt, Strategy};
pub use verdict::{Reason, Verdict};
pub use view::View;
