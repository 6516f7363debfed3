use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use super::{PerMove, Tree, Wins};
use crate::vocabulary::gcd;

/// An exact chance, in lowest terms. It prints as `numerator/denominator`.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, StandAt};
///
/// let never_hit = StandAt::new(1);
/// let chance = Analysis::new(&Rules::default())?.exact_banker_win_chance(&never_hit, &never_hit)?;
/// assert_eq!((chance.numerator(), chance.denominator()), (755, 1431));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

impl Fraction {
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

    fn new(numerator: u128, denominator: u128) -> Self {
        let divisor = gcd(numerator, denominator);
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }
}

impl Ord for Fraction {
    /// Cross-multiplying could pass 128 bits, so this compares continued fractions.
    fn cmp(&self, other: &Self) -> Ordering {
        let [(a, b), (c, d)] = [self, other].map(|it| (it.numerator, it.denominator));
        (a / b).cmp(&(c / d)).then_with(|| match (a % b, c % d) {
            (a @ 0, c) | (a, c @ 0) => a.cmp(&c),
            (a, c) => {
                Self { numerator: d, denominator: c }.cmp(&Self { numerator: b, denominator: a })
            }
        })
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
    let holdings = &tree.holdings;
    let mut won_by_length = BTreeMap::<usize, u128>::new();
    for ending in &tree.endings {
        let (mut wins, mut won) = (Wins::new(tree, ending), Vec::new());
        let row_weights = weights[wins.row_role.index()].of(wins.rows.action);
        let column_weights = weights[wins.row_role.other().index()].of(wins.columns.action);
        let rows = tree.decisions_at(&tree.nodes[wins.rows.node]);
        for (r, row) in rows.filter(|&(r, _)| row_weights[r] != 0.0) {
            wins.row(row, &mut won);
            let columns = tree.decisions_at(&tree.nodes[wins.columns.node]).zip(&won);
            for ((c, column), &last_cards) in columns {
                if column_weights[c] == 0.0 || last_cards == 0 || row.first & column.last != 0 {
                    continue;
                }
                let orders = whole(row_weights[r])? * whole(column_weights[c])?;
                let cards = holdings.ways(row, 0).chain(holdings.ways(column, row.first));
                let won = won_by_length.entry(ending.stage.drawn()).or_default();
                *won = won.checked_add(times(orders, cards.chain([last_cards]))?)?;
            }
        }
    }

    let longest = won_by_length.keys().copied().fold(0, usize::max);
    let deals = times(1, holdings.deals(longest))?;
    let won =
        won_by_length.iter().map(|(&cards, &won)| times(won, holdings.deals(longest).skip(cards)));
    Some(Fraction::new(won.sum::<Option<u128>>()?, deals))
}

/// A float counts exactly only so far.
fn whole(weight: f64) -> Option<u128> {
    ((weight as u128).ilog2() < f64::MANTISSA_DIGITS).then_some(weight as u128)
}

fn times(start: u128, mut factors: impl Iterator<Item = u32>) -> Option<u128> {
    factors.try_fold(start, |product, factor| product.checked_mul(factor.into()))
}
