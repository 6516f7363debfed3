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

mod bots;
mod builder;
mod game;
mod hand;
mod match_view;
mod matches;
mod redeal;
mod role;
mod rules;
#[cfg(feature = "serde")]
pub(crate) mod saved;
mod solver;
mod stage;
mod view;

pub use bots::{Adviser, BestPlay, Expert, Random, StandAt};
pub use builder::RulesBuilder;
pub use game::TwentyOne;
pub use hand::{Hand, Verdict};
pub use match_view::MatchView;
pub use matches::{Match, MatchMove};
pub use role::{Reason, Role};
pub use rules::Rules;
pub use solver::{Advice, Analysis, Bracket, Decision, Fraction, Solver, Strategy, StrategyTable};
pub use stage::Action;
pub use view::{DecisionKey, View};

use match_view::{Standings, banker_of};
use redeal::{can_stay_low, stays_low};
pub(crate) use rules::{JOKER, KINDS, Total};
use stage::Stage;
