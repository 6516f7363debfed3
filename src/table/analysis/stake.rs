//! What a stake gets back, once the table has rounded it to whole coins.

use crate::table::{Payout, Rules};

/// The stake that returns are worked out for.
#[derive(Clone, Copy)]
pub(super) enum Stake {
    /// A stake that needs no rounding.
    Unrounded,
    Coins(u64),
}

impl Stake {
    /// The table has checked that the seat can pay for a double, or else its value is never used.
    pub fn doubled(self) -> Self {
        match self {
            Self::Unrounded => Self::Unrounded,
            Self::Coins(coins) => Self::Coins(coins.saturating_mul(2)),
        }
    }

    /// What comes back for each coin of a stake that wins this payout.
    #[inline]
    pub fn won(self, payout: Payout) -> f64 {
        match self {
            Self::Coins(coins) if coins % u64::from(payout.staked()) != 0 => {
                1.0 + payout.on(coins) as f64 / coins as f64
            }
            Self::Coins(_) | Self::Unrounded => 1.0 + payout.to_f64(),
        }
    }

    /// What comes back for each coin of a stake that is surrendered.
    pub fn surrendered(self) -> f64 {
        match self {
            Self::Unrounded => 0.5,
            Self::Coins(coins) => (coins / 2) as f64 / coins as f64,
        }
    }

    /// Whether rounding makes a doubled hand win another amount for each coin. Such a hand is never
    /// a natural.
    pub fn rounds_otherwise_if_doubled(self, rules: &Rules) -> bool {
        let payouts = [rules.target_pays, rules.full_hand_pays];
        payouts.into_iter().any(|payout| self.won(payout) != self.doubled().won(payout))
    }
}
