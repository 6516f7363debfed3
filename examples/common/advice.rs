//! Advice on a hand of 21, in words.

use tally_games::Action;
use tally_games::twenty_one::{Advice, Rules};

use super::percent;

pub fn describe(advice: &Advice, rules: &Rules) -> String {
    format!(
        "Advice: {}. You win {} by hitting and {} by standing.\n\
         The next card busts you {} of the time and makes {} {} of the time.",
        advice.optimal_move(),
        percent(advice.win_chance(Action::Hit), 1),
        percent(advice.win_chance(Action::Stand), 1),
        percent(advice.bust_chance(), 1),
        rules.target(),
        percent(advice.target_chance(), 1),
    )
}
