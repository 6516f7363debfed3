use alloc::string::ToString;

use super::{
    AnyMove, AnyRecord, Choices, Computer, ComputerError, MoveError, NamedGame, Outcome, Report,
    SeatView, StartError,
};
use crate::record::{BegunError, Record, Recordable};
use crate::vocabulary::{Dice, Seed, excerpt};

/// A [`Record`] of any of this crate's games, behind one interface of seats and text.
///
/// Seats are numbered from 0. With the `serde` feature it saves exactly as the record inside it
/// does, and loads any record without being told its type. That reveals the whole deal, so keep it
/// on the server, and send each player their [`view`](Self::view).
///
/// ```
/// use tally_games::counting::Sum;
/// use tally_games::host::Outcome;
/// use tally_games::AnyGame;
///
/// let mut game = AnyGame::new(Sum::nim([2])?)?;
/// game.play(0, "take 2 from heap 0")?;
/// assert_eq!(game.outcome(), Some(Outcome::Winner(0)));
/// assert_eq!(game.record::<Sum>().unwrap().game().heaps(), [0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnyGame {
    pub(super) record: AnyRecord,
}

impl AnyGame {
    /// Starts a game by its [name](Self::names), in any case and with any spacing.
    ///
    /// Only 21 uses the seed, for its deals: keep it secret, and give each game its own. A plain
    /// counting game can have more than two seats.
    ///
    /// # Errors
    ///
    /// An unknown name, or a number of seats that the game cannot have.
    pub fn start(name: &str, seed: impl Into<Seed>, seats: u32) -> Result<Self, StartError> {
        NamedGame::find(name)?.start(seed.into(), seats)
    }

    /// Hosts a typed game. To host one that has begun, convert its [`Record`] with `into`.
    ///
    /// # Errors
    ///
    /// A game that has begun, as for [`Record::new`].
    pub fn new<G: Recordable>(game: G) -> Result<Self, BegunError>
    where
        Record<G>: Into<Self>,
    {
        Record::new(game).map(Into::into)
    }

    pub(super) fn hosting(record: AnyRecord) -> Self {
        Self { record }
    }

    /// Every game that has a name. A later release may add more.
    pub fn names() -> impl ExactSizeIterator<Item = NamedGame> + Clone {
        NamedGame::all().into_iter()
    }

    /// The typed record, if the game is a `G`. A plain counting game for two is always a
    /// [`CustomGame`](crate::counting::CustomGame), even if it began as a
    /// [`CountingGame`](crate::CountingGame).
    pub fn record<G: Recordable + 'static>(&self) -> Option<&Record<G>> {
        self.record.hosted().as_any().downcast_ref()
    }

    /// What `seat` may see, or `None` if there is no such seat.
    pub fn view(&self, seat: u32) -> Option<SeatView> {
        (seat < self.seats()).then(|| self.view_from(seat))
    }

    fn view_from(&self, seat: u32) -> SeatView {
        SeatView::new(seat, self.record.hosted().view_from(seat))
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.view_from(0).seats()
    }

    /// The seat to move, or `None` once the game is over. Between the games of a match it is the
    /// next banker, who names the stake.
    pub fn turn(&self) -> Option<u32> {
        self.view_from(0).turn()
    }

    /// What the seat to move may type.
    pub fn choices(&self) -> Choices {
        self.view_from(self.turn().unwrap_or(0)).choices()
    }

    /// How the game ended, or `None` until it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.view_from(0).outcome()
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = AnyMove> + DoubleEndedIterator {
        (0..self.record.hosted().len()).map(|index| self.record.hosted().move_at(index))
    }

    /// Plays what the player in `seat` typed.
    ///
    /// # Errors
    ///
    /// An unknown seat, a move out of turn, unreadable text or an illegal move. The game is left
    /// as it was.
    pub fn play(&mut self, seat: u32, text: &str) -> Result<Report, MoveError> {
        self.check_turn(seat)?;
        match self.record.hosted().read(text) {
            Some(choice) => self.play_move(seat, choice),
            None => Err(self.unreadable(text)),
        }
    }

    /// Plays a move for `seat`.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn play_move(&mut self, seat: u32, choice: AnyMove) -> Result<Report, MoveError> {
        self.check_turn(seat)?;
        let count_before = self.view_from(seat).count();
        let Some(played) = self.record.hosted_mut().play(choice) else {
            return Err(self.unreadable(&choice.to_string()));
        };
        played?;
        Ok(Report::new(count_before, choice, &self.view_from(seat)))
    }

    /// Has `computer` move for the seat whose turn it is, from that seat's view.
    ///
    /// # Errors
    ///
    /// The game is over, or cannot be solved within the budget. It is left as it was.
    pub fn play_computer(
        &mut self,
        computer: &mut Computer,
        dice: &mut Dice,
    ) -> Result<Report, ComputerError> {
        let seat = self.turn().ok_or(ComputerError::NotToMove)?;
        let choice = computer.choose(&self.view_from(seat), dice)?;
        Ok(self.play_move(seat, choice)?)
    }

    /// Takes back the last move and returns it, if there is one. Cards go back on the deck, so a
    /// player who may undo can see ahead.
    pub fn undo(&mut self) -> Option<AnyMove> {
        self.record.hosted_mut().undo()
    }

    fn check_turn(&self, seat: u32) -> Result<(), MoveError> {
        let seats = self.seats();
        if seat >= seats {
            return Err(MoveError::NoSuchSeat { seat, seats });
        }
        match self.turn() {
            None => Err(MoveError::GameOver),
            Some(turn) if turn == seat => Ok(()),
            Some(turn) => Err(MoveError::OutOfTurn { turn }),
        }
    }

    fn unreadable(&self, text: &str) -> MoveError {
        MoveError::Unreadable { found: excerpt(text), allowed: self.choices().to_string() }
    }
}
