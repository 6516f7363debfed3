//! Every strategy is a bot.

use crate::twenty_one::analysis::strategy::{Strategy, is_chance};
use crate::twenty_one::games::game::TwentyOne;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::action::Action;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::Bot;

impl<S: Strategy + ?Sized> Bot<TwentyOne> for S {
    #[inline]
    fn choose(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        let chance = view.is_to_move().then(|| self.hit_chance(view)).filter(is_chance)?;
        Some(if dice.chance(chance) { Action::Hit } else { Action::Stand })
    }
}
