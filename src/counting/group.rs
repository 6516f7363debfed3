//! A plain game for three or more seats.

use alloc::sync::Arc;

use super::Rules;
use crate::record::{Recordable, Replay};
use crate::{Moves, PlayError, Setting, SetupError, bisect};

/// A counting game for three or more seats, numbered from 0, which take turns in order.
///
/// The game names the seat that made the last move: the winner in normal play, the loser in
/// misère play. A seat's fate depends on whom the others favour, so a group has no best play
/// and no solver.
///
/// When a seat [resigns](crate::Record::resign), the others play on in the same order. The game
/// is also over once only one is left.
///
/// ```
/// use tally_games::counting::{Group, Rules};
///
/// let mut party = Group::new(Rules::builder().target(5).build()?, 4)?;
/// for step in [2, 2, 1] {
///     party.play(step)?;
/// }
/// assert_eq!((party.turn(), party.last_mover()), (None, Some(2)));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    rules: Rules,
    seats: u32,
    pub(crate) count: u64,
    pub(crate) last_mover: Option<u32>,
    /// The seats that have resigned, ascending.
    pub(crate) resigned: Arc<[u32]>,
}

impl Group {
    /// A game at 0, with seat 0 to move.
    ///
    /// # Errors
    ///
    /// Fewer than three seats. Two play a [`CustomGame`](crate::counting::CustomGame).
    pub fn new(rules: Rules, seats: u32) -> Result<Self, SetupError> {
        Setting::Seats.check(seats.into(), 3..=u64::MAX)?;
        Ok(Self { rules, seats, count: 0, last_mover: None, resigned: Arc::default() })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats there are.
    pub fn seats(&self) -> u32 {
        self.seats
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<u32> {
        (!self.is_over()).then(|| self.next_seat())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.rules.is_over(self.count) || self.playing() == 1
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        if self.turn().is_some() { self.rules.legal_moves(self.count) } else { Moves::NONE }
    }

    /// Says the next `step` numbers.
    ///
    /// # Errors
    ///
    /// A step that is not legal, or any step after the end. The game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        let seat = self.turn().ok_or(PlayError::GameOver)?;
        self.rules.check(self.count, step)?;
        self.count += step;
        self.last_mover = Some(seat);
        Ok(())
    }

    /// The seat that moved most recently, or `None` if nobody has moved.
    pub fn last_mover(&self) -> Option<u32> {
        self.last_mover
    }

    /// How many seats have not resigned.
    pub(crate) fn playing(&self) -> u32 {
        self.playing_below(self.seats)
    }

    fn playing_below(&self, seat: u32) -> u32 {
        seat - self.resigned.partition_point(|&resigned| resigned < seat) as u32
    }

    /// The seat that moves next, or would if the game went on.
    pub(crate) fn next_seat(&self) -> u32 {
        let passed = self.last_mover.map_or(0, |seat| self.playing_below(seat + 1));
        // The seats still playing are counted round and round, and the next has this many before
        // it.
        let rank = passed % self.playing();
        if self.resigned.is_empty() {
            return rank;
        }
        bisect(0..self.seats.into(), |seat| self.playing_below(seat as u32 + 1) <= rank) as u32
    }
}

impl Recordable for Group {
    type Move = u64;
}

impl Replay<u64> for Group {
    const OUTLASTS_A_RESIGNATION: bool = true;

    fn is_unplayed(&self) -> bool {
        self.count == 0 && self.resigned.is_empty()
    }

    fn replay(&mut self, choice: u64) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn leave(&mut self, seat: u32) -> Result<(), PlayError> {
        PlayError::check_seat(seat, self.seats)?;
        if self.playing() == 1 {
            return Err(PlayError::GameOver);
        }
        let Err(place) = self.resigned.binary_search(&seat) else {
            return Err(PlayError::SeatOut { seat, least_stake: None });
        };
        self.resigned = [&self.resigned[..place], &[seat], &self.resigned[place..]].concat().into();
        Ok(())
    }
}
