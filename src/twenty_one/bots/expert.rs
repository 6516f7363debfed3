//! Best play by the standard rules, looked up in a generated table.

use super::expert_table::ROWS;
use crate::twenty_one::solver::{Strategy, classic_hit_chance};
use crate::twenty_one::{KINDS, View};

/// Best play by the standard rules, ready at once.
///
/// Over both roles, no strategy beats it in more than 50.0001% of games. Its table is made
/// by the [`Solver`](crate::twenty_one::Solver), and it sometimes bluffs by standing low.
/// Where best play never goes, it takes the other player for a sensible person.
///
/// Under house rules it has no table, and merely stands a little under the target. Use
/// [`BestPlay`](crate::twenty_one::BestPlay) for any rules.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Expert, Rules};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// assert!(analysis.exploitability(&Expert::new())? < 1e-6);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Expert;

impl Expert {
    /// The expert. There is nothing to set up.
    pub const fn new() -> Self {
        Self
    }
}

impl Strategy for Expert {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        if !view.is_to_move() || !view.rules.is_standard() {
            return classic_hit_chance(view);
        }
        let points = sorted([0, 1, 2, 3].map(|card| view.hand().rank_number(card)));
        let (_, chances) = &TABLE[usize::from(ROW_AT_PLACE[place(points)])];
        let stood_on = view.other_card_count() * usize::from(view.other_has_stood());
        let column = COLUMNS_PER_ROLE * view.role().index() + stood_on;
        f64::from(chances[column]) / CERTAIN
    }

    fn ignores_order(&self) -> bool {
        true
    }
}

/// A hand's points, ascending after any zeros, and its chances of hitting in ten-thousandths.
///
/// The banker's five chances come first, and then the challenger's. Of each five, the first is
/// for when the other player has not stood, and the rest for when they stood on 1 to 4 cards.
type Row = ([u8; 4], [u16; 2 * COLUMNS_PER_ROLE]);

const COLUMNS_PER_ROLE: usize = 5;
const CERTAIN: f64 = 10_000.0;

static TABLE: &[Row] = ROWS;

/// How many ascending lists of four points there are.
const PLACES: usize = place([0, 0, 0, KINDS as u8]);

/// The row of the table for the hand at each place, so that a move needs no search.
static ROW_AT_PLACE: [u16; PLACES] = {
    let mut rows = [0; PLACES];
    let mut row = 0;
    while row < TABLE.len() {
        let (points, _) = TABLE[row];
        rows[place(points)] = row as u16;
        row += 1;
    }
    rows
};

/// Numbers the ascending lists of four points below `KINDS`, without gaps, by the combinatorial
/// number system: each term counts the ascending lists of that length that stay under its point.
#[inline]
const fn place([a, b, c, d]: [u8; 4]) -> usize {
    let [a, b, c, d] = [a as usize, b as usize, c as usize, d as usize];
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// A sorting network: these five exchanges sort any four numbers, with no branch to mispredict.
#[inline]
fn sorted(mut points: [u8; 4]) -> [u8; 4] {
    for (left, right) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let lower = points[left].min(points[right]);
        let higher = points[left].max(points[right]);
        points[left] = lower;
        points[right] = higher;
    }
    points
}
