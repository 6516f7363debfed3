//! A move in any game, and the moves that a seat has to choose from.

use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use crate::AllowedMoves;
use crate::counting::{Convention, Moves, Sum, SumMove};
use crate::table::{self, Move, SeatMove};
use crate::twenty_one::{Action, MatchMove, MatchView};

/// A move in any game. It prints as a player would type it.
///
/// ```
/// use tally_games::AnyGame;
/// use tally_games::host::AnyMove;
///
/// let report = AnyGame::start("grab-30", 0, 2)?.play_move(0, AnyMove::Step(2))?;
/// assert_eq!(report.numbers(), Some(1..=2));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyMove {
    /// Says this many numbers.
    Step(u64),
    /// Takes from a heap of a sum.
    Take(SumMove),
    /// Hits or stands, in 21 or at an open table.
    Action(Action),
    /// Stakes this many coins on the next game of a match, or on the next round at an open table.
    Stake(u64),
    /// [Resigns](crate::AnyGame::resign).
    Resign,
    /// Sits out the next round at an open table.
    Pass,
    /// Doubles the stake at an open table, and takes one last card.
    Double,
    /// Makes two hands of a pair at an open table.
    Split,
    /// Gives a hand up at an open table, for half its stake.
    Surrender,
}

impl AnyMove {
    /// The same move at an open table, if it is one there.
    pub(super) fn at_a_table(self) -> Option<Move> {
        match self {
            Self::Stake(coins) => Some(Move::Stake(coins)),
            Self::Pass => Some(Move::Pass),
            Self::Action(action) => Some(action.into()),
            Self::Double => Some(Move::Double),
            Self::Split => Some(Move::Split),
            Self::Surrender => Some(Move::Surrender),
            Self::Step(_) | Self::Take(_) | Self::Resign => None,
        }
    }
}

impl From<Move> for AnyMove {
    fn from(choice: Move) -> Self {
        match choice {
            Move::Stake(coins) => Self::Stake(coins),
            Move::Pass => Self::Pass,
            Move::Hit => Self::Action(Action::Hit),
            Move::Stand => Self::Action(Action::Stand),
            Move::Double => Self::Double,
            Move::Split => Self::Split,
            Move::Surrender => Self::Surrender,
        }
    }
}

impl From<SeatMove> for AnyMove {
    fn from(choice: SeatMove) -> Self {
        choice.choice().into()
    }
}

impl From<MatchMove> for AnyMove {
    fn from(choice: MatchMove) -> Self {
        match choice {
            MatchMove::Stake(coins) => Self::Stake(coins),
            MatchMove::Play(action) => Self::Action(action),
        }
    }
}

impl From<u64> for AnyMove {
    fn from(step: u64) -> Self {
        Self::Step(step)
    }
}

impl From<SumMove> for AnyMove {
    fn from(choice: SumMove) -> Self {
        Self::Take(choice)
    }
}

impl From<Action> for AnyMove {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Step(step) => step.fmt(f),
            Self::Take(choice) => choice.fmt(f),
            Self::Action(action) => action.fmt(f),
            Self::Stake(coins) => MatchMove::Stake(coins).fmt(f),
            Self::Resign => f.pad("resign"),
            Self::Pass => Move::Pass.fmt(f),
            Self::Double => Move::Double.fmt(f),
            Self::Split => Move::Split.fmt(f),
            Self::Surrender => Move::Surrender.fmt(f),
        }
    }
}

/// What a seat may do now, apart from resigning. It prints as a short phrase, such as "1 to 3" or
/// "hit or stand", however many moves there are.
///
/// ```
/// use tally_games::AnyGame;
///
/// let choices = AnyGame::start("bachet", 0, 2)?.choices();
/// assert_eq!((choices.to_string().as_str(), choices.iter().count()), ("1 to 10", 10));
/// assert!(choices.steps().ranges().eq([1..=10]));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    steps: Moves,
    sum: Option<Sum>,
    stakes: Option<RangeInclusive<u64>>,
    others: Vec<AnyMove>,
}

impl Choices {
    pub(super) const NONE: Self =
        Self { steps: Moves::NONE, sum: None, stakes: None, others: Vec::new() };

    pub(super) fn of_steps(steps: Moves) -> Self {
        Self { steps, ..Self::NONE }
    }

    pub(super) fn of_heaps(sum: Sum) -> Self {
        Self { sum: Some(sum), ..Self::NONE }
    }

    pub(super) fn hit_or_stand() -> Self {
        Self { others: Action::ALL.map(AnyMove::from).into(), ..Self::NONE }
    }

    pub(super) fn stake_or_pass(stakes: RangeInclusive<u64>) -> Self {
        let stakes = if stakes.is_empty() { None } else { Some(stakes) };
        Self { stakes, others: [AnyMove::Pass].into(), ..Self::NONE }
    }

    pub(super) fn in_a_match(view: &MatchView) -> Self {
        if view.turn().is_some() {
            return Self::hit_or_stand();
        }
        Self { stakes: Some(1..=view.max_stake()), ..Self::NONE }
    }

    pub(super) fn at_a_table(view: &table::View, seat: u32) -> Self {
        let others = view.moves_without_a_stake(seat).into_iter().map(AnyMove::from).collect();
        Self { stakes: view.stakes(seat), others, ..Self::NONE }
    }

    /// The same moves, as a refusal lists them.
    pub(super) fn allowed(&self) -> AllowedMoves {
        if let Some(sum) = &self.sum {
            let is_misere = sum.convention() == Convention::Misere;
            AllowedMoves::Heaps { left: sum.heaps().into(), steps: sum.steps().iter(), is_misere }
        } else if self.steps.remaining() > 0 {
            AllowedMoves::Steps(self.steps())
        } else {
            let others = self.others().filter_map(AnyMove::at_a_table).map(Move::name).collect();
            AllowedMoves::Cards { stakes: self.stakes(), others }
        }
    }

    /// The moves, in order. There may be 10^18 of them, so take only as many as you need.
    pub fn iter(&self) -> impl Iterator<Item = AnyMove> + Send + Sync {
        let steps = self.steps().map(AnyMove::Step);
        let takes = self.sum.iter().flat_map(Sum::legal_moves).map(AnyMove::Take);
        let stakes = self.stakes().into_iter().flatten().map(AnyMove::Stake);
        steps.chain(takes).chain(stakes).chain(self.others())
    }

    /// How many numbers may be said, in a game on one count. In any other there are none.
    pub fn steps(&self) -> Moves {
        self.steps.clone()
    }

    /// The heaps, in a sum. Any of its steps may be taken from a heap that is large enough.
    pub fn heaps(&self) -> Option<&Sum> {
        self.sum.as_ref()
    }

    /// The stakes, if one is to be named.
    pub fn stakes(&self) -> Option<RangeInclusive<u64>> {
        self.stakes.clone()
    }

    /// The moves that have no number, such as hitting and standing.
    pub fn others(&self) -> impl ExactSizeIterator<Item = AnyMove> + use<> {
        self.others.clone().into_iter()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.allowed().fmt(f)
    }
}
