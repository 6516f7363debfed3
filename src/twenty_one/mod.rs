//! A two-player 21 with both hands hidden. It is not blackjack: see [the rules](crate::manual::rules).
//!
//! | to | use |
//! |---|---|
//! | play one game | [`TwentyOne`], and a [`View`] for each player |
//! | play game after game for coins | [`Match`] |
//! | total and judge real cards | [`Hand::new`], [`Verdict::new`] |
//! | change the rules | [`Rules`] |
//! | play against the computer | [`Expert`], [`StandAt`], [`Random`], or your own [`Strategy`] |
//! | ask "hit or stand?" | [`View::new`] and an [`Adviser`] |
//! | get best play under any rules | [`BestPlay`], or a step at a time [`Solver`] |
//! | get exact odds or a best response | [`Analysis`] |
//! | train a learner | [`DecisionKey`], [`Analysis::decisions`] |

pub(crate) mod analysis;
pub(crate) mod bots;
pub(crate) mod games;
pub(crate) mod rules;
#[cfg(feature = "serde")]
pub(crate) mod saved;

pub use analysis::{
    Advice, Analysis, Bracket, Decision, Fraction, Solver, Strategy, StrategyTable,
};
pub use bots::{Adviser, BestPlay, Expert, Random, StandAt};
pub use games::{DecisionKey, Hand, Match, MatchMove, MatchView, TwentyOne, Verdict, View};
pub use rules::{Action, Reason, Role, Rules, RulesBuilder};
