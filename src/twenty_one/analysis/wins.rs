//! Counts the deals that the banker wins at each ending, by the rules' own verdict.

use alloc::vec::Vec;

use crate::twenty_one::analysis::holdings::Holding;
use crate::twenty_one::analysis::tree::{Ending, Move, Tree};
use crate::twenty_one::rules::action::Action;
use crate::twenty_one::rules::role::Role;

/// An ending as a table. The rows belong to a side that has just hit, if there is one.
pub(crate) struct Wins<'a> {
    tree: &'a Tree,
    certain: bool,
    pub row_role: Role,
    pub rows: Move,
    pub columns: Move,
    /// The totals that the columns' side can end on.
    column_totals: Vec<u16>,
}

impl<'a> Wins<'a> {
    pub fn new(tree: &'a Tree, ending: &Ending) -> Self {
        let banker_hit = ending.after[Role::Banker.index()].action == Action::Hit;
        let row_role = if banker_hit { Role::Banker } else { Role::Challenger };
        let (rows, columns) =
            (ending.after[row_role.index()], ending.after[row_role.other().index()]);
        let mut column_totals = Vec::new();
        for holding in tree.holdings_at(&tree.nodes[columns.node]) {
            match columns.action {
                Action::Hit => column_totals.extend(holding.totals.iter().map(|t| t.value)),
                Action::Stand => column_totals.push(holding.hand.total.value),
            }
        }
        column_totals.sort_unstable();
        column_totals.dedup();
        Self { tree, certain: ending.certain, row_role, rows, columns, column_totals }
    }

    /// For each column, the ways to draw the last round's cards so that the banker wins here.
    /// The count means nothing for a column that does not fit in the pack beside `row`.
    pub fn row(&self, row: &Holding) -> impl Iterator<Item = u32> {
        let holdings = &self.tree.holdings;
        let winners = self.winning_cards(row);
        self.tree.holdings_at(&self.tree.nodes[self.columns.node]).iter().map(move |column| {
            let free = holdings.pack & !row.first & !column.last;
            let against = |total: u16| winners[usize::from(total)];
            match (self.rows.action, self.columns.action) {
                (Action::Stand, _) => u32::from(against(column.hand.total.value) != 0),
                (_, Action::Stand) => (against(column.hand.total.value) & free).count_ones(),
                _ => {
                    let draws = holdings.classes.iter().zip(&column.totals);
                    let pairs = draws.map(|(class, total)| {
                        let (theirs, ours) = (class.set & free, against(total.value) & free);
                        // The two sides cannot draw the same card.
                        theirs.count_ones() * (ours.count_ones() - u32::from(ours & theirs != 0))
                    });
                    pairs.sum()
                }
            }
        })
    }

    /// By the other side's total: the cards that `row` can draw for the banker to win here. For a
    /// row that stands, that is any card or none.
    fn winning_cards(&self, row: &Holding) -> Vec<u64> {
        let (rules, holdings) = (&self.tree.rules, &self.tree.holdings);
        let highest = self.column_totals.last().copied().unwrap_or(0);
        let mut winners = alloc::vec![0; usize::from(highest) + 1];
        for &theirs in &self.column_totals {
            let banker_wins = |ours: u16| {
                let mut totals = [theirs; 2];
                totals[self.row_role.index()] = ours;
                (self.certain || rules.ends_game(ours.max(theirs)))
                    && rules.judge(totals).0 == Role::Banker
            };
            winners[usize::from(theirs)] = match self.rows.action {
                Action::Stand => u64::from(banker_wins(row.hand.total.value)),
                Action::Hit => {
                    let draws = holdings.classes.iter().zip(&row.totals);
                    draws.filter(|(_, total)| banker_wins(total.value)).map(|(c, _)| c.set).sum()
                }
            };
        }
        winners
    }
}
