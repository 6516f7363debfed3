//! The closed form for a range of steps that may overshoot or finish short.
//!
//! Under either finish, a mover with at most `max` left can end the game, and has every other move
//! of the plain game. So the values are those of the plain game, moved down by `min - 1`.

use crate::counting::rules::convention::Convention;
use crate::counting::rules::finish::Finish;
use crate::counting::rules::moves::Moves;
use crate::counting::rules::span::Span;

impl Span {
    /// The winning steps that fit, with `left` at least 1.
    pub(crate) fn finishing_moves(
        self,
        left: u64,
        finish: Finish,
        convention: Convention,
    ) -> Moves {
        if convention.stuck_player_wins() {
            // To leave the other player the last number is to win a plain game without it.
            self.moves_to(left - 1, 0)
        } else if left > self.max {
            self.moves_to(left - self.max - 1, 0)
        } else if left >= self.min || finish == Finish::Short {
            Moves::between(left, left)
        } else {
            Moves::NONE
        }
    }

    pub(crate) fn finishing_grundy(self, left: u64) -> u64 {
        let plain = u128::from(left) + u128::from(self.min - 1);
        (plain % self.cycle() / u128::from(self.min)) as u64
    }
}
