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
mod choices;
mod computer;
mod english;
mod move_error;
mod named;
mod report;
mod result_text;
mod review;
#[cfg(feature = "serde")]
mod saved_game;
#[cfg(feature = "serde")]
mod saved_view;
mod seat_view;
mod solutions;
mod view_text;

pub use any_game::AnyGame;
pub(crate) use any_game::AnyRecord;
#[cfg(feature = "serde")]
pub(crate) use any_game::with_record;
pub use any_move::AnyMove;
pub use choices::Choices;
pub(crate) use choices::Offer;
pub use computer::{Computer, ComputerError};
pub(crate) use english::{Names, by_number, hand_and_total, plural};
pub use move_error::MoveError;
pub(crate) use move_error::{game_over, play_on};
pub use named::{NamedGame, StartError};
pub use report::Report;
pub use review::AnySlip;
pub(crate) use seat_view::seat_of;
pub use seat_view::{GameView, Outcome, SeatView};
pub(crate) use solutions::Solutions;
