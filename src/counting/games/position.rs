use alloc::vec;

use crate::counting::rules::{PlayError, Rules, Shape, Steps, Uncompared};
use crate::vocabulary::{Player, gcd};

/// A place in the order of turns.
pub(crate) trait Seat: Copy {
    fn next(self) -> Self;
    fn previous(self) -> Self;
}

impl Seat for Player {
    #[inline]
    fn next(self) -> Self {
        self.other()
    }

    fn previous(self) -> Self {
        self.other()
    }
}

/// Where a game on one count stands. Two players and a group both play through this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<S = Player> {
    pub count: u64,
    /// Who moves next, or would if a step were left.
    pub mover: S,
}

impl<S: Seat> Position<S> {
    #[inline]
    pub fn turn(self, rules: &Rules) -> Option<S> {
        (!rules.is_over(self.count)).then_some(self.mover)
    }

    #[inline]
    pub fn play(&mut self, rules: &Rules, step: u64) -> Result<(), PlayError> {
        rules.check(self.count, step)?;
        self.advance(step);
        Ok(())
    }

    #[inline]
    pub fn advance(&mut self, said: u64) {
        *self = Self { count: self.count + said, mover: self.mover.next() };
    }

    /// Undoes the last `play`, whose step this was.
    pub fn undo(&mut self, step: u64) {
        *self = Self { count: self.count - step, mover: self.mover.previous() };
    }
}

impl Position {
    pub const START: Self = Self { count: 0, mover: Player::First };

    #[inline]
    pub fn winner(self, rules: &Rules) -> Option<Player> {
        rules.is_over(self.count).then_some(rules.convention().winner(self.mover))
    }

    pub(crate) fn reached(rules: &Rules, count: u64, next: Player) -> Result<Self, PositionError> {
        let position = Self { count, mover: next };
        if count > rules.target() {
            return Err(PositionError::PastTarget { count, target: rules.target() });
        }
        position
            .may_be_reached(rules.steps())
            .then_some(position)
            .ok_or(PositionError::Unreachable { count, next })
    }

    /// Exact for a range, and for a list within `MAX_WORK`. Past that it is a knapsack problem,
    /// and only the number of moves and the steps' common divisor are checked.
    pub(crate) fn may_be_reached(self, steps: &Steps) -> bool {
        let parity = self.mover.index() as u64;
        let has_length = has_length(steps, self.count, parity, 2);
        let Shape::List(list) = &steps.0 else { return has_length };

        let unit = list.iter().fold(0, |unit, &step| gcd(unit, step.into())) as u64;
        let units = self.count / unit;
        let all_odd = list.iter().all(|step| step / unit % 2 == 1);
        if !has_length || self.count % unit != 0 || all_odd && units % 2 != parity {
            return false;
        }
        if units.saturating_mul(list.len() as u64) > MAX_WORK {
            return true;
        }
        // By count, and then by who is next.
        let mut reached = vec![[true, false]];
        for at in 1..=units {
            let before = list.iter().map_while(|step| at.checked_sub(step / unit));
            let after = |next: usize| before.clone().any(|n| reached[n as usize][1 - next]);
            reached.push([after(0), after(1)]);
        }
        reached[units as usize][self.mover.index()]
    }
}

/// The count at which a game was set up. It tells a record that no move is missing.
pub(crate) type Opening = Uncompared<u64>;

/// The most counts times steps that are tried: some milliseconds' worth.
const MAX_WORK: u64 = 1 << 22;

/// No game by the rules reaches that count with that player next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The count is past the target.
    #[error("play cannot reach {count}: the count must be 0 to {target}")]
    #[non_exhaustive]
    PastTarget {
        /// The count asked for.
        count: u64,
        /// The target.
        target: u64,
    },
    /// No number of moves that leaves that player next adds up to the count.
    #[error("play cannot reach {count} with the {next} player next: no {} number of these steps adds up to it", ["even", "odd"][next.index()])]
    #[non_exhaustive]
    Unreachable {
        /// The count asked for.
        count: u64,
        /// Who was to move next.
        next: Player,
    },
}

/// Whether the smallest and largest steps allow a number of moves to `count` that leaves seat
/// `next` to move.
pub(crate) fn has_length(steps: &Steps, count: u64, next: u64, seats: u64) -> bool {
    let (fewest, most) = (count.div_ceil(steps.largest()), count / steps.smallest());
    most.checked_sub(fewest).is_some_and(|spare| (next + seats - fewest % seats) % seats <= spare)
}
