use super::ROWS;
use crate::twenty_one::analysis::{Strategy, classic_hit_chance};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{KINDS, Role};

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Expert;

impl Expert {
    /// The expert. There is nothing to set up.
    pub const fn new() -> Self {
        Self
    }
}

/// A hand's points, ascending after any zeros, and its chances of hitting in ten-thousandths.
///
/// The banker's five chances come first, and then the challenger's. Of each five, the first is
/// for when the other player has not stood, and the rest for when they stood on 1 to 4 cards.
type Row = ([u8; 4], [u16; 10]);

static TABLE: &[Row] = ROWS;

/// Numbers the ascending lists of four points below `KINDS`, without gaps.
#[inline]
const fn place([a, b, c, d]: [u8; 4]) -> usize {
    let (a, b, c, d) = (a as usize, b as usize, c as usize, d as usize);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

static ROW_AT_PLACE: [u16; place([0, 0, 0, KINDS as u8])] = {
    let mut rows = [0; place([0, 0, 0, KINDS as u8])];
    let mut row = 0;
    while row < TABLE.len() {
        rows[place(TABLE[row].0)] = row as u16;
        row += 1;
    }
    rows
};

impl Strategy for Expert {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        if !view.is_to_move() || !view.rules.is_standard() {
            return classic_hit_chance(view);
        }
        let mut points = [0, 1, 2, 3].map(|place| view.hand().rank_number(place));
        for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (points[i], points[j]) = (points[i].min(points[j]), points[i].max(points[j]));
        }
        let stood_on = view.other_card_count() * usize::from(view.other_has_stood());
        let column = 5 * usize::from(view.role() == Role::Challenger) + stood_on;
        f64::from(TABLE[usize::from(ROW_AT_PLACE[place(points)])].1[column]) / 10_000.0
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
