//! The closed form for a range of steps.
//!
//! With steps `min..=max`, the Grundy value with `n` left is `(n mod (min + max)) / min`. So the
//! mover loses in blocks of `min` positions, one every `min + max`. Misère play moves the blocks
//! up by `min`. That cycle may pass `u64::MAX`, which the arithmetic here allows for.

use crate::counting::rules::{Convention, Finish, Moves, Span};

impl Span {
    pub fn cycle(self) -> u128 {
        u128::from(self.min) + u128::from(self.max)
    }

    /// The whole cycles in `left`, and the rest.
    #[inline]
    fn divide(self, left: u64) -> (u64, u64) {
        match self.min.checked_add(self.max) {
            Some(cycle) => (left / cycle, left % cycle),
            None => (0, left),
        }
    }

    #[inline]
    pub fn grundy(self, left: u64) -> u64 {
        self.divide(left).1 / self.min
    }

    /// The steps from `left` to a position whose Grundy value is `value`.
    ///
    /// Such positions come in blocks at least `max` apart, so only the nearest is in reach.
    #[inline]
    pub fn moves_to(self, left: u64, value: u64) -> Moves {
        let start = u128::from(value) * u128::from(self.min);
        if start >= self.cycle() || start + u128::from(self.min) > u128::from(left) {
            return Moves::NONE;
        }
        let to_block_start = self.min + self.divide(left - self.min - start as u64).1;
        let block = u128::from(self.min).min(self.cycle() - start) as u64;
        let to_block_end = to_block_start - (block - 1);
        Moves::between(to_block_end.max(self.min), to_block_start.min(self.max))
    }

    /// The Grundy value that the positions lost for the mover have in normal play.
    #[inline]
    pub fn losing_value(convention: Convention) -> u64 {
        convention.stuck_player_wins().into()
    }

    /// How many of the positions `0..left` are lost for the mover.
    pub fn losses_below(self, left: u64, convention: Convention) -> u64 {
        let (cycles, rest) = self.divide(left);
        let start = Self::losing_value(convention) * self.min;
        cycles * self.min + rest.saturating_sub(start).min(self.min)
    }

    /// The lost position that has `rank` others below it, which must fit a `u64`.
    pub fn nth_loss(self, rank: u64, convention: Convention) -> u64 {
        let cycles = (u128::from(rank / self.min) * self.cycle()) as u64;
        cycles + Self::losing_value(convention) * self.min + rank % self.min
    }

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

// The closed form for a range of steps that may overshoot or finish short.
//
// Under either finish, a mover with at most `max` left can end the game, and has every other move
// of the plain game. So the values are those of the plain game, moved down by `min - 1`.
