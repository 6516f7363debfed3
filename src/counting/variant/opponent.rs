use super::{VariantGame, VariantView};
use crate::counting::solver::Cache;
use crate::counting::{Level, choose_by_following};
use crate::{Bot, Budget, BudgetError, Dice};

/// A computer player for a [`VariantGame`].
///
/// ```
/// use tally_games::counting::{Level, Rules, VariantGame, VariantOpponent, VariantRules};
/// use tally_games::{Dice, Player};
///
/// let base = Rules::builder().target(20).steps("1-19".parse()?).build()?;
/// let game = VariantGame::new(VariantRules::builder(base).growth(2).build()?);
/// let opponent = VariantOpponent::new(&game, Level::Perfect)?;
/// assert_eq!(opponent.choose(&game.view(Player::First), &mut Dice::new(7)), Some(2));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantOpponent {
    level: Level,
    cache: Cache<VariantGame>,
}

impl VariantOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(game: &VariantGame, level: Level) -> Result<Self, BudgetError> {
        if !level.solves() {
            return Ok(Self { level, cache: Cache::default() });
        }
        Ok(Self { level, cache: Budget::new().solve_variant(game)?.cache })
    }

    /// The step to play, or `None` if it is not this player's turn.
    ///
    /// It [follows](crate::counting::VariantSolution::follow) its solution within the default
    /// budget, and sees no win in a position past that.
    pub fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        if view.game().turn() != Some(view.player()) {
            return None;
        }
        choose_by_following(view.game(), self.level, &self.cache, dice)
    }
}

impl Bot<VariantGame> for VariantOpponent {
    fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        self.choose(view, dice)
    }
}
