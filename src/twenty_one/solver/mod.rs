//! Exact odds, best responses and equilibria. It uses the rules and the games.
//!
//! The game is held in *sequence form* (von Stengel, 1996). The words here map to the usual ones:
//!
//! | here | in the literature | file |
//! |---|---|---|
//! | holding | a private state, without suits or order | `holdings` |
//! | node | a public state | `tree` |
//! | decision: a node and its mover's holding | an information set | `tree` |
//! | move: a decision and an action | a sequence | `per_move` |
//! | weights | a realization plan | `per_move` |
//! | coefficients | the sequence-form payoff matrix | `wins`, `payoffs` |
//! | values | counterfactual values | `payoffs`, `per_move` |
//!
//! Orders of the same cards are merged into one decision, so a weight adds up those orders and
//! can be more than 1.
//!
//! # A worked example
//!
//! Take a pack of four aces and four twos, a target of 3 and a hand limit of 2. A player chooses
//! once, holding an ace or a two. The banker has one node, and so two decisions. The challenger
//! has two nodes, after a hit and after a stand, and so four.
//!
//! There are four *endings*, one for each pair of last actions, and each has a block of
//! coefficients. A coefficient is the chance that those holdings are dealt and the banker wins.
//! When both stand, the banker wins unless an ace meets a two:
//!
//! | banker | challenger stands on A | challenger stands on 2 |
//! |---|---|---|
//! | stands on A | 4·3 / (8·7) | 0 |
//! | stands on 2 | 4·4 / (8·7) | 4·3 / (8·7) |
//!
//! If both always stand, each of those moves has weight 1 and every hit has weight 0. The banker's
//! chance is the sum of weight × coefficient × weight, which is 40/56. Leave out the banker's
//! weights, and the sums of the rows are the values of the banker's moves: 12/56 for standing on
//! an ace, and 28/56 on a two. A best response takes, at each decision, the move of higher value.

mod advice;
mod analysis;
mod fraction;
mod holdings;
mod off_path;
mod payoffs;
mod per_move;
mod running_values;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
mod solver;
mod strategy;
mod strategy_table;
mod survey;
mod tree;
mod wins;

pub use advice::Advice;
pub use analysis::Analysis;
pub use fraction::Fraction;
pub use solver::{Bracket, Solver};
pub use strategy::Strategy;
pub use strategy_table::{Decision, StrategyTable};

pub(crate) use per_move::PerMove;
pub(crate) use strategy::{classic_hit_chance, classic_total, is_chance, sensible_weights};
pub(crate) use tree::{Node, Tree};

use advice::Belief;
use fraction::exact_win_chance;
use holdings::{ByClass, Holding, Holdings, product};
use off_path::complete_strategy;
use payoffs::{Payoffs, dot};
use per_move::for_role;
use running_values::{MAX_DRIFT, RunningValues};
use survey::Survey;
use tree::Ending;
use wins::Wins;
