//! The results of a tournament, and how far they can be trusted.

use core::ops::RangeInclusive;

use crate::{Setting, SetupError};

/// What a game scores, in half points.
pub(super) const LOSS: usize = 0;
pub(super) const DRAW: usize = 1;
pub(super) const WIN: usize = 2;

/// So that the games, two a deal, fit a `u64`.
const MAX_DEALS: u64 = u64::MAX / 2;

/// What happened in a [`Tournament`](crate::Tournament). The default is a tally of no games.
///
/// ```
/// use tally_games::counting::{Level, Opponent};
/// use tally_games::{Grab30, Tournament};
///
/// let perfect = Opponent::new(Grab30::new().rules(), Level::Perfect)?;
/// let tally = Tournament::new(0, |_, _| Grab30::new()).play(&perfect, &perfect, 0..50)?;
/// assert_eq!((tally.games(), tally.wins(), tally.score()), (100, [50, 50], 0.5));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("score", "results"))]
pub struct Tally {
    /// How many deals the first bot lost, drew and won from the first seat (the row) and from the
    /// second (the column). An index is that game's half points.
    deals: [[u64; 3]; 3],
}

impl Tally {
    fn from_counts(deals: [[u128; 3]; 3]) -> Result<Self, SetupError> {
        if deals.as_flattened().iter().sum::<u128>() > MAX_DEALS.into() {
            return Err(Setting::Deals.over(MAX_DEALS));
        }
        Ok(Self { deals: deals.map(|row| row.map(|count| count as u64)) })
    }

    /// Counts a deal, by the first bot's half points from the first seat and from the second.
    #[inline]
    pub(crate) fn add(&mut self, first: usize, second: usize) {
        self.deals[first][second] += 1;
    }

    /// The tally of both. They should be of the same two bots, in the same order, on other deals.
    ///
    /// # Errors
    ///
    /// More games in all than fit a `u64`.
    pub fn merge(&self, other: &Self) -> Result<Self, SetupError> {
        let sum = |row: usize, column: usize| self.deals[row][column] + other.deals[row][column];
        Self::from_counts([0, 1, 2].map(|row| [0, 1, 2].map(|column| sum(row, column).into())))
    }

    /// How many games were played: two for each deal.
    pub fn games(&self) -> u64 {
        2 * self.deals.as_flattened().iter().sum::<u64>()
    }

    /// How many games each bot won, in the order they were given.
    pub fn wins(&self) -> [u64; 2] {
        [self.games_scoring(WIN), self.games_scoring(LOSS)]
    }

    /// How many games neither won.
    pub fn draws(&self) -> u64 {
        self.games_scoring(DRAW)
    }

    fn games_scoring(&self, half_points: usize) -> u64 {
        (0..3).map(|other| self.deals[half_points][other] + self.deals[other][half_points]).sum()
    }

    /// The first bot's share of the games, a draw counting half. It is 0.5 before any game.
    pub fn score(&self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins()[0] as f64 + self.draws() as f64 / 2.0) / games as f64,
        }
    }

    /// A 95% confidence interval for the score.
    ///
    /// A deal's two games share their cards, so each deal counts as one observation. As in the
    /// Agresti–Coull interval, about two deals lost outright and two won are added first, which
    /// keeps the interval honest when the deals are few or all alike.
    pub fn confidence_interval(&self) -> RangeInclusive<f64> {
        // The normal distribution has 95% of its weight within this many standard deviations.
        const Z: f64 = 1.959_963_984_540_054;
        // A deal scores 0 to 4 half points in its two games, which is so many quarters of the most.
        let mut by_quarters = [Z * Z / 2.0, 0.0, 0.0, 0.0, Z * Z / 2.0];
        for (first, row) in self.deals.iter().enumerate() {
            for (second, &deals) in row.iter().enumerate() {
                by_quarters[first + second] += deals as f64;
            }
        }
        let deals: f64 = by_quarters.iter().sum();
        let average = |of: &dyn Fn(f64) -> f64| {
            let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(by_quarters);
            scores.map(|(score, count)| of(score) * count).sum::<f64>() / deals
        };
        let mean = average(&|score| score);
        let variance = average(&|score| (score - mean) * (score - mean));
        let margin = Z * sqrt(variance / deals);
        (mean - margin).max(0.0)..=(mean + margin).min(1.0)
    }
}

/// Heron's method, since `core` has no square root. From 1, it settles in time for any `square`
/// between 2^-140 and 1.
fn sqrt(square: f64) -> f64 {
    let mut root = 1.0;
    for _ in 0..80 {
        root = (root + square / root) / 2.0;
    }
    root
}

#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Serialize};

    use super::Tally;
    use crate::record::saved::{LoadError, StringU64, through_form};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a tally")]
    struct Form {
        deals: [[StringU64; 3]; 3],
    }

    through_form!(Tally, Form, "tally", save: save, load: load);

    fn save(tally: &Tally) -> Form {
        Form { deals: tally.deals.map(|row| row.map(StringU64)) }
    }

    fn load(form: Form) -> Result<Tally, LoadError> {
        let counts = form.deals.map(|row| row.map(|StringU64(count)| u128::from(count)));
        Ok(Tally::from_counts(counts)?)
    }
}
