//! A figure for each move, and which move's is highest.

use crate::table::Move;

/// Two values that differ by less than this share are equal but for rounding, since they are sums
/// of different terms.
const ROUNDING: f64 = 1e-12;

/// What each move is worth with one hand, all in the same unit.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MoveValues {
    pub stand: f64,
    pub hit: f64,
    /// `None` where doubling is not allowed.
    pub double: Option<f64>,
}

impl MoveValues {
    /// Adds the values of another hand, which is dealt with this `chance`.
    pub fn add(&mut self, other: &Self, chance: f64) {
        self.stand += chance * other.stand;
        self.hit += chance * other.hit;
        if let Some(double) = other.double {
            *self.double.get_or_insert(0.0) += chance * double;
        }
    }

    pub fn highest(&self) -> f64 {
        let undoubled = self.stand.max(self.hit);
        self.double.map_or(undoubled, |double| double.max(undoubled))
    }

    /// Of moves that are worth the same, this is the first of stand, hit and double. The values must
    /// be returns and not gains, since their rounding errors are judged against their size.
    pub fn best(&self) -> Move {
        let as_good = self.highest() * (1.0 - ROUNDING);
        if self.stand >= as_good {
            Move::Stand
        } else if self.hit >= as_good {
            Move::Hit
        } else {
            Move::Double
        }
    }
}
