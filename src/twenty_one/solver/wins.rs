//! Counts the deals that the banker wins at an ending, by the rules' own verdict.
//!
//! An ending is a table, with a row for each holding of one side and a column for each of the
//! other's. A cell counts the ways to draw the last round's cards so that the game ends there and
//! the banker wins.
//!
//! The verdict depends on the totals, and not on the cards that make them. So it is found once for
//! each pair of totals, and kept as a *mask* of the classes that the row can draw for the banker to
//! win. A cell then only counts the cards of those classes that neither hand holds.
//!
//! Say that the banker hits 10 5 2 and the challenger has stood on Q 4, by the standard rules. Only
//! a four wins in this round: a lower card lets the game go on, and a higher one busts. So the mask
//! has that one class. The challenger holds one of the fours, and the cell is 3.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;
use core::{array, slice};

use super::{ByClass, Ending, Holding, Tree};
use crate::twenty_one::{Action, Role, Total};

/// All ones for each class that is in it, and zero for the rest. A row that stands draws nothing,
/// and has its one answer in the place of the first class.
type Mask = ByClass;

/// One ending's table, which is counted a row at a time.
pub(crate) struct Wins<'a> {
    tree: &'a Tree,
    ending: Ending,
    columns: Vec<Column>,
    /// Columns that can end on the same totals form a group. These are each group's totals: one for
    /// each class drawn after a hit, or just one after a stand.
    groups: Vec<Vec<u16>>,
    /// Every total that is in some group, in increasing order.
    column_totals: Vec<u16>,
    /// For each total of the rows counted so far: its mask against each total of a column.
    masks: BTreeMap<Total, Vec<Mask>>,
}

struct Column {
    /// How many cards it has of each class.
    held: ByClass,
    group: usize,
}

impl<'a> Wins<'a> {
    pub fn new(tree: &'a Tree, ending: Ending) -> Self {
        let holdings = tree.holdings_at(tree.node_of(ending.columns()));
        let mut columns = Vec::with_capacity(holdings.len());
        let mut groups: Vec<Vec<u16>> = Vec::new();
        for holding in holdings {
            let totals = final_totals(holding, ending.columns().action);
            let known = groups.iter().position(|group| totals.clone().eq(group.iter().copied()));
            columns.push(Column { held: holding.counts, group: known.unwrap_or(groups.len()) });
            if known.is_none() {
                groups.push(totals.collect());
            }
        }
        let distinct: BTreeSet<u16> = groups.iter().flatten().copied().collect();
        let column_totals = distinct.into_iter().collect();
        Self { tree, ending, columns, groups, column_totals, masks: BTreeMap::new() }
    }

    /// Sets `cells` to the row of a holding. A cell means nothing if its column does not fit in the
    /// pack beside that holding.
    pub fn count_row(&mut self, row: &Holding, cells: &mut Vec<u32>) {
        if !self.masks.contains_key(&row.hand.total) {
            self.masks.insert(row.hand.total, self.winning_draws(row));
        }
        self.fill_cells(row, cells);
    }

    fn fill_cells(&self, row: &Holding, cells: &mut Vec<u32>) {
        let masks = &self.masks[&row.hand.total][..];
        let outside_row = self.tree.holdings.count_by_class(!row.first);
        let deck_beside = |column: &Column| -> ByClass {
            array::from_fn(|class| outside_row[class].saturating_sub(column.held[class]))
        };
        let mask_if_stood = |column: &Column| &masks[usize::from(self.groups[column.group][0])];

        cells.clear();
        let columns = self.columns.iter();
        match (self.ending.rows().action, self.ending.columns().action) {
            // A side that hits has the rows, so here both have stood.
            (Action::Stand, _) => {
                cells.extend(columns.map(|column| u32::from(mask_if_stood(column)[0] != 0)));
            }
            (Action::Hit, Action::Stand) => {
                cells.extend(
                    columns.map(|column| count_cards(&deck_beside(column), mask_if_stood(column))),
                );
            }
            (Action::Hit, Action::Hit) => {
                cells.extend(columns.map(|column| {
                    count_pairs(&deck_beside(column), &self.groups[column.group], masks)
                }));
            }
        }
    }

    /// The masks of a row, indexed by the total that the column ends on.
    fn winning_draws(&self, row: &Holding) -> Vec<Mask> {
        let highest = self.column_totals.last().copied().unwrap_or(0);
        let mut masks = vec![Mask::default(); usize::from(highest) + 1];
        for &column_total in &self.column_totals {
            let mask = &mut masks[usize::from(column_total)];
            for (byte, row_total) in
                mask.iter_mut().zip(final_totals(row, self.ending.rows().action))
            {
                if self.banker_wins_here(row_total, column_total) {
                    *byte = u8::MAX;
                }
            }
        }
        masks
    }

    /// Whether the game ends with this round, and the banker wins it.
    fn banker_wins_here(&self, row_total: u16, column_total: u16) -> bool {
        let rules = &self.tree.rules;
        let stage = self.ending.stage;
        if stage.turn.is_some() && !rules.ends_game(row_total.max(column_total)) {
            return false;
        }
        let totals = match self.ending.row_role() {
            Role::Banker => [row_total, column_total],
            Role::Challenger => [column_total, row_total],
        };
        let (winner, _) = rules.judge(totals, stage.cards);
        winner == Role::Banker
    }
}

/// The totals that a holding can end on: by the class drawn after a hit, or its own after a stand.
fn final_totals(holding: &Holding, action: Action) -> impl Iterator<Item = u16> + Clone {
    let totals = match action {
        Action::Hit => &holding.totals[..],
        Action::Stand => slice::from_ref(&holding.hand.total),
    };
    totals.iter().map(|total| total.value)
}

/// The ways for both sides to draw from `deck` so that the banker wins. `column_totals` gives the
/// column's total by the class that it draws.
fn count_pairs(deck: &ByClass, column_totals: &[u16], masks: &[Mask]) -> u32 {
    let mut pairs = 0;
    for (&total, class) in column_totals.iter().zip(0..deck.len()) {
        let mask = &masks[usize::from(total)];
        // The row cannot draw the very card that the column does.
        let same_card = u32::from(mask[class] & 1);
        pairs += u32::from(deck[class]) * count_cards(deck, mask).saturating_sub(same_card);
    }
    pairs
}

/// How many cards of `deck` are in the classes of a mask.
fn count_cards(deck: &ByClass, mask: &Mask) -> u32 {
    const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let sixteen_bytes = u128::from_le_bytes(*deck) & u128::from_le_bytes(*mask);
    // No sum passes 54, so none carries out of its byte. The multiplication adds all eight bytes
    // into the highest.
    let eight_bytes = sixteen_bytes as u64 + (sixteen_bytes >> 64) as u64;
    (eight_bytes.wrapping_mul(ONE_IN_EACH_BYTE) >> 56) as u32
}
