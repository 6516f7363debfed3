//! Counts the deals that the banker wins at each ending, by the rules' own verdict.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;
use core::{array, slice};

use super::{ByClass, Ending, Holding, Move, Tree};
use crate::twenty_one::rules::{Action, Role};

/// An ending as a table. The rows belong to a side that has just hit, if there is one.
pub(crate) struct Wins<'a> {
    tree: &'a Tree,
    certain: bool,
    cards: [u8; 2],
    pub row_role: Role,
    pub rows: Move,
    pub columns: Move,
    /// The totals that the columns' side can end on.
    column_totals: Vec<u16>,
    /// By column: its cards by class, and which of the `starts` it has.
    hands: Vec<(ByClass, usize)>,
    /// For each total that a column holds: the totals that it ends on, by the class drawn if it hit.
    starts: Vec<Vec<u16>>,
    /// For each total that a row holds, the row's draws that win for the banker, against each total.
    known: BTreeMap<(u16, bool), Vec<ByClass>>,
}

impl<'a> Wins<'a> {
    pub fn new(tree: &'a Tree, ending: &Ending) -> Self {
        let banker_hit = ending.after[Role::Banker.index()].action == Action::Hit;
        let row_role = if banker_hit { Role::Banker } else { Role::Challenger };
        let (rows, columns) =
            (ending.after[row_role.index()], ending.after[row_role.other().index()]);
        let (mut starts, mut hands) = (Vec::new(), Vec::new());
        for holding in tree.holdings_at(&tree.nodes[columns.node]) {
            let ends = ends(holding, columns.action);
            let start =
                starts.iter().position(|known: &Vec<u16>| ends.clone().eq(known.iter().copied()));
            let start = start.unwrap_or_else(|| {
                starts.push(ends.collect());
                starts.len() - 1
            });
            hands.push((holding.counts, start));
        }
        let column_totals =
            starts.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let (certain, cards, known) =
            (ending.stage.turn.is_none(), ending.stage.cards, BTreeMap::new());
        Self { tree, certain, cards, row_role, rows, columns, column_totals, hands, starts, known }
    }

    /// For each column, the ways to draw the last round's cards so that the banker wins here.
    /// The count means nothing for a column that does not fit in the pack beside `row`.
    pub fn row(&mut self, row: &Holding, won: &mut Vec<u32>) {
        let key = (row.hand.total.value, row.hand.total.soft);
        if !self.known.contains_key(&key) {
            self.known.insert(key, self.winning_draws(row));
        }
        let (winners, unheld) = (&self.known[&key], self.tree.holdings.free_by_class(row.first));
        let free =
            |held: &ByClass| array::from_fn(|class| unheld[class].saturating_sub(held[class]));
        let ends =
            |start: usize| self.starts[start].iter().map(|&total| &winners[usize::from(total)]);
        let stood = |start: usize| &winners[usize::from(self.starts[start][0])];
        won.clear();
        let hands = self.hands.iter();
        match (self.rows.action, self.columns.action) {
            (Action::Stand, _) => {
                won.extend(hands.map(|&(_, start)| u32::from(stood(start)[0] != 0)))
            }
            (_, Action::Stand) => {
                won.extend(hands.map(|(held, start)| count(&free(held), stood(*start))))
            }
            _ => won.extend(hands.map(|(held, start)| {
                let free = free(held);
                // The two sides cannot draw the same card.
                let pairs = ends(*start).zip(0..free.len()).map(|(ours, theirs)| {
                    u32::from(free[theirs])
                        * count(&free, ours).saturating_sub(u32::from(ours[theirs] & 1))
                });
                pairs.sum::<u32>()
            })),
        }
    }

    /// By the other side's total: a mask of the classes that `row` can draw for the banker to win
    /// here. A row that stands has one answer, in the place of the first class.
    fn winning_draws(&self, row: &Holding) -> Vec<ByClass> {
        let rules = &self.tree.rules;
        let highest = self.column_totals.last().copied().unwrap_or(0);
        let mut winners = vec![ByClass::default(); usize::from(highest) + 1];
        for &theirs in &self.column_totals {
            for (mask, ours) in
                winners[usize::from(theirs)].iter_mut().zip(ends(row, self.rows.action))
            {
                let mut totals = [theirs; 2];
                totals[self.row_role.index()] = ours;
                let is_over = self.certain || rules.ends_game(ours.max(theirs));
                *mask = u8::MAX
                    * u8::from(is_over && rules.judge(totals, self.cards).0 == Role::Banker);
            }
        }
        winners
    }
}

/// The totals that a holding can end on: by the class drawn after a hit, or its own after a stand.
fn ends(holding: &Holding, action: Action) -> impl Iterator<Item = u16> + Clone {
    let totals = if action == Action::Hit {
        &holding.totals[..]
    } else {
        slice::from_ref(&holding.hand.total)
    };
    totals.iter().map(|total| total.value)
}

/// How many of the cards are in the classes of a mask.
#[inline]
fn count(cards: &ByClass, mask: &ByClass) -> u32 {
    // No sum passes 54, so one multiplication adds the eight bytes into the highest.
    let bytes = u128::from_le_bytes(*cards) & u128::from_le_bytes(*mask);
    ((bytes as u64 + (bytes >> 64) as u64).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
}
