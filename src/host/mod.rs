//! Hosts any of the games through one type, as a chat bot or a server would. The manual says
//! [how to run a room](crate::manual::hosting), and [what a client is sent](crate::manual::facts).
//!
//! | to | use |
//! |---|---|
//! | run a chat room, with its people, coins and time-outs | [`Room`] |
//! | start a game by name, play what people say, resign, reseat, undo and save | [`AnyGame`] |
//! | show a seat what it may see, or a spectator | [`SeatView`], [`PublicView`] |
//! | know what a move did | [`Report`] |
//! | say any of it in English or Chinese | [`Words`] |
//! | have the computer move, hint or teach | [`Computer`] |
//!
//! ```
//! use tally_games::host::{Computer, Language, Words};
//! use tally_games::{AnyGame, Dice, Level};
//!
//! let words = Words::new(Language::English).with_names(["Ada", "Bo"]).spoken();
//! let mut game = AnyGame::start("Grab 30", 0, 2)?;
//! assert_eq!(words.report(&game.say(0, "1 2")?), "Ada says 1, 2.");
//! assert_eq!(words.refusal(&game.say(0, "3").unwrap_err()), "It is Bo's turn.");
//!
//! let report = game.play_computer(&mut Computer::new(Level::Perfect), &mut Dice::new(7))?;
//! assert_eq!(Words::new(Language::Chinese).with_names(["阿达", "阿波"]).report(&report), "阿波报 3。");
//! # Ok::<(), tally_games::Error>(())
//! ```

mod any_game;
mod any_record;
mod attempt;
mod board;
mod computer;
mod game_view;
mod hint;
mod landings;
mod lesson;
mod moves;
mod named;
mod parse;
mod report;
mod room;
#[cfg(feature = "serde")]
mod saved {
    mod any_game;
    mod facts;
    mod seat_view;
}
mod views;
mod words;

pub use any_game::AnyGame;
pub use board::{Board, CardBoard, CountBoard, Showdown};
pub use computer::{Computer, ComputerError};
pub use game_view::GameView;
pub use hint::Hint;
pub use lesson::{Lesson, Pattern};
pub use moves::{AnyMove, Choices};
pub use named::{NamedGame, StartError};
pub use report::{Drawn, Payment, Report};
pub use room::{Message, Room, Wallet};
pub use views::{Outcome, PublicView, SeatView};
pub use words::{Language, Words};

use any_record::{AnyRecord, forward};
use game_view::{other_seat, player_in, seat_of};
use report::Before;
