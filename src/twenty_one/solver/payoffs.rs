//! The coefficients of the banker's win chance: a dense block for each ending.

use alloc::vec::Vec;

use super::{Ending, PerMove, Tree, Wins, product};
use crate::twenty_one::Role;

/// Picking out more than one column in this many is slower than reading whole rows.
const SPARSE: usize = 4;

/// For each ending and each pair of holdings: the chance that one order of each is dealt, and that
/// the last round's cards then end the game with a win for the banker.
pub(crate) struct Payoffs {
    /// In the order of the tree's endings.
    blocks: Vec<Block>,
}

impl Payoffs {
    pub fn new(tree: &Tree) -> Self {
        let empty = |&ending| Block { ending, chances: Vec::new() };
        let mut this = Self { blocks: tree.endings.iter().map(empty).collect() };
        for size in 0..tree.holdings.by_size.len() {
            this.fill_blocks(tree, size);
        }
        this
    }

    /// Fills the blocks whose rows hold `size` cards. They are filled side by side, because all of
    /// a holding's rows need the same ways to deal each other holding beside it.
    fn fill_blocks(&mut self, tree: &Tree, size: usize) {
        let holdings = &tree.holdings;
        let rows = &holdings.by_size[size];
        let mut unfilled = Vec::new();
        for Block { ending, chances } in &mut self.blocks {
            if tree.node_of(ending.rows()).size() != size {
                continue;
            }
            let columns = tree.node_of(ending.columns());
            chances.reserve_exact(rows.len() * columns.decisions.len());
            unfilled.push(Unfilled {
                chances,
                wins: Wins::new(tree, *ending),
                column_size: columns.size(),
                deal_chance: 1.0 / product(holdings.deals(ending.stage.drawn())),
            });
        }

        let mut ways = Vec::new();
        let mut cells = Vec::new();
        for row in rows {
            holdings.ways_beside(row, &mut ways);
            for block in &mut unfilled {
                block.wins.count_row(row, &mut cells);
                let deal_chance = block.deal_chance;
                let columns = cells.iter().zip(&ways[block.column_size]);
                block
                    .chances
                    .extend(columns.map(|(&won, ways)| f64::from(won) * ways * deal_chance));
            }
        }
    }

    /// Adds, for each move of `role`, the banker's wins that come before that role moves again,
    /// against the other role's `weights`. Only the coefficients that meet a weight other than 0
    /// are read, so a small change of weights is cheap to add.
    pub fn add_values(&self, tree: &Tree, role: Role, weights: &PerMove, values: &mut PerMove) {
        let mut used = Vec::new();
        for block in &self.blocks {
            let own = block.ending.after[role.index()];
            let other = block.ending.after[role.other().index()];
            let values = &mut values.of_mut(own.action)[tree.node_of(own).decisions.clone()];
            let weights = &weights.of(other.action)[tree.node_of(other).decisions.clone()];
            used.clear();
            for (place, &weight) in weights.iter().enumerate() {
                if weight != 0.0 {
                    used.push(UsedWeight { place, weight });
                }
            }

            if used.is_empty() {
                continue;
            }
            if block.ending.row_role() != role {
                block.add_to_columns(&used, values);
            } else if used.len() > weights.len() / SPARSE {
                block.add_to_rows(weights, values);
            } else {
                block.add_few_to_rows(&used, values);
            }
        }
    }
}

/// A block's coefficients, and what it takes to add a row to them.
struct Unfilled<'a> {
    chances: &'a mut Vec<f64>,
    wins: Wins<'a>,
    /// How many cards a column holds.
    column_size: usize,
    /// The chance of any one deal of all the cards drawn.
    deal_chance: f64,
}

/// A weight other than 0, and the place of its holding.
struct UsedWeight {
    place: usize,
    weight: f64,
}

/// The coefficients of one ending.
struct Block {
    ending: Ending,
    /// Row by row.
    chances: Vec<f64>,
}

impl Block {
    /// Adds to each column's value its coefficients in the given rows, times their weights.
    fn add_to_columns(&self, rows: &[UsedWeight], values: &mut [f64]) {
        for &UsedWeight { place, weight } in rows {
            let row = &self.chances[place * values.len()..];
            for (value, chance) in values.iter_mut().zip(row) {
                *value += chance * weight;
            }
        }
    }

    /// Adds to each row's value all its coefficients, times the columns' weights.
    fn add_to_rows(&self, weights: &[f64], values: &mut [f64]) {
        for (value, row) in values.iter_mut().zip(self.chances.chunks(weights.len())) {
            *value += dot(row, weights);
        }
    }

    /// Adds to each row's value its coefficients in the given columns, times their weights.
    fn add_few_to_rows(&self, columns: &[UsedWeight], values: &mut [f64]) {
        let width = self.chances.len() / values.len();
        for (value, row) in values.iter_mut().zip(self.chances.chunks(width)) {
            *value += columns.iter().map(|column| row[column.place] * column.weight).sum::<f64>();
        }
    }
}

/// The sum of the products of two lists, term by term.
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    // The compiler may not reorder one sum of floats to use vector instructions, so keep several.
    const LANES: usize = 8;
    let a = a.chunks_exact(LANES);
    let b = b.chunks_exact(LANES);
    let rest: f64 = a.remainder().iter().zip(b.remainder()).map(|(a, b)| a * b).sum();
    let mut sums = [0.0; LANES];
    for (a, b) in a.zip(b) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f64>() + rest
}
