use super::{Sum, SumMove};
use crate::counting::{CachedOpponent, Level};
use crate::{Bot, BudgetError, Dice};

/// A computer player for a [`Sum`], such as Nim.
///
/// ```
/// use tally_games::Dice;
/// use tally_games::counting::{Level, Sum, SumMove, SumOpponent};
///
/// let nim = Sum::nim([3, 4, 5])?;
/// let opponent = SumOpponent::new(&nim, Level::Perfect)?;
/// assert_eq!(opponent.choose(&nim, &mut Dice::new(7)), Some(SumMove::new(0, 2)));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SumOpponent(CachedOpponent<Sum>);

impl SumOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(sum: &Sum, level: Level) -> Result<Self, BudgetError> {
        CachedOpponent::new(sum, level).map(Self)
    }

    /// The move to play for whoever is next, or `None` once the game is over.
    ///
    /// It [follows](crate::counting::SumSolution::follow) its solution within the default budget,
    /// and sees no win in a position past that.
    pub fn choose(&self, sum: &Sum, dice: &mut Dice) -> Option<SumMove> {
        self.0.choose(sum, dice)
    }
}

impl Bot<Sum> for SumOpponent {
    fn choose(&self, view: &Sum, dice: &mut Dice) -> Option<SumMove> {
        self.choose(view, dice)
    }
}
