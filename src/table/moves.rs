use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::twenty_one::{Action, MatchMove};
use crate::{ParseError, parse_word};

/// What a seat does at a [`Table`](super::Table). It prints as `stake 10`, `pass`, `hit`, `stand`,
/// `double`, `split` or `surrender`. It reads from those, from `p` and `d`, from Chinese such as 过, 加倍, 分牌 and 投降,
/// and from whatever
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

    /// How it prints, apart from the amount of a stake.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Stake(_) => "stake",
            Self::Pass => "pass",
            Self::Hit => Action::Hit.name(),
            Self::Stand => Action::Stand.name(),
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
        }
    }

    /// The move that a word in its normal form names.
    #[rustfmt::skip]
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "pass" | "p" | "过" | "跳过" | "不下" | "不下注" | "不押" | "不压" | "不跟" | "这局不下"
            | "这把不下" => Self::Pass,
            "double" | "double down" | "double it" | "d" | "加倍" | "双倍" | "翻倍" => Self::Double,
            "split" | "split it" | "split them" | "分牌" | "拆牌" | "分" => Self::Split,
            "surrender" | "投降" => Self::Surrender,
            _ => match MatchMove::from_word(word)? {
                MatchMove::Stake(coins) => Self::Stake(coins),
                MatchMove::Play(action) => action.into(),
            },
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
            _ => f.pad(self.name()),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a move: expected hit, stand, double, split, surrender, pass, or a stake as in stake 10";
        parse_word(text, expected, Self::from_word)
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
