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

pub(crate) mod advice;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
pub(crate) mod analysis;
pub(crate) mod belief;
pub(crate) mod bracket;
pub(crate) mod decision;
pub(crate) mod error;
pub(crate) mod fraction;
pub(crate) mod holdings;
pub(crate) mod off_path;
pub(crate) mod payoffs;
pub(crate) mod per_move;
pub(crate) mod regrets;
pub(crate) mod rule_of_thumb;
pub(crate) mod running_values;
pub(crate) mod solver;
pub(crate) mod strategy;
pub(crate) mod survey;
pub(crate) mod table;
pub(crate) mod tree;
pub(crate) mod wins;
