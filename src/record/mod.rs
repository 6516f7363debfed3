//! A game together with its moves: what is saved, and what can be stepped back.

#[cfg(feature = "serde")]
pub(crate) mod saved;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

use crate::{Game, PlayError, Player, SetupError};

/// The version of the [saved format](crate::manual::saved_games) that this release writes. It
/// loads this one and every earlier one.
pub const FORMAT_VERSION: u64 = 6;

pub(crate) const MAX_MOVES: usize = 1_000_000;
pub(crate) const MAX_RESIGNATIONS: usize = 10_000;

/// A game that remembers its moves, so that it can be saved and undone.
///
/// With the `serde` feature a record is the [saved game](crate::manual::saved_games): the rules,
/// the cards and the moves, which loading replays and so checks.
///
/// A record reveals the whole deal. A server keeps it, and sends its players their views.
///
/// ```
/// use tally_games::{Grab30, Record};
///
/// let mut record = Record::new(Grab30::new())?;
/// record.play(2)?;
/// record.play(1)?;
/// assert_eq!(record.undo(), Some(1));
/// assert_eq!((record.game().count(), record.moves()), (2, &[2][..]));
/// # Ok::<(), tally_games::Error>(())
/// ```
///
/// Saving and resuming a match, with `serde_json`:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use tally_games::twenty_one::{Match, MatchMove, Rules};
/// use tally_games::{Action, Record};
///
/// let mut record = Record::new(Match::new(Rules::default(), 0, [100, 100])?)?;
/// record.play(MatchMove::Stake(10))?;
/// record.play(MatchMove::Play(Action::Hit))?;
/// let text = serde_json::to_string(&record)?;
/// assert_eq!(serde_json::from_str::<Record<Match>>(&text)?, record);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("save", "history", "undo"))]
pub struct Record<G: Recordable> {
    start: G,
    game: G,
    moves: Vec<G::Move>,
    resignations: Vec<Resignation>,
    /// Copies of the game on the way here, from the last of which an undo replays.
    checkpoints: Vec<Checkpoint<G>>,
}

/// How many entries lie between two checkpoints of a small game.
const STRIDE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Checkpoint<G> {
    /// How many entries came before it.
    after: usize,
    game: G,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Resignation {
    seat: u32,
    /// How many moves came before it.
    after: usize,
    /// Its place among the entries.
    index: usize,
}

/// One thing that a player did: a record is a list of these.
#[derive(Clone, Copy)]
pub(crate) enum Entry<M> {
    Move(M),
    Resignation { seat: u32 },
}

impl<M> Entry<M> {
    /// Does again what the game accepted before.
    fn replay(self, game: &mut impl Recordable<Move = M>) {
        let was_accepted = match self {
            Self::Move(choice) => game.replay(choice).is_ok(),
            Self::Resignation { seat } => game.leave(seat).is_ok(),
        };
        debug_assert!(was_accepted);
    }
}

/// What a [`Record`] can hold: this crate's two-player games, a group, a [`Match`] or an
/// open table.
///
/// It is sealed, because each has a saved format that every later release must read. A group and
/// a match are not [`Game`]s, so the two traits each name a move. Code that needs
/// both says that the moves are the same:
///
/// ```
/// use tally_games::record::Recordable;
/// use tally_games::{Game, Grab30, Record};
///
/// fn play_any<M, G: Game<Move = M> + Recordable<Move = M>>(record: &mut Record<G>) -> bool {
///     let choice = record.game().legal_moves().next();
///     choice.is_some_and(|choice| record.play(choice).is_ok())
/// }
///
/// assert!(play_any(&mut Record::new(Grab30::new())?));
/// # Ok::<(), tally_games::Error>(())
/// ```
///
/// [`Match`]: crate::twenty_one::Match
pub trait Recordable: Clone + Replay<Self::Move> {
    /// What is played.
    type Move: Copy + Debug + Eq + Hash + Send + Sync;
}

mod private {
    use super::PlayError;

    /// What a record needs of a game. Other crates cannot name it, which seals `Recordable`.
    pub trait Replay<M> {
        /// Whether the game itself takes note of a resignation. If not, the record ends and the
        /// game is left as it stands.
        const OUTLASTS_A_RESIGNATION: bool = false;

        fn is_unplayed(&self) -> bool;

        fn has_ended(&self) -> bool;

        fn replay(&mut self, choice: M) -> Result<(), PlayError>;

        /// Takes a seat out of the game.
        fn leave(&mut self, seat: u32) -> Result<(), PlayError> {
            PlayError::check_seat(seat, 2)
        }

        /// About how many moves could be played in the time that it takes to copy the game.
        fn size(&self) -> usize {
            0
        }
    }
}
pub(crate) use private::Replay;

impl<G: Recordable> Record<G> {
    /// Starts to record a game.
    ///
    /// # Errors
    ///
    /// A game that has begun, since its earlier moves would be missing. Any heaps can start a
    /// [`Sum`](crate::counting::Sum), so one is refused only when the second player is next. A
    /// counting game that was [set up at a count](crate::counting::CustomGame::at) begins there.
    pub fn new(game: G) -> Result<Self, SetupError> {
        if !game.is_unplayed() {
            return Err(SetupError::Begun);
        }
        Ok(Self::starting_from(game))
    }

    /// A record of a game that is known not to have begun.
    pub(crate) fn starting_from(start: G) -> Self {
        let game = start.clone();
        Self { start, game, moves: Vec::new(), resignations: Vec::new(), checkpoints: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game at its start and then after each move, in order.
    ///
    /// ```
    /// # use tally_games::{Grab30, Record};
    /// let mut record = Record::new(Grab30::new())?;
    /// record.play(2)?;
    /// record.play(1)?;
    /// assert!(record.positions().map(|game| game.count()).eq([0, 2, 3]));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = G> {
        let mut game = self.start.clone();
        let later = (0..self.len()).filter_map(move |index| {
            let entry = self.entry(index);
            entry.replay(&mut game);
            matches!(entry, Entry::Move(_)).then(|| game.clone())
        });
        [self.start.clone()].into_iter().chain(later)
    }

    /// The game before its first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The seats that have [resigned](Self::resign), in order. A single game for two then stays
    /// as it stood, and the record names its [`winner`](Self::winner).
    pub fn resigned(&self) -> impl ExactSizeIterator<Item = u32> {
        self.resignations.iter().map(|resignation| resignation.seat)
    }

    /// Whether the game has ended, in play or by a resignation.
    pub fn is_over(&self) -> bool {
        self.game.has_ended() || self.conceded_by().is_some()
    }

    /// Plays a move and remembers it.
    ///
    /// # Errors
    ///
    /// An illegal move, or one past the 1,000,000th or a final resignation. The record is left as it was.
    pub fn play(&mut self, choice: G::Move) -> Result<(), PlayError> {
        if self.conceded_by().is_some() {
            return Err(PlayError::GameOver);
        }
        if self.moves.len() == MAX_MOVES {
            return Err(PlayError::Full { limit: MAX_MOVES });
        }

        self.game.replay(choice)?;
        self.moves.push(choice);
        self.checkpoint_if_due();
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one. It replays from a recent copy of
    /// the game, so its cost grows with the size of the game and not with the length of the record.
    /// Cards go back on the deck, so the same ones come again. Any resignations since that move are
    /// taken back with it. One that came before the first move stays, and only
    /// `AnyGame::rewind` takes it back.
    pub fn undo(&mut self) -> Option<G::Move> {
        let last = *self.moves.last()?;
        while self.undo_resignation() {}
        self.moves.pop();
        self.replay_from_a_checkpoint();
        Some(last)
    }

    /// Gives up for `seat`, in or out of turn. In a game for two, seat 0 is the first player.
    ///
    /// | game | what follows |
    /// |---|---|
    /// | one game for two | The other seat wins. |
    /// | a match | The other seat wins it, and the stake of a game in progress. |
    /// | a group | The others play on in the same order, and the last seat left wins. |
    /// | an open table | The others play on. A hand in play stands and is settled, and a stake that is not yet dealt is withdrawn. |
    ///
    /// # Errors
    ///
    /// The game is over, the seat is not in it, or the record is full. It is left as it was.
    ///
    /// ```
    /// # use tally_games::{Grab30, Record};
    /// let mut record = Record::new(Grab30::new())?;
    /// record.resign(1)?;
    /// assert!(record.is_over() && record.resigned().eq([1]));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn resign(&mut self, seat: u32) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::GameOver);
        }
        if self.resignations.len() == MAX_RESIGNATIONS {
            return Err(PlayError::Full { limit: MAX_RESIGNATIONS });
        }

        self.game.leave(seat)?;
        self.resignations.push(Resignation { seat, after: self.moves.len(), index: self.len() });
        self.checkpoint_if_due();
        Ok(())
    }

    /// Takes back a resignation if that was the last thing done, and returns whether it was.
    pub(crate) fn undo_resignation(&mut self) -> bool {
        if self.resignations.last().is_none_or(|last| last.after < self.moves.len()) {
            return false;
        }
        self.resignations.pop();
        self.replay_from_a_checkpoint();
        true
    }

    /// The latest checkpoint, or else the start, with the number of entries before it.
    fn latest_checkpoint(&self) -> (usize, &G) {
        match self.checkpoints.last() {
            Some(checkpoint) => (checkpoint.after, &checkpoint.game),
            None => (0, &self.start),
        }
    }

    /// A larger game is copied less often, so that its copies take no more than the moves between
    /// them.
    fn checkpoint_if_due(&mut self) {
        let (after, game) = self.latest_checkpoint();
        if self.len() - after >= STRIDE + game.size() {
            self.checkpoints.push(Checkpoint { after: self.len(), game: self.game.clone() });
        }
    }

    /// Brings the game into line with the entries, from which the last has just been taken.
    fn replay_from_a_checkpoint(&mut self) {
        if self.latest_checkpoint().0 > self.len() {
            self.checkpoints.pop();
        }
        let (after, game) = self.latest_checkpoint();
        self.game = game.clone();
        for index in after..self.len() {
            self.entry(index).replay(&mut self.game);
        }
    }

    /// The seat whose resignation ended the record of a game that knows nothing of it.
    pub(crate) fn conceded_by(&self) -> Option<u32> {
        if G::OUTLASTS_A_RESIGNATION { None } else { self.resigned().next() }
    }

    /// How many moves and resignations there are.
    pub(crate) fn len(&self) -> usize {
        self.moves.len() + self.resignations.len()
    }

    /// The move or resignation at `index` among them all.
    pub(crate) fn entry(&self, index: usize) -> Entry<G::Move> {
        let earlier = self.resignations.partition_point(|it| it.index < index);
        match self.resignations.get(earlier) {
            Some(it) if it.index == index => Entry::Resignation { seat: it.seat },
            Some(_) | None => Entry::Move(self.moves[index - earlier]),
        }
    }
}

impl<G: Recordable + Game> Record<G> {
    /// Who has won a game for two, in play or by the other's resignation.
    pub fn winner(&self) -> Option<Player> {
        match self.conceded_by() {
            Some(seat) => Some(Player::ALL[seat as usize].other()),
            None => self.game.winner(),
        }
    }
}
