//! Best play boiled down to one total to stand at in each situation.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use tally_games::View;
use tally_games::twenty_one::{Role, Strategy, StrategyTable};

use crate::terminal::plural;

/// Every decision weighs at least this much, so that the chart also has a total for a situation that
/// best play never reaches.
const LEAST_WEIGHT: f64 = 1e-15;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Situation {
    pub role: Role,
    pub soft: bool,
    /// How many cards the other player stood on, if they have.
    pub stood_on: Option<usize>,
    pub cards: usize,
}

impl Situation {
    fn of(view: &View) -> Self {
        Self {
            role: view.role(),
            soft: view.hand().is_soft(),
            stood_on: view.other_has_stood().then(|| view.other_card_count()),
            cards: view.hand().cards().len(),
        }
    }

    pub fn other_side(&self) -> String {
        self.stood_on.map_or("has not stood".into(), |n| format!("stood on {}", plural(n, "card")))
    }

    pub fn title(&self) -> String {
        format!("As {}{}", self.role, if self.soft { ", with a soft ace" } else { "" })
    }
}

/// How often the full strategy hits and stands on one total.
#[derive(Default)]
pub struct Cell {
    pub hits: f64,
    pub stands: f64,
}

pub struct Row {
    pub by_total: BTreeMap<u32, Cell>,
    /// `None` means always hit.
    pub stand_at: Option<u32>,
}

impl Row {
    /// Picks the total that departs least often from the full strategy.
    fn new(by_total: BTreeMap<u32, Cell>) -> Self {
        let departures = |stand_at: &Option<u32>| -> f64 {
            let cells = by_total.iter();
            cells.map(|(&total, c)| if hits(*stand_at, total) { c.stands } else { c.hits }).sum()
        };
        let choices = by_total.keys().copied().map(Some).chain([None]);
        let stand_at = choices.min_by(|a, b| departures(a).total_cmp(&departures(b))).flatten();
        Self { by_total, stand_at }
    }
}

fn hits(stand_at: Option<u32>, total: u32) -> bool {
    stand_at.is_none_or(|stand_at| total < stand_at)
}

pub struct Chart(pub BTreeMap<Situation, Row>);

impl Chart {
    pub fn new(table: &StrategyTable) -> Self {
        let mut rows = BTreeMap::<Situation, BTreeMap<u32, Cell>>::new();
        for decision in table.decisions() {
            let view = decision.view();
            let weight = decision.frequency() + LEAST_WEIGHT;
            let cell = rows
                .entry(Situation::of(view))
                .or_default()
                .entry(view.hand().total())
                .or_default();
            cell.hits += weight * decision.hit_chance();
            cell.stands += weight * (1.0 - decision.hit_chance());
        }
        Self(rows.into_iter().map(|(situation, cells)| (situation, Row::new(cells))).collect())
    }

    /// The rows of each role's hard and soft hands.
    pub fn panels(&self) -> Vec<Vec<(&Situation, &Row)>> {
        let rows: Vec<_> = self.0.iter().collect();
        rows.chunk_by(|(a, _), (b, _)| (a.role, a.soft) == (b.role, b.soft))
            .map(Vec::from)
            .collect()
    }
}

impl Strategy for Chart {
    fn hit_chance(&self, view: &View) -> f64 {
        let row = self.0.get(&Situation::of(view));
        f64::from(row.is_some_and(|row| hits(row.stand_at, view.hand().total())))
    }

    fn ignores_order(&self) -> bool {
        true
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return writeln!(f, "Round 1 ends every game, so there is nothing to choose.");
        }
        writeln!(f, "Stand at the total shown or more, and hit below it.")?;
        for panel in self.panels() {
            let sizes: BTreeSet<usize> =
                panel.iter().map(|(situation, _)| situation.cards).collect();
            write!(f, "\n{}\n  {:<28}", panel[0].0.title(), "cards in your hand:")?;
            for size in &sizes {
                write!(f, "{size:>5}")?;
            }
            for line in panel.chunk_by(|(a, _), (b, _)| a.stood_on == b.stood_on) {
                write!(f, "\n  {:<28}", format!("the other {}", line[0].0.other_side()))?;
                for &cards in &sizes {
                    match self.0.get(&Situation { cards, ..*line[0].0 }) {
                        Some(Row { stand_at: Some(total), .. }) => write!(f, "{total:>5}")?,
                        Some(Row { stand_at: None, .. }) => write!(f, "{:>5}", "hit")?,
                        None => write!(f, "{:>5}", "-")?,
                    }
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
