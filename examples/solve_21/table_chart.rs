//! Best play at an open table, as a chart by total.

use std::collections::{BTreeMap, BTreeSet};

use tally_games::Card;
use tally_games::table::{Analysis, ChartEntry, Move, Payout, Rules};

use crate::terminal::{plural, wrap};

/// Hard totals come before soft ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    pair: Option<Card>,
    is_soft: bool,
    total: u32,
}

pub fn draw(analysis: &Analysis, rules: &Rules) -> String {
    let (pairs, entries): (Vec<_>, Vec<_>) = analysis.chart().partition(|it| it.pair().is_some());
    if entries.is_empty() {
        return "The seat has nothing to choose.".into();
    }
    let by_banker = |entry: &ChartEntry| entry.banker();
    let length_matters = rules.base().full_hand_wins() || rules.full_hand_pays() > Payout::EVEN;
    let mut key = String::from("S is stand and H is hit.");
    if rules.doubling() {
        key += " D is double.";
    }
    if rules.surrender() {
        key += " R is surrender.";
    }

    let mut charts = String::new();
    if rules.opening() == 1 {
        charts += "By total and number of cards:\n";
        charts += &grid(&entries, ChartEntry::cards, |cards| cards.to_string(), rules);
    } else if length_matters {
        for cards in entries.iter().map(ChartEntry::cards).collect::<BTreeSet<_>>() {
            let of_length: Vec<_> =
                entries.iter().filter(|it| it.cards() == cards).cloned().collect();
            charts += &format!("With {}, by total and banker's card:\n", plural(cards, "card"));
            charts += &grid(&of_length, by_banker, rank_name, rules);
        }
    } else {
        charts += "By total and banker's card:\n";
        charts += &grid(&entries, by_banker, rank_name, rules);
        if rules.doubling() {
            key += " With a third card, Dh is hit and Ds is stand.";
        }
        if rules.surrender() {
            key += " Likewise, Rh is hit and Rs is stand.";
        }
        key += " Each row is for the fewest cards that make its total.";
    }
    if !pairs.is_empty() {
        charts += "By pair and banker's card:\n";
        charts += &grid(&pairs, by_banker, rank_name, rules);
        key += " P is split.";
    }
    key += " Best play also weighs which cards make up a total: ask with --hand.";
    charts + &wrap(&key)
}

/// A row for each total and a column for each value of `column_of`, and then an empty line.
fn grid<Column: Ord + Copy>(
    entries: &[ChartEntry],
    column_of: impl Fn(&ChartEntry) -> Column,
    heading: impl Fn(Column) -> String,
    rules: &Rules,
) -> String {
    let columns: BTreeSet<Column> = entries.iter().map(&column_of).collect();
    // The moves in a cell are by rising number of cards, as the entries are.
    let mut rows: BTreeMap<Row, BTreeMap<Column, Vec<Move>>> = BTreeMap::new();
    for entry in entries {
        let row = rows
            .entry(Row { pair: entry.pair(), is_soft: entry.is_soft(), total: entry.total() })
            .or_default();
        row.entry(column_of(entry)).or_default().push(entry.best());
    }

    let mut text = line("", columns.iter().map(|&column| heading(column)));
    for (row, cells) in rows {
        let soft = if row.is_soft { "soft " } else { "" };
        let label = match row.pair {
            Some(_) => format!("{0}, {0}", rank_name(row.pair)),
            None => format!("{soft}{}", rules.show_points(row.total)),
        };
        let cell = |column| letters(cells.get(column).map_or(&[], Vec::as_slice)).to_owned();
        text += &line(&label, columns.iter().map(cell));
    }
    text + "\n"
}

fn line(label: &str, cells: impl Iterator<Item = String>) -> String {
    let mut line = format!("{label:>9}   ");
    for cell in cells {
        line += &format!("{cell:4}");
    }
    format!("{}\n", line.trim_end())
}

fn letters(moves: &[Move]) -> &'static str {
    match moves {
        [] => "",
        [Move::Double, Move::Hit, ..] => "Dh",
        [Move::Double, Move::Stand, ..] => "Ds",
        [Move::Double, ..] => "D",
        [Move::Surrender, Move::Hit, ..] => "Rh",
        [Move::Surrender, Move::Stand, ..] => "Rs",
        [Move::Surrender, ..] => "R",
        [Move::Split, ..] => "P",
        [Move::Hit, ..] => "H",
        _ => "S",
    }
}

fn rank_name(card: Option<Card>) -> String {
    card.and_then(Card::rank).map_or("Jkr".into(), |rank| rank.to_string())
}
