//! The count and the mover, and which pairs of them play can reach.

use alloc::vec;
use alloc::vec::Vec;

use super::{IgnoredByEq, Rules, Shape, Steps};
use crate::{PlayError, Player, Setting, SetupError, gcd};

/// The most counts times steps that are tried to see whether a count can be reached. It is some
/// milliseconds' worth.
const MAX_WORK: u64 = 1 << 22;

/// Where a game for two on one count stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub count: u64,
    /// Who moves next, or would if a step were left.
    pub mover: Player,
}

impl Position {
    pub const START: Self = Self { count: 0, mover: Player::First };

    #[inline]
    pub fn turn(self, rules: &Rules) -> Option<Player> {
        (!rules.is_over(self.count)).then_some(self.mover)
    }

    #[inline]
    pub fn play(&mut self, rules: &Rules, step: u64) -> Result<(), PlayError> {
        rules.check(self.count, step)?;
        self.advance(step);
        Ok(())
    }

    /// Says some numbers and passes the turn, without asking the rules.
    #[inline]
    pub fn advance(&mut self, said: u64) {
        *self = Self { count: self.count + said, mover: self.mover.other() };
    }

    /// That position, unless play from 0 is known not to reach it.
    pub fn reached(rules: &Rules, count: u64, next: Player) -> Result<Self, SetupError> {
        Setting::Count.check(count, 0..=rules.target())?;
        let position = Self { count, mover: next };
        if !position.may_be_reached(rules.steps()) {
            return Err(SetupError::Unreachable { count, next });
        }
        Ok(position)
    }

    #[inline]
    pub fn winner(self, rules: &Rules) -> Option<Player> {
        rules.is_over(self.count).then_some(rules.convention().winner(self.mover))
    }

    /// Exact for a range, and for a list within `MAX_WORK`. Past that it is a knapsack problem,
    /// and only the number of moves and the steps' common divisor are checked.
    pub fn may_be_reached(self, steps: &Steps) -> bool {
        let parity = self.mover.index() as u64;
        if !some_number_of_moves_fits(steps, self.count, parity, 2) {
            return false;
        }
        // A range can say every count between the least and the most that its moves can.
        let Shape::List(list) = &steps.0 else { return true };

        // Every count is a multiple of the steps' common divisor, so that serves as the unit.
        let unit = list.iter().fold(0, |unit, &step| gcd(unit, step.into())) as u64;
        if self.count % unit != 0 {
            return false;
        }
        let units = self.count / unit;
        // If every step is an odd number of units, each move changes the count's parity.
        let all_odd = list.iter().all(|step| step / unit % 2 == 1);
        if all_odd && units % 2 != parity {
            return false;
        }
        if units.saturating_mul(list.len() as u64) > MAX_WORK {
            return true;
        }
        let steps_in_units: Vec<u64> = list.iter().map(|step| step / unit).collect();
        is_reached(&steps_in_units, units, self.mover)
    }
}

/// Whether the ascending `steps` reach `count` with `next` to move, by a table of every count.
fn is_reached(steps: &[u64], count: u64, next: Player) -> bool {
    // Each row says, by player, whether play reaches its count with that player next.
    let mut reached = vec![Player::ALL.map(|player| player == Player::First)];
    for at in 1..=count {
        let row = Player::ALL.map(|player| {
            let mut counts_before = steps.iter().map_while(|&step| at.checked_sub(step));
            counts_before.any(|before| reached[before as usize][player.other().index()])
        });
        reached.push(row);
    }
    reached[count as usize][next.index()]
}

/// Whether the smallest and largest steps allow a number of moves to `count` that leaves seat
/// `next` to move.
pub(crate) fn some_number_of_moves_fits(steps: &Steps, count: u64, next: u64, seats: u64) -> bool {
    let fewest = count.div_ceil(steps.largest());
    let most = count / steps.smallest();
    let more_until_next = (next + seats - fewest % seats) % seats;
    fewest <= most && more_until_next <= most - fewest
}

/// The count at which a game was set up. It tells a record that no move is missing.
pub(crate) type Opening = IgnoredByEq<u64>;
