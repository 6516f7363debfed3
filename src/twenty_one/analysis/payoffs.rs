//! The coefficients of the banker's win chance: a dense block for each ending.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::twenty_one::analysis::holdings::product;
use crate::twenty_one::analysis::per_move::{PerMove, add_scaled};
use crate::twenty_one::analysis::tree::{Move, Tree};
use crate::twenty_one::analysis::wins::Wins;
use crate::twenty_one::rules::role::Role;

pub(crate) struct Payoffs(Vec<Block>);

struct Block {
    row_role: Role,
    rows: Move,
    columns: Move,
    /// Row by row.
    chances: Vec<f64>,
}

impl Payoffs {
    pub fn new(tree: &Tree) -> Self {
        // Endings between hands of the same sizes share the ways to deal those hands.
        let mut by_sizes = BTreeMap::<_, Vec<_>>::new();
        for ending in &tree.endings {
            let wins = Wins::new(tree, ending);
            let sizes = [wins.rows, wins.columns].map(|side| tree.nodes[side.node].size());
            let deals = product(tree.holdings.deals(ending.cards_drawn));
            by_sizes.entry(sizes).or_default().push((wins, deals));
        }

        let (holdings, mut blocks) = (&tree.holdings, Vec::new());
        for (sizes, endings) in by_sizes {
            let [rows, columns] = sizes.map(|size| &holdings.by_size[size]);
            let first = blocks.len();
            blocks.extend(endings.iter().map(|(wins, _)| Block {
                row_role: wins.row_role,
                rows: wins.rows,
                columns: wins.columns,
                chances: Vec::with_capacity(rows.len() * columns.len()),
            }));
            for row in rows {
                let own = product(holdings.ways(row, 0));
                let ways = columns.iter().map(|c| own * product(holdings.ways(c, row.first)));
                let ways: Vec<f64> = ways.collect();
                for (block, (wins, deals)) in blocks[first..].iter_mut().zip(&endings) {
                    let chances = wins.row(row).zip(&ways);
                    block
                        .chances
                        .extend(chances.map(|(wins, ways)| f64::from(wins) * ways / deals));
                }
            }
        }
        Self(blocks)
    }

    /// For each move of `role`, the banker's wins that come before that role moves again, against
    /// the other role's `weights`.
    pub fn values(&self, tree: &Tree, role: Role, weights: &PerMove) -> PerMove {
        let mut values = PerMove::zeros(tree);
        for block in &self.0 {
            let (own, other) = if block.row_role == role {
                (block.rows, block.columns)
            } else {
                (block.columns, block.rows)
            };
            let values = &mut values.of_mut(own.action)[tree.nodes[own.node].decisions.clone()];
            let weights = &weights.of(other.action)[tree.nodes[other.node].decisions.clone()];
            if block.row_role == role {
                for (value, row) in values.iter_mut().zip(block.chances.chunks(weights.len())) {
                    *value += dot(row, weights);
                }
            } else {
                let rows = block.chances.chunks(values.len()).zip(weights);
                for (row, &weight) in rows.filter(|&(_, &weight)| weight != 0.0) {
                    add_scaled(values, row, weight);
                }
            }
        }
        values
    }
}

/// Keeps eight sums, since the compiler may not reorder one to use vector instructions.
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (a.chunks_exact(8), b.chunks_exact(8));
    let rest: f64 = a.remainder().iter().zip(b.remainder()).map(|(a, b)| a * b).sum();
    let mut sums = [0.0; 8];
    for (a, b) in a.zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f64>() + rest
}
