//! The closed form for a range of steps.
//!
//! With steps `min..=max`, the Grundy value with `n` left is `(n mod (min + max)) / min`. So each
//! value comes in *blocks* of `min` positions, one block in every *cycle* of `min + max`. With the
//! steps 2 to 5:
//!
//! ```text
//! left   0 1 2 3 4 5 6   7 8 9 10 11 12 13
//! value  0 0 1 1 2 2 3   0 0 1  1  2  2  3
//! ```
//!
//! The mover loses in the blocks of value 0, or in misère play in those of value 1. A cycle may be
//! longer than `u64::MAX`, which the arithmetic here allows for.

use super::Period;
use crate::Moves;
use crate::counting::{Convention, Finish, Span};

/// Every answer for the steps `min..=max`, in constant time.
#[derive(Clone, Copy)]
pub(crate) struct ClosedForm {
    min: u64,
    max: u64,
}

impl ClosedForm {
    #[inline]
    pub const fn new(steps: Span) -> Self {
        Self { min: steps.min, max: steps.max }
    }

    /// The period of the Grundy values, and of the outcomes under either convention.
    pub fn period(self) -> Period {
        Period { start: 0, length: self.cycle() }
    }

    #[inline]
    fn cycle(self) -> u128 {
        u128::from(self.min) + u128::from(self.max)
    }

    fn whole_cycles(self, left: u64) -> u64 {
        self.min.checked_add(self.max).map_or(0, |cycle| left / cycle)
    }

    #[inline]
    fn place_in_cycle(self, left: u64) -> u64 {
        self.min.checked_add(self.max).map_or(left, |cycle| left % cycle)
    }

    #[inline]
    pub fn grundy(self, left: u64) -> u64 {
        self.place_in_cycle(left) / self.min
    }

    /// The steps from `left` to a position whose Grundy value is `value`.
    ///
    /// The blocks of one value are at least `max` apart, so only the nearest is in reach.
    #[inline]
    pub fn moves_to(self, left: u64, value: u64) -> Moves {
        let first_block = u128::from(value) * u128::from(self.min);
        if first_block >= self.cycle() || first_block + u128::from(self.min) > u128::from(left) {
            return Moves::NONE;
        }
        // The end of the cycle may cut the block of the largest value short.
        let block_length = u128::from(self.min).min(self.cycle() - first_block) as u64;
        let to_block_start = self.min + self.place_in_cycle(left - self.min - first_block as u64);
        let to_block_end = to_block_start - (block_length - 1);
        if to_block_end > self.max {
            return Moves::NONE;
        }
        Moves::between(to_block_end.max(self.min), to_block_start.min(self.max))
    }

    #[inline]
    pub fn is_lost(self, left: u64, convention: Convention) -> bool {
        self.grundy(left) == losing_value(convention)
    }

    #[inline]
    pub fn winning_moves(self, left: u64, convention: Convention) -> Moves {
        self.moves_to(left, losing_value(convention))
    }

    /// How many of the positions `0..left` are lost for the mover.
    pub fn losses_below(self, left: u64, convention: Convention) -> u64 {
        let first_loss = losing_value(convention) * self.min;
        let in_the_last_cycle = self.place_in_cycle(left).saturating_sub(first_loss).min(self.min);
        self.whole_cycles(left) * self.min + in_the_last_cycle
    }

    /// The lost position that has `rank` others below it, which must fit a `u64`.
    pub fn nth_loss(self, rank: u64, convention: Convention) -> u64 {
        let cycle_start = (u128::from(rank / self.min) * self.cycle()) as u64;
        cycle_start + losing_value(convention) * self.min + rank % self.min
    }

    /// The Grundy value with `left` at least 1, when a move may overshoot or finish short.
    ///
    /// Under either finish, a mover with at most `max` left can end the game, and has every other
    /// move of the plain game. So the values are those of the plain game, moved down by `min - 1`.
    pub fn finishing_grundy(self, left: u64) -> u64 {
        let plain_left = u128::from(left) + u128::from(self.min - 1);
        (plain_left % self.cycle() / u128::from(self.min)) as u64
    }

    /// The winning moves that do not pass the target, under such a finish and with `left` at
    /// least 1.
    pub fn finishing_moves(self, left: u64, finish: Finish, convention: Convention) -> Moves {
        if convention.stuck_player_wins() {
            // To leave the other player the last number is to win a plain game without it.
            self.moves_to(left - 1, 0)
        } else if left > self.max {
            // Whoever is left `max` or fewer ends the game, so the aim is to leave `max + 1`.
            self.moves_to(left - self.max - 1, 0)
        } else if left >= self.min || finish == Finish::Short {
            Moves::between(left, left)
        } else {
            Moves::NONE
        }
    }
}

/// The Grundy value of the positions that are lost for the mover.
#[inline]
fn losing_value(convention: Convention) -> u64 {
    u64::from(convention.stuck_player_wins())
}
