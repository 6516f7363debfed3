//! Hosts any of the games through one type, as a chat bot or a server would. The
//! [manual](crate::manual::hosting) says what players may type, and how to bound a room's work.
//!
//! | to | use |
//! |---|---|
//! | start a game by name, play typed moves, undo and save | [`AnyGame`] |
//! | show a seat what it may see | [`SeatView`] |
//! | announce a move and its result | [`Report`] |
//! | have the computer move, hint or review | [`Computer`] |
//!
//! ```
//! use tally_games::counting::Level;
//! use tally_games::host::Computer;
//! use tally_games::{AnyGame, Dice};
//!
//! let mut game = AnyGame::start("Grab 30", 0, 2)?;
//! assert_eq!(game.play(0, "2")?.to_string(), "Seat 0 says 1, 2.");
//! assert!(game.play(0, "1").unwrap_err().to_string().contains("seat 1's turn"));
//!
//! let mut computer = Computer::new(Level::Perfect);
//! let report = game.play_computer(&mut computer, &mut Dice::new(7))?;
//! assert_eq!(report.announce(|seat| ["You", "Ada"][seat as usize].into()), "Ada says 3.");
//! assert!(game.view(0).unwrap().to_string().ends_with("how many numbers to say, 1 or 2."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_game;
mod any_move;
mod board;
mod call;
mod choices;
mod computer;
mod kinds;
mod move_error;
mod named;
mod report;
#[cfg(feature = "serde")]
mod saved;
mod seat_view;
mod words;

pub use any_game::AnyGame;
pub use any_move::AnyMove;
use board::{Board, Cards, Count, Deal, Purse};
use call::{Call, Kept};
pub use choices::Choices;
use choices::Offer;
pub use computer::{AnySlip, Computer, ComputerError};
pub use kinds::GameView;
use kinds::{AnyRecord, seat_of};
pub use move_error::MoveError;
pub use named::{NamedGame, StartError};
pub use report::Report;
pub use seat_view::{Outcome, SeatView};
use words::{Names, by_number, english};
