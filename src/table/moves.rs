use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::twenty_one::{Action, MatchMove};
use crate::{Keyword, ParseError, ParsedInput};

/// What a seat does at a [`Table`](super::Table). It prints as `stake 10`, `pass`, `hit`, `stand`,
/// `double`, `split` or `surrender`. It reads from those, from 过, 加倍, 分牌 and 投降, and from whatever
/// a [`MatchMove`] reads from.
///
/// ```
/// use tally_games::table::Move;
///
/// assert_eq!("bet 10".parse(), Ok(Move::Stake(10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Plays the next round for this many coins.
    Stake(u64),
    /// Sits the next round out.
    Pass,
    /// Takes the top card.
    Hit,
    /// Takes no more cards.
    Stand,
    /// Doubles the stake and takes one last card.
    Double,
    /// Makes two hands of a pair, each for the same stake.
    Split,
    /// Gives the hand up, and loses half its stake, rounded up.
    Surrender,
}

impl Move {
    /// The moves that play a hand.
    pub(super) const OF_A_HAND: [Self; 5] =
        [Self::Hit, Self::Stand, Self::Double, Self::Split, Self::Surrender];

    pub(crate) fn said_in(said: &ParsedInput) -> Option<Self> {
        for (meaning, choice) in [
            (Keyword::Pass, Self::Pass),
            (Keyword::Double, Self::Double),
            (Keyword::Split, Self::Split),
            (Keyword::Surrender, Self::Surrender),
        ] {
            if said.means(meaning) {
                return Some(choice);
            }
        }
        Some(match MatchMove::said_in(said)? {
            MatchMove::Stake(coins) => Self::Stake(coins),
            MatchMove::Play(action) => action.into(),
        })
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Hit => Self::Hit,
            Action::Stand => Self::Stand,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(coins) => MatchMove::Stake(*coins).fmt(f),
            Self::Pass => f.pad("pass"),
            Self::Hit => Action::Hit.fmt(f),
            Self::Stand => Action::Stand.fmt(f),
            Self::Double => f.pad("double"),
            Self::Split => f.pad("split"),
            Self::Surrender => f.pad("surrender"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a move: expected hit, stand, double, split, surrender, pass, or a stake as in stake 10";
        Self::said_in(&ParsedInput::new(text)).ok_or_else(|| ParseError::new(text, expected))
    }
}

/// A [`Move`] and who makes it, as a [`Record`](crate::Record) of a table keeps them. Seats may stake
/// in any order, so the move alone would not do.
///
/// ```
/// use tally_games::Record;
/// use tally_games::table::{Move, Rules, SeatMove, Table};
///
/// let mut record = Record::new(Table::new(Rules::blackjack(), 0, [100, 100])?)?;
/// record.play(SeatMove::new(1, Move::Pass))?;
/// assert_eq!(record.game().view().turn(), Some(0));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeatMove {
    seat: u32,
    choice: Move,
}

impl SeatMove {
    /// That move by that seat.
    pub fn new(seat: u32, choice: Move) -> Self {
        Self { seat, choice }
    }

    /// Who makes it.
    pub fn seat(self) -> u32 {
        self.seat
    }

    /// What they do.
    pub fn choice(self) -> Move {
        self.choice
    }
}

impl fmt::Display for SeatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("seat {}: {}", self.seat, self.choice))
    }
}
