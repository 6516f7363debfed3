//! A game together with its moves: what is saved, and what can be stepped back.

#[cfg(feature = "serde")]
pub(crate) mod saved;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

pub(crate) const MAX_MOVES: usize = 1_000_000;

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
pub struct Record<G: Recordable> {
    start: G,
    game: G,
    moves: Vec<G::Move>,
}

/// What a [`Record`] can hold: this crate's two-player games, a group or a [`Match`].
///
/// It is sealed, because each has a saved format that every later release must read. A group and
/// a match are not [`Game`](crate::Game)s, so the two traits each name a move. Code that needs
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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Match`]: crate::twenty_one::Match
pub trait Recordable: Clone + Sealed {
    /// What is played.
    type Move: Copy + Debug + Eq + Hash + Send + Sync;
    /// Why a move is refused.
    type Error: core::error::Error + Send + Sync + 'static;

    #[doc(hidden)]
    fn is_unplayed(&self, _: Private) -> bool;

    #[doc(hidden)]
    fn apply(&mut self, choice: Self::Move, _: Private) -> Result<(), Self::Error>;

    /// Undoes `last`, which came after `start` and the moves `before`.
    #[doc(hidden)]
    fn undo(&mut self, start: &Self, before: &[Self::Move], last: Self::Move, _: Private);
}

mod private {
    pub trait Sealed {}

    /// Only this crate can make one, so only it can call the methods that take one.
    #[derive(Debug)]
    pub struct Private;
}
pub(crate) use private::{Private, Sealed};

impl<G: Recordable> Record<G> {
    /// Starts to record a game.
    ///
    /// # Errors
    ///
    /// A game that has begun, since its earlier moves would be missing. Any heaps can start a
    /// [`Sum`](crate::counting::Sum), so one is refused only when the second player is next. A
    /// counting game that was [set up at a count](crate::counting::CustomGame::at) begins there.
    pub fn new(game: G) -> Result<Self, BegunError> {
        if !game.is_unplayed(Private) {
            return Err(BegunError);
        }
        Ok(Self { start: game.clone(), game, moves: Vec::new() })
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game as it stands, without its moves.
    pub fn into_game(self) -> G {
        self.game
    }

    /// The game at its start and then after each move, in order.
    ///
    /// ```
    /// # use tally_games::{Grab30, Record};
    /// let mut record = Record::new(Grab30::new())?;
    /// record.play(2)?;
    /// record.play(1)?;
    /// assert!(record.positions().map(|game| game.count()).eq([0, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = G> {
        let later = self.moves.iter().scan(self.start.clone(), |game, &choice| {
            game.apply(choice, Private).ok().map(|()| game.clone())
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

    /// Plays a move and remembers it.
    ///
    /// # Errors
    ///
    /// An illegal move, or one past the 1,000,000th. The record is left as it was.
    pub fn play(&mut self, choice: G::Move) -> Result<(), RecordError<G::Error>> {
        if self.moves.len() == MAX_MOVES {
            return Err(RecordError::Full { limit: MAX_MOVES });
        }
        self.game.apply(choice, Private).map_err(RecordError::Illegal)?;
        self.moves.push(choice);
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one. The cost does not grow with the
    /// length of the record. Cards go back on the deck, so the same ones come again.
    pub fn undo(&mut self) -> Option<G::Move> {
        let last = self.moves.pop()?;
        self.game.undo(&self.start, &self.moves, last, Private);
        Some(last)
    }

    /// The same record, of the same game as another type.
    pub(crate) fn convert<H: Recordable<Move = G::Move> + From<G>>(self) -> Record<H> {
        Record { start: self.start.into(), game: self.game.into(), moves: self.moves }
    }
}

/// [`Record::new`] was given a game in which moves were already made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game has already begun: a record must start before the first move")]
#[non_exhaustive]
pub struct BegunError;

/// Why [`Record::play`] refused a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError<E> {
    /// The game refused it.
    #[error(transparent)]
    Illegal(E),
    /// The record has as many moves as can be loaded again.
    #[error("the record is full: it may hold up to {limit} moves")]
    #[non_exhaustive]
    Full {
        /// The most moves that a record holds.
        limit: usize,
    },
}
