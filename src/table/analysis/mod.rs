//! Exact values and advice, by counting over sets of cards.
//!
//! Two facts about a shuffled pack make the count small. Every order of the same cards is as likely
//! as any other, so a hand need only be listed once, as a set. And it does not matter when a card
//! that nobody has seen was dealt, so the banker's hidden card is taken to come after the seat's
//! last, and what later seats draw is left out.
//!
//! | file | its job |
//! |---|---|
//! | `hands` | the unseen cards, and every hand that the seat or the banker can draw to |
//! | `banker` | what standing is worth, against all the hands that the banker may finish with |
//! | `round` | what hitting and doubling are worth, from the longest hands back |
//! | `plan` | where one fixed way of playing leads |
//! | `split` | what a split is worth, from one hand at a time |
//! | `move_values` | a figure for each move, and the best of them |
//! | `advice`, `analysis` | one decision, and the whole game |

mod advice;
#[expect(clippy::module_inception, reason = "a file is named after what it holds")]
mod analysis;
mod banker;
mod hands;
mod move_values;
mod plan;
mod round;
mod split;

pub use advice::Advice;
pub use analysis::{Analysis, Holding};
pub use move_values::ChartEntry;

use banker::Banker;
use hands::{HandNode, Hands, Removed, Unseen};
use move_values::MoveValues;
use plan::{Ends, Plan};
use round::{Round, Stake};
