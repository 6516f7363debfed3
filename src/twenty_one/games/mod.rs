//! Games in progress, and what each player sees. They use the rules, and solve nothing.

mod game;
mod hand;
mod match_view;
mod matches;
mod redeal;
mod view;

pub use game::TwentyOne;
pub use hand::{Hand, Verdict};
pub use match_view::MatchView;
pub(crate) use match_view::{Standings, banker_of};
pub use matches::{Match, MatchMove};
pub(crate) use redeal::{can_stay_low, stays_low};
pub use view::{DecisionKey, View};
