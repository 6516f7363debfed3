use super::{VariantGame, VariantView};
use crate::counting::{CachedOpponent, Level};
use crate::{Bot, BudgetError, Dice};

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
pub struct VariantOpponent(CachedOpponent<VariantGame>);

impl VariantOpponent {
    /// An opponent for play from this position, which is solved within the default budget.
    ///
    /// # Errors
    ///
    /// The position lies past that budget. A [`Level::Beginner`] solves nothing, and never fails.
    pub fn new(game: &VariantGame, level: Level) -> Result<Self, BudgetError> {
        CachedOpponent::new(game, level).map(Self)
    }

    /// The step to play, or `None` if it is not this player's turn.
    ///
    /// It [follows](crate::counting::VariantSolution::follow) its solution within the default
    /// budget, and sees no win in a position past that.
    pub fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        if view.game().turn() != Some(view.player()) {
            return None;
        }
        self.0.choose(view.game(), dice)
    }
}

impl Bot<VariantGame> for VariantOpponent {
    fn choose(&self, view: &VariantView, dice: &mut Dice) -> Option<u64> {
        self.choose(view, dice)
    }
}
