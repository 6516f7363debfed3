use alloc::string::ToString;
use core::any::Any;

use super::parse::{self, ParsedInput, Reading, Source};
use super::{
    AnyMove, AnyRecord, Before, Choices, Computer, ComputerError, GameView, NamedGame, Outcome,
    PublicView, Report, SeatView, StartError, forward,
};
use crate::record::{Record, Recordable};
use crate::table::Table;
use crate::{Dice, PlayError, Seed, SetupError};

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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnyGame {
    pub(super) record: AnyRecord,
}

impl AnyGame {
    /// Starts a game by its [name](Self::names), or by its [title](super::Words::title) in any
    /// language, in any case and with any spacing.
    ///
    /// Only the card games use the seed, for their deals: keep it secret, and give each game its
    /// own. A plain counting game can have more than two seats, and an open table has 1 to 7.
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
    pub fn new<G: Recordable>(game: G) -> Result<Self, SetupError>
    where
        Record<G>: Into<Self>,
    {
        Record::new(game).map(Into::into)
    }

    /// Every game that has a name. A later release may add more.
    pub fn names() -> impl ExactSizeIterator<Item = NamedGame> + Clone {
        NamedGame::ALL.into_iter()
    }

    /// The named game that this one is, if it has the same rules and, on heaps, the same start.
    /// The seed, the coins and any limits on stakes do not matter.
    pub fn named(&self) -> Option<NamedGame> {
        let start = self.record.restarted().public_view();
        let begins_alike = |game: Self| game.public_view().begins_like(&start);
        Self::names().find(|named| named.start(0.into(), self.seats()).is_ok_and(begins_alike))
    }

    /// The typed record, if the game is a `G`. A plain counting game for two is always a
    /// [`CustomGame`](crate::counting::CustomGame), even if it began as a
    /// [`CountingGame`](crate::CountingGame).
    pub fn record<G: Recordable + 'static>(&self) -> Option<&Record<G>> {
        forward!(&self.record, record => (record as &dyn Any).downcast_ref())
    }

    /// What `seat` may see, or `None` if there is no such seat.
    pub fn view(&self, seat: u32) -> Option<SeatView> {
        (seat < self.seats()).then(|| self.record.view_from(seat))
    }

    /// What anyone may see, such as a spectator.
    pub fn public_view(&self) -> PublicView {
        self.record.view_from(0).public()
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.record.view_from(0).seats()
    }

    /// The seat to move, or `None` once the game is over. Between the games of a match it is the
    /// next banker, who names the stake. While stakes are open at a table it is the first seat that
    /// has not answered, though [any of them may](SeatView::may_move).
    pub fn turn(&self) -> Option<u32> {
        self.record.view_from(0).turn()
    }

    /// What the seat to move may type.
    pub fn choices(&self) -> Choices {
        self.record.view_from(self.turn().unwrap_or(0)).choices()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// How the game ended, or `None` until it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.view_from(0).outcome()
    }

    /// The moves and resignations so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = AnyMove> + DoubleEndedIterator {
        (0..self.record.len()).map(|index| self.record.entry(index))
    }

    /// The report of each move and resignation so far, in order, as it was when it was made. Like
    /// any report it holds no hidden card and no seed, so a late arrival may be shown it.
    pub fn history(&self) -> impl Iterator<Item = Report> {
        let mut replayed = self.record.restarted();
        (0..self.record.len()).map_while(move |index| {
            let seat = self.record.mover(index).or_else(|| replayed.turn())?;
            replayed.play_move(seat, self.record.entry(index)).ok()
        })
    }

    /// Whether a text is meant as a move in this game, or is chatter. It need not be legal, and
    /// nobody's turn matters. Resigning is a move.
    ///
    /// A text that risks coins or gives up must say just that, so `66`, `all in 🤔` and `认输吧` are
    /// chatter. So are questions, `yes` and `no`, and numbers that the game could not use, such as
    /// `10:30` or `+1`. A text that plainly tries to move, such as `bet lots`, is a move.
    ///
    /// ```
    /// use tally_games::AnyGame;
    ///
    /// let game = AnyGame::start("21点", 0, 2)?;
    /// assert!(["要牌", "stake 66", "all in", "认输"].iter().all(|text| game.is_move(text)));
    /// assert!(!game.is_move("哈哈") && !game.is_move("66"));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn is_move(&self, text: &str) -> bool {
        let reading = parse::read(&self.record.view_from(0), &ParsedInput::new(text), Source::Room);
        !matches!(reading, Reading::Chatter)
    }

    /// The move that [`say`](Self::say) would play for `seat`, without playing it. The move need
    /// not be legal, and it need not be that seat's turn. A host can check the move, or try words of
    /// its own if there is none, and then hand it to [`play_move`](Self::play_move).
    ///
    /// # Errors
    ///
    /// An unknown seat, or a text that names no move.
    ///
    /// ```
    /// use tally_games::AnyGame;
    /// use tally_games::host::AnyMove;
    ///
    /// let game = AnyGame::start("blackjack", 0, 2)?;
    /// assert_eq!(game.read(1, "梭哈")?, AnyMove::Stake(100));
    /// assert!(game.read(1, "all in?").is_err());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn read(&self, seat: u32, text: &str) -> Result<AnyMove, PlayError> {
        parse::move_in(&self.view_of(seat)?, text, Source::Room)
    }

    /// Plays what the player in `seat` said, as people do in a chat. On a count, every number is
    /// one of the numbers themselves. Other games read as in [`play`](Self::play), and in any of
    /// them `resign` or `认输` resigns. Whatever [`is_move`](Self::is_move) calls chatter is refused.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), or numbers that do not count on from the last.
    ///
    /// ```
    /// use tally_games::AnyGame;
    ///
    /// let mut game = AnyGame::start("抢30", 0, 2)?;
    /// game.say(0, "1")?;
    /// assert_eq!(game.say(1, "2")?.to_string(), "Seat 1 says 2.");
    /// assert_eq!(game.say(0, "三、四！")?.to_string(), "Seat 0 says 3, 4.");
    /// assert!(game.say(1, "6").unwrap_err().to_string().contains("next number is 5"));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn say(&mut self, seat: u32, text: &str) -> Result<Report, PlayError> {
        let choice = match self.read(seat, text) {
            Ok(choice) => choice,
            Err(why) => {
                // A seat that may not move is told that first.
                self.view_to_move(seat)?;
                return Err(why);
            }
        };
        self.play_move(seat, choice)
    }

    /// Plays what the player in `seat` typed. On a count, a lone number is how many numbers to
    /// say, and a run such as `4, 5` is the numbers themselves. No text resigns here.
    ///
    /// # Errors
    ///
    /// An unknown seat, a move out of turn, unreadable text or an illegal move. The game is left
    /// as it was.
    pub fn play(&mut self, seat: u32, text: &str) -> Result<Report, PlayError> {
        let choice = parse::move_in(&self.view_to_move(seat)?, text, Source::Prompt)?;
        self.play_move(seat, choice)
    }

    /// Plays a move for `seat`.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn play_move(&mut self, seat: u32, choice: AnyMove) -> Result<Report, PlayError> {
        if choice == AnyMove::Resign {
            return self.resign(seat);
        }
        let before = Before::of(&self.view_to_move(seat)?.public());
        let Some(played) = self.record.play(seat, choice) else {
            return Err(parse::unreadable(&self.record.view_from(seat), &choice.to_string()));
        };
        played?;
        Ok(Report::new(seat, choice, before, self.public_view()))
    }

    /// Gives up for `seat`, in or out of turn. It is saved, reported and taken back like a move.
    /// [`Record::resign`] says what follows in each kind of game.
    ///
    /// # Errors
    ///
    /// An unknown seat, one that is already out, or a game that is over.
    ///
    /// ```
    /// use tally_games::AnyGame;
    ///
    /// let mut game = AnyGame::start("grab-30", 0, 6)?;
    /// game.resign(1)?;
    /// game.say(0, "1")?;
    /// assert_eq!(game.turn(), Some(2));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn resign(&mut self, seat: u32) -> Result<Report, PlayError> {
        let before = Before::of(&self.view_in_play(seat)?.public());
        forward!(&mut self.record, record => record.resign(seat))?;
        Ok(Report::new(seat, AnyMove::Resign, before, self.public_view()))
    }

    /// Gives each seat of an open table its coins anew, between rounds, as
    /// [`Table::reseat`] does. Every answer is dropped, and all are asked again. No text that a
    /// player types can do it.
    ///
    /// The record starts afresh, so [`rewind`](Self::rewind) and the [history](Self::history) go back
    /// no further. A host that reseats after each round keeps a small save.
    ///
    /// # Errors
    ///
    /// The game is not an open table, a round is in play, or the table cannot have that many seats.
    /// It is left as it was.
    pub fn reseat(&mut self, coins: impl IntoIterator<Item = u64>) -> Result<(), PlayError> {
        self.change_seats(|table| table.reseat(coins))
    }

    /// Seats one person at an open table, between rounds, as [`Table::join`] does. The others keep
    /// their coins and answers, and those who have left stay out. The record starts afresh, as for
    /// [`reseat`](Self::reseat).
    ///
    /// # Errors
    ///
    /// The game is not an open table, a round is in play, the seat is still in, or the table cannot
    /// have that seat. It is left as it was.
    pub fn join(&mut self, seat: u32, coins: u64) -> Result<(), PlayError> {
        self.change_seats(|table| table.join(seat, coins))
    }

    fn change_seats(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), PlayError>,
    ) -> Result<(), PlayError> {
        let mut table = self.record::<Table>().ok_or(PlayError::NotATable)?.game().clone();
        change(&mut table)?;
        *self = Record::starting_from(table).into();
        Ok(())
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
        let choice = computer.choose(&self.record.view_from(seat), dice)?;
        Ok(self.play_move(seat, choice)?)
    }

    /// Takes back the last move or resignation and returns it, if that gives nothing away. It gives
    /// `None`, and changes nothing, if there is none, or if it dealt, drew or showed a card, or moved
    /// a coin.
    ///
    /// ```
    /// use tally_games::AnyGame;
    ///
    /// let mut game = AnyGame::start("twenty-one", 0, 2)?;
    /// game.play(0, "stake 10")?;
    /// game.play(0, "stand")?;
    /// assert!(game.undo().is_some());
    /// assert!(game.undo().is_none()); // the stake dealt cards
    /// assert!(game.rewind().is_some());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn undo(&mut self) -> Option<AnyMove> {
        let mover = self.record.mover(self.moves().len().checked_sub(1)?);
        // Only its report tells what a move did, so it is taken back and played again.
        let choice = self.rewind()?;
        if self.play_move(mover.or(self.turn())?, choice).ok()?.shows_or_pays() {
            return None;
        }
        self.rewind()
    }

    /// Takes back the last move or resignation, whatever it did, and returns it if there is one.
    /// Cards go back on the deck and coins to their owners, so this is for practice and study.
    pub fn rewind(&mut self) -> Option<AnyMove> {
        if forward!(&mut self.record, record => record.undo_resignation()) {
            return Some(AnyMove::Resign);
        }
        forward!(&mut self.record, record => record.undo().map(AnyMove::from))
    }

    fn view_of(&self, seat: u32) -> Result<SeatView, PlayError> {
        self.view(seat).ok_or_else(|| PlayError::NoSuchSeat { seat, seats: self.seats() })
    }

    /// The view of a seat that is still in a game that is not over.
    fn view_in_play(&self, seat: u32) -> Result<SeatView, PlayError> {
        let view = self.view_of(seat)?;
        if view.turn().is_none() {
            return Err(PlayError::GameOver);
        }
        if let GameView::Table(table) = view.game() {
            table.check_seat(seat)?;
        } else if view.game().is_out(seat) {
            return Err(PlayError::SeatOut { seat, least_stake: None });
        }
        Ok(view)
    }

    pub(super) fn view_to_move(&self, seat: u32) -> Result<SeatView, PlayError> {
        let view = self.view_in_play(seat)?;
        let has_answered = matches!(view.game(), GameView::Table(table) if !table.is_in_play());
        match view.turn() {
            Some(turn) if !view.may_move() => Err(PlayError::OutOfTurn { turn, has_answered }),
            Some(_) | None => Ok(view),
        }
    }
}
