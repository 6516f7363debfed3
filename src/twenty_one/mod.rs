//! A two-player 21 with both hands hidden. It is not blackjack: see [the rules](crate::manual::rules).
//!
//! | to | use |
//! |---|---|
//! | play one game | [`TwentyOne`], and a [`View`] for each player |
//! | play game after game for coins | [`Match`] |
//! | change the rules | [`Rules`] |
//! | play against the computer | [`Expert`], [`StandAt`], [`Random`], or your own [`Strategy`] |
//! | ask "hit or stand?" | [`View::new`] and an [`Adviser`] |
//! | get best play under any rules | [`BestPlay`], or a step at a time [`Solver`] |
//! | get exact odds or a best response | [`Analysis`] |
//! | train a learner | [`DecisionKey`], [`Analysis::decisions`] |

pub(crate) mod analysis;
pub(crate) mod bots;
pub(crate) mod games;
pub(crate) mod hosting;
pub(crate) mod rules;

pub use analysis::advice::Advice;
pub use analysis::analysis::Analysis;
pub use analysis::bracket::Bracket;
pub use analysis::decision::Decision;
pub use analysis::error::{AdviceError, ExactError, SizeError, StrategyError};
pub use analysis::fraction::Fraction;
pub use analysis::solver::Solver;
pub use analysis::strategy::Strategy;
pub use analysis::table::StrategyTable;
pub use bots::adviser::Adviser;
pub use bots::best_play::BestPlay;
pub use bots::expert::Expert;
pub use bots::random::Random;
pub use bots::stand_at::StandAt;
pub use games::decision_key::DecisionKey;
pub use games::error::{DealError, PlayError};
pub use games::game::TwentyOne;
pub use games::hand::Hand;
pub use games::match_move::MatchMove;
pub use games::match_view::MatchView;
pub use games::matches::{CoinsError, Match, MatchError};
pub use games::verdict::Verdict;
pub use games::view::View;
pub use games::view_of_hand::ViewError;
pub use rules::action::{Action, ParseActionError};
pub use rules::builder::{RulesBuilder, RulesError};
pub use rules::reason::Reason;
pub use rules::role::Role;
pub use rules::rules::Rules;
