//! Reads the values of flags as forgivingly as typed moves.

use clap::ValueEnum;
use tally_games::host::{Language, Words};
use tally_games::text::{normalize, parse_number};
use tally_games::{AnyGame, Budget, Seed};

use super::Result;

pub fn number<T: TryFrom<u64>>(text: &str) -> Result<T> {
    Ok(T::try_from(parse_number(text)?).map_err(|_| "the number is far too large")?)
}

/// The items of a list with commas or spaces between them, in the order given.
pub fn items(text: &str) -> Vec<String> {
    let text = normalize(text);
    let inner = text.trim_start_matches(['[', '{', '(']).trim_end_matches([']', '}', ')']);
    inner.split([',', ' ', ';', '、']).filter(|item| !item.is_empty()).map(Into::into).collect()
}

pub fn numbers<T: TryFrom<u64>>(text: &str) -> Result<Vec<T>> {
    items(text).iter().map(|item| number(item)).collect()
}

pub fn between(text: &str, least: u32, most: u32) -> Result<u32> {
    let found = number(text).ok().filter(|found| (least..=most).contains(found));
    Ok(found.ok_or_else(|| format!("expected a whole number from {least} to {most}"))?)
}

pub fn choice<T: ValueEnum>(text: &str) -> Result<T> {
    T::from_str(&normalize(text), false).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        format!("expected one of: {}", names.join(", ")).into()
    })
}

/// The start of a named game, from which a program takes its rules.
pub fn named_game(name: &str, language: Language) -> Result<AnyGame> {
    Ok(AnyGame::start(name, 0, 2).map_err(|why| Words::new(language).start_refusal(&why))?)
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Budget")]
pub struct BudgetFlags {
    /// The units of work that each search may spend [default: 500000000]
    #[arg(long, value_name = "UNITS", value_parser = number::<u64>)]
    work_budget: Option<u64>,
    /// The memory that each search may take [default: 2^28]
    #[arg(long, value_name = "BYTES", value_parser = number::<u64>)]
    memory_budget: Option<u64>,
}

impl BudgetFlags {
    pub fn budget(&self) -> Budget {
        let mut budget = Budget::new();
        if let Some(units) = self.work_budget {
            budget = budget.work_budget(units);
        }
        if let Some(bytes) = self.memory_budget {
            budget = budget.memory_budget(bytes);
        }
        budget
    }
}

/// The seed of `--seed`, or else a key that nobody can guess.
pub fn seed_or_key(given: Option<Seed>) -> Result<Seed> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    let mut key = [0; 32];
    getrandom::fill(&mut key)?;
    Ok(key.into())
}

/// A seed as `--seed` takes it.
pub fn seed_text(seed: Seed) -> String {
    match seed.to_u64() {
        Some(number) => number.to_string(),
        None => seed.to_key().map(|byte| format!("{byte:02x}")).concat(),
    }
}
