use alloc::format;
use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use crate::{ParseError, SetupError, gcd, parse_number, word};

/// What a win pays for each coin staked: 1 or more. It prints as `3:2` or `2`, and reads from those
/// and from `3/2`.
///
/// ```
/// use tally_games::table::Payout;
///
/// assert_eq!("6:4".parse(), Payout::new(3, 2));
/// assert!(Payout::new(1, 2).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Payout {
    /// These two are in lowest terms.
    pays: u32,
    staked: u32,
}

impl Payout {
    /// Pays `pays` coins for every `staked`.
    ///
    /// # Errors
    ///
    /// A payout under 1, or for a stake of 0.
    pub fn new(pays: u32, staked: u32) -> Result<Self, SetupError> {
        if staked == 0 || pays < staked {
            return Err(SetupError::Payout { pays, staked });
        }
        let divisor = gcd(pays.into(), staked.into()) as u32;
        Ok(Self { pays: pays / divisor, staked: staked / divisor })
    }

    /// Pays the stake and no more.
    pub const EVEN: Self = Self::in_lowest_terms(1, 1);

    pub(super) const fn in_lowest_terms(pays: u32, staked: u32) -> Self {
        Self { pays, staked }
    }

    /// The first number of the ratio, in lowest terms.
    pub fn pays(self) -> u32 {
        self.pays
    }

    /// The second number of the ratio.
    pub fn staked(self) -> u32 {
        self.staked
    }

    /// What one coin wins, without rounding.
    pub fn to_f64(self) -> f64 {
        f64::from(self.pays) / f64::from(self.staked)
    }

    /// What a stake wins, rounded down to a whole coin.
    pub(super) fn on(self, stake: u64) -> u128 {
        u128::from(stake) * u128::from(self.pays) / u128::from(self.staked)
    }

    /// The largest stake that wins no more than `most`.
    pub(super) fn largest_stake_within(self, most: u64) -> u64 {
        let least_too_much = (u128::from(most) + 1) * u128::from(self.staked);
        ((least_too_much - 1) / u128::from(self.pays)) as u64
    }
}

impl Ord for Payout {
    fn cmp(&self, other: &Self) -> Ordering {
        let ours = u64::from(self.pays) * u64::from(other.staked);
        ours.cmp(&(u64::from(other.pays) * u64::from(self.staked)))
    }
}

impl PartialOrd for Payout {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Payout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.staked {
            1 => self.pays.fmt(f),
            staked => f.pad(&format!("{}:{staked}", self.pays)),
        }
    }
}

impl FromStr for Payout {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let word = word(text).unwrap_or_default();
        let (pays, staked) = word.split_once([':', '/']).unwrap_or((&word, "1"));
        let number = |text| u32::try_from(parse_number(text).ok()?).ok();
        match (number(pays), number(staked)) {
            (Some(pays), Some(staked)) => Self::new(pays, staked),
            _ => Err(ParseError::new(
                text,
                "a payout: expected a whole number or a ratio, as in 2 or 3:2",
            )
            .into()),
        }
    }
}
