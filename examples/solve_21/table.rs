//! The value of an open table, and advice on a hand at one.

use serde_json::json;
use tally_games::table::{Advice, Analysis, Move, Rules, Table};
use tally_games::{AnyGame, Budget, Card};

use crate::table_chart;
use crate::terminal::{Result, percent, progress, rules_of, say, tell};

/// Prints the value of best play and its chart, or the value of standing at a total.
pub fn solve(rules: &Rules, stand_at: Option<u32>, budget: &Budget, json: bool) -> Result {
    let analysis = progress::search(budget, "solving", |budget| Analysis::new(rules, budget))?;
    let value = match stand_at {
        Some(total) => analysis.value_standing_at(total),
        None => analysis.value(),
    };
    if json {
        say!("{}", json!({ "value": value }));
        return Ok(());
    }

    let play = match stand_at {
        Some(total) => format!("Standing at {} and never doubling,", rules.show_points(total)),
        None => "With best play".into(),
    };
    let favoured = if value > 0.0 { "seat" } else { "house" };
    let any_table = Table::new(rules.clone(), 0, [1])?;
    tell!("{}\n", rules_of(&AnyGame::new(any_table)?));
    tell!("{play} a lone seat gains {value:+.6} for each coin staked.");
    say!("The {favoured} has an edge of {}.", percent(value.abs(), 4));
    if stand_at.is_none() {
        say!("\n{}", table_chart::draw(&analysis, rules));
    }
    Ok(())
}

/// The cards that a seat can see.
pub struct Cards {
    pub hand: Vec<Card>,
    /// How many hands the seat has, with this one.
    pub hands: usize,
    pub banker: Option<Card>,
    pub showing: Vec<Card>,
}

pub fn advise(rules: &Rules, cards: &Cards, budget: &Budget, json: bool) -> Result {
    let advice = progress::search(budget, "solving", |budget| {
        Advice::for_split_hand(
            rules,
            &cards.hand,
            cards.hands,
            cards.banker,
            &cards.showing,
            budget,
        )
    })?;
    if json {
        let object = json!({
            "stand": advice.stand(),
            "hit": advice.hit(),
            "double": advice.double(),
            "split": advice.split(),
            "surrender": advice.surrender(),
        });
        say!("{object}");
        return Ok(());
    }

    let mut position = format!("You hold {}.", with_symbols(&cards.hand));
    if let Some(card) = cards.banker {
        position += &format!(" The banker shows {card:#}, and has no natural.");
    }
    if !cards.showing.is_empty() {
        position += &format!(" Also showing: {}.", with_symbols(&cards.showing));
    }
    tell!("{position}");
    say!("For each coin staked, with best play afterwards:");
    for choice in [Move::Stand, Move::Hit, Move::Double, Move::Split, Move::Surrender] {
        if let Some(gain) = advice.gain(choice) {
            say!("  {choice:10}{gain:+.6}");
        }
    }
    say!("Advice: {}.", advice.best());
    Ok(())
}

fn with_symbols(cards: &[Card]) -> String {
    let names: Vec<_> = cards.iter().map(|card| format!("{card:#}")).collect();
    names.join(" ")
}
