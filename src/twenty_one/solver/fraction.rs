//! Win chances as exact fractions, counted in whole deals.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use super::{Ending, PerMove, Tree, Wins};
use crate::gcd;

/// An exact chance, in lowest terms. It prints as `numerator/denominator`.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, StandAt};
///
/// let never_hit = StandAt::new(1);
/// let chance = Analysis::new(&Rules::default())?.exact_banker_win_chance(&never_hit, &never_hit)?;
/// assert_eq!((chance.numerator(), chance.denominator()), (755, 1431));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

impl Fraction {
    fn new(numerator: u128, denominator: u128) -> Self {
        let divisor = gcd(numerator, denominator);
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The number above the line.
    pub fn numerator(&self) -> u128 {
        self.numerator
    }

    /// The number below the line, which is never 0.
    pub fn denominator(&self) -> u128 {
        self.denominator
    }

    /// The chance as a float.
    pub fn to_f64(&self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl Ord for Fraction {
    /// Cross-multiplying could pass 128 bits, so this compares continued fractions.
    fn cmp(&self, other: &Self) -> Ordering {
        let our_whole = self.numerator / self.denominator;
        let their_whole = other.numerator / other.denominator;
        if our_whole != their_whole {
            return our_whole.cmp(&their_whole);
        }
        let our_rest = self.numerator % self.denominator;
        let their_rest = other.numerator % other.denominator;
        if our_rest == 0 || their_rest == 0 {
            return our_rest.cmp(&their_rest);
        }
        // Of the two parts left over, the larger has the smaller reciprocal.
        let our_reciprocal = Self { numerator: self.denominator, denominator: our_rest };
        let their_reciprocal = Self { numerator: other.denominator, denominator: their_rest };
        their_reciprocal.cmp(&our_reciprocal)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}/{}", self.numerator, self.denominator))
    }
}

/// The banker's win chance, from whole-number weights by role, or `None` if it does not fit.
pub(crate) fn exact_win_chance(tree: &Tree, weights: [&PerMove; 2]) -> Option<Fraction> {
    // By the number of cards drawn: the ways to deal that many so that the banker wins with them.
    let mut won_by_length = BTreeMap::<usize, u128>::new();
    for &ending in &tree.endings {
        let won_here = deals_won(tree, ending, weights)?;
        if won_here > 0 {
            let won = won_by_length.entry(ending.stage.drawn()).or_default();
            *won = won.checked_add(won_here)?;
        }
    }

    // For a common denominator, every game is dealt on to the length of the longest.
    let longest = won_by_length.keys().copied().max().unwrap_or(0);
    let deals = times(1, tree.holdings.deals(longest))?;
    let mut won_in_all = 0;
    for (length, won) in won_by_length {
        won_in_all += times(won, tree.holdings.deals(longest).skip(length))?;
    }
    Some(Fraction::new(won_in_all, deals))
}

/// The ways to deal the cards of an ending so that play comes to it and the banker wins there.
fn deals_won(tree: &Tree, ending: Ending, weights: [&PerMove; 2]) -> Option<u128> {
    let holdings = &tree.holdings;
    let row_weights = weights[ending.row_role().index()].of(ending.rows().action);
    let column_weights = weights[ending.row_role().other().index()].of(ending.columns().action);
    let mut wins = Wins::new(tree, ending);
    let mut cells = Vec::new();
    let mut won: u128 = 0;
    for (row_decision, row) in tree.decisions_at(tree.node_of(ending.rows())) {
        let row_weight = row_weights[row_decision];
        if row_weight == 0.0 {
            continue;
        }
        wins.count_row(row, &mut cells);
        let columns = tree.decisions_at(tree.node_of(ending.columns()));
        for ((column_decision, column), &last_cards) in columns.zip(&cells) {
            let column_weight = column_weights[column_decision];
            if column_weight == 0.0 || last_cards == 0 || !row.fits_beside(column) {
                continue;
            }
            let orders = whole(row_weight)? * whole(column_weight)?;
            let held_cards = holdings.ways(row, 0).chain(holdings.ways(column, row.first));
            won = won.checked_add(times(orders, held_cards.chain([last_cards]))?)?;
        }
    }
    Some(won)
}

/// A weight as a whole number, or `None` if it is past where a float counts exactly.
fn whole(weight: f64) -> Option<u128> {
    let count = weight as u128;
    if count < 1 << f64::MANTISSA_DIGITS { Some(count) } else { None }
}

/// The product of `start` and all the factors, or `None` if it does not fit.
fn times(start: u128, mut factors: impl Iterator<Item = u32>) -> Option<u128> {
    factors.try_fold(start, |product, factor| product.checked_mul(factor.into()))
}
