//! The open table: blackjack and 十点半 (ten and a half), for one to seven seats against a banker
//! who draws by rule. For the two-player game with hidden hands, see [`twenty_one`](crate::twenty_one).
//!
//! | to | use |
//! |---|---|
//! | play round after round for coins | [`Table`], and the one [`View`] that everyone sees |
//! | choose the game, or change it | [`Rules::blackjack`], [`Rules::casino_blackjack`], [`Rules::ten_and_a_half`], [`RulesBuilder`] |
//! | ask what each move gains | [`Advice`] |
//! | know the house's edge, chart best play, or score a policy | [`Analysis`] |
//!
//! ```
//! use tally_games::table::{Move, Rules, Table};
//!
//! let mut table = Table::new(Rules::blackjack(), 0, [100, 100])?;
//! table.play(1, Move::Pass)?;
//! table.play(0, Move::Stake(10))?; // the last answer deals the round
//! while table.view().is_in_play() {
//!     table.play(0, Move::Stand)?;
//! }
//! let seat = &table.view().seats()[0];
//! assert_eq!(i128::from(seat.coins()), 100 + table.view().settlement(0).unwrap().gain());
//! # Ok::<(), tally_games::Error>(())
//! ```

mod analysis;
mod builder;
mod game;
mod moves;
mod payout;
mod rules;
#[cfg(feature = "serde")]
mod saved {
    mod record;
    mod rules;
    mod view;
}
mod seat;
mod shoe;
mod view;

pub use analysis::{Advice, Analysis, ChartEntry, Holding};
pub use builder::RulesBuilder;
pub use game::Table;
pub use moves::{Move, SeatMove};
pub use payout::Payout;
pub use rules::{Reason, Rules, Ties};
pub use seat::{Seat, SeatHand, Settlement};
pub use view::View;

use rules::{MAX_HANDS, MAX_PACKS, MAX_SEATS};
use seat::{Answer, Counted, Origin};
use view::Playing;
