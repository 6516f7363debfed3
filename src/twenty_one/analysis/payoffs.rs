//! The coefficients of the banker's win chance: a dense block for each ending.

use alloc::vec::Vec;

use super::{Move, PerMove, Tree, Wins, product};
use crate::twenty_one::rules::Role;

/// Picking out more than one column in this many is slower than reading whole rows.
const SPARSE: usize = 4;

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
        let holdings = &tree.holdings;
        let endings = tree.endings.iter().map(|ending| {
            (Wins::new(tree, ending), 1.0 / product(holdings.deals(ending.stage.drawn())))
        });
        let mut endings: Vec<_> = endings.collect();
        let size = |side: Move| tree.nodes[side.node].size();
        let mut blocks: Vec<_> = endings
            .iter()
            .map(|(wins, _)| Block {
                row_role: wins.row_role,
                rows: wins.rows,
                columns: wins.columns,
                chances: Vec::with_capacity(
                    [wins.rows, wins.columns]
                        .map(|side| tree.nodes[side.node].decisions.len())
                        .iter()
                        .product(),
                ),
            })
            .collect();

        // All the endings of one row share the ways to deal each other hand beside it.
        let (mut ways, mut won) = (Vec::new(), Vec::new());
        for (cards, rows) in holdings.by_size.iter().enumerate() {
            for row in rows {
                holdings.ways_beside(row, &mut ways);
                for (block, (wins, per_deal)) in blocks.iter_mut().zip(&mut endings) {
                    if size(block.rows) == cards {
                        wins.row(row, &mut won);
                        let chances = won.iter().zip(&ways[size(block.columns)]);
                        block
                            .chances
                            .extend(chances.map(|(&won, ways)| f64::from(won) * ways * *per_deal));
                    }
                }
            }
        }
        Self(blocks)
    }

    /// Adds, for each move of `role`, the banker's wins that come before that role moves again,
    /// against the other role's `weights`. Only the coefficients that meet a weight other than 0
    /// are read, so a small change of weights is cheap to add.
    pub fn add_values(&self, tree: &Tree, role: Role, weights: &PerMove, values: &mut PerMove) {
        let mut used = Vec::new();
        for block in &self.0 {
            let (own, other) = if block.row_role == role {
                (block.rows, block.columns)
            } else {
                (block.columns, block.rows)
            };
            let values = &mut values.of_mut(own.action)[tree.nodes[own.node].decisions.clone()];
            let weights = &weights.of(other.action)[tree.nodes[other.node].decisions.clone()];
            used.clear();
            used.extend(weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0.0));
            if block.row_role != role {
                for &(row, weight) in &used {
                    add_scaled(values, &block.chances[row * values.len()..], weight);
                }
            } else if used.len() > weights.len() / SPARSE {
                for (value, row) in values.iter_mut().zip(block.chances.chunks(weights.len())) {
                    *value += dot(row, weights);
                }
            } else if !used.is_empty() {
                for (value, row) in values.iter_mut().zip(block.chances.chunks(weights.len())) {
                    *value +=
                        used.iter().map(|&(column, weight)| row[column] * weight).sum::<f64>();
                }
            }
        }
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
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
