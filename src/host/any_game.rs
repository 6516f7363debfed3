use alloc::string::ToString;
use core::any::Any;

use super::{AnyMove, Choices, GameView, MoveError, Outcome, Report, SeatView, game_over, play_on};
use crate::counting::{CountingGame, CustomGame, Group, Sum, VariantGame};
use crate::record::{BegunError, Record, Recordable};
use crate::twenty_one::{Match, MatchMove, TwentyOne};
use crate::vocabulary::{Player, excerpt};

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
pub struct AnyGame(pub(crate) AnyRecord);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "half a kilobyte for each room is not worth a box")]
pub(crate) enum AnyRecord {
    Counting(Record<CustomGame>),
    Variant(Record<VariantGame>),
    Group(Record<Group>),
    Sum(Record<Sum>),
    TwentyOne(Record<TwentyOne>),
    Match(Record<Match>),
}

/// Does the same with whichever record it is.
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {{
        use $crate::host::any_game::AnyRecord;
        match $any {
            AnyRecord::Counting($record) => $body,
            AnyRecord::Variant($record) => $body,
            AnyRecord::Group($record) => $body,
            AnyRecord::Sum($record) => $body,
            AnyRecord::TwentyOne($record) => $body,
            AnyRecord::Match($record) => $body,
        }
    }};
}
#[cfg(feature = "serde")]
pub(crate) use with_record;

impl AnyGame {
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

    /// The typed record, if the game is a `G`. A plain counting game for two is always a
    /// [`CustomGame`], even if it began as a [`CountingGame`].
    pub fn record<G: Recordable + 'static>(&self) -> Option<&Record<G>> {
        with_record!(&self.0, record => (record as &dyn Any).downcast_ref())
    }

    /// What `seat` may see, or `None` if there is no such seat.
    pub fn view(&self, seat: u32) -> Option<SeatView> {
        Some(self.view_unchecked(seat)).filter(|view| seat < view.seats())
    }

    fn view_unchecked(&self, seat: u32) -> SeatView {
        let player = if seat == 0 { Player::First } else { Player::Second };
        let game = match &self.0 {
            AnyRecord::Counting(record) => GameView::Counting(record.game().view(player)),
            AnyRecord::Variant(record) => GameView::Variant(record.game().view(player)),
            AnyRecord::Group(record) => GameView::Group(record.game().clone()),
            AnyRecord::Sum(record) => GameView::Sum(record.game().view(player)),
            AnyRecord::TwentyOne(record) => GameView::TwentyOne(record.game().view(player)),
            AnyRecord::Match(record) => GameView::Match(record.game().view(player)),
        };
        SeatView { seat, game }
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.view_unchecked(0).seats()
    }

    /// The seat to move, or `None` once the game is over. Between the games of a match it is the
    /// next banker, who names the stake.
    pub fn turn(&self) -> Option<u32> {
        self.view_unchecked(0).turn()
    }

    /// What the seat to move may type.
    pub fn choices(&self) -> Choices {
        self.view_unchecked(self.turn().unwrap_or(0)).choices()
    }

    /// How the game ended, or `None` until it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.view_unchecked(0).outcome()
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = AnyMove> + DoubleEndedIterator {
        let len = with_record!(&self.0, record => record.moves().len());
        (0..len).map(|index| with_record!(&self.0, record => record.moves()[index].into()))
    }

    /// Plays what the player in `seat` typed.
    ///
    /// # Errors
    ///
    /// An unknown seat, a move out of turn, unreadable text or an illegal move. The game is left
    /// as it was.
    pub fn play(&mut self, seat: u32, text: &str) -> Result<Report, MoveError> {
        let choice = self.view_to_move(seat)?.choices().read(text);
        self.play_move(seat, choice.ok_or_else(|| self.unreadable(text))?)
    }

    /// Plays a move for `seat`.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn play_move(&mut self, seat: u32, choice: AnyMove) -> Result<Report, MoveError> {
        let count = self.view_to_move(seat)?.count();
        match (&mut self.0, choice) {
            (AnyRecord::Counting(it), AnyMove::Step(step)) => play_on(it, step, Into::into),
            (AnyRecord::Variant(it), AnyMove::Step(step)) => play_on(it, step, Into::into),
            (AnyRecord::Group(it), AnyMove::Step(step)) => play_on(it, step, Into::into),
            (AnyRecord::Sum(it), AnyMove::Take(take)) => play_on(it, take, Into::into),
            (AnyRecord::TwentyOne(it), AnyMove::Action(action)) => play_on(it, action, game_over),
            (AnyRecord::Match(it), AnyMove::Action(action)) => {
                play_on(it, action.into(), Into::into)
            }
            (AnyRecord::Match(it), AnyMove::Stake(coins)) => {
                play_on(it, MatchMove::Stake(coins), Into::into)
            }
            _ => Err(self.unreadable(&choice.to_string())),
        }?;
        Ok(Report::new(count, choice, self.view_unchecked(seat)))
    }

    /// Takes back the last move and returns it, if there is one. Cards go back on the deck, so a
    /// player who may undo can see ahead.
    pub fn undo(&mut self) -> Option<AnyMove> {
        with_record!(&mut self.0, record => record.undo().map(Into::into))
    }

    fn view_to_move(&self, seat: u32) -> Result<SeatView, MoveError> {
        let view =
            self.view(seat).ok_or_else(|| MoveError::NoSuchSeat { seat, seats: self.seats() })?;
        match view.turn().ok_or(MoveError::GameOver)? {
            turn if turn == seat => Ok(view),
            turn => Err(MoveError::OutOfTurn { turn }),
        }
    }

    fn unreadable(&self, text: &str) -> MoveError {
        MoveError::Unreadable { found: excerpt(text), allowed: self.choices().to_string() }
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> From<Record<CountingGame<TARGET, MAX_STEP>>>
    for AnyGame
{
    fn from(record: Record<CountingGame<TARGET, MAX_STEP>>) -> Self {
        Self(AnyRecord::Counting(record.convert()))
    }
}

impl From<Record<CustomGame>> for AnyGame {
    fn from(record: Record<CustomGame>) -> Self {
        Self(AnyRecord::Counting(record))
    }
}

impl From<Record<VariantGame>> for AnyGame {
    fn from(record: Record<VariantGame>) -> Self {
        Self(AnyRecord::Variant(record))
    }
}

impl From<Record<Group>> for AnyGame {
    fn from(record: Record<Group>) -> Self {
        Self(AnyRecord::Group(record))
    }
}

impl From<Record<Sum>> for AnyGame {
    fn from(record: Record<Sum>) -> Self {
        Self(AnyRecord::Sum(record))
    }
}

impl From<Record<TwentyOne>> for AnyGame {
    fn from(record: Record<TwentyOne>) -> Self {
        Self(AnyRecord::TwentyOne(record))
    }
}

impl From<Record<Match>> for AnyGame {
    fn from(record: Record<Match>) -> Self {
        Self(AnyRecord::Match(record))
    }
}
