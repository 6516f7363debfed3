use std::sync::Arc;

use tally_games::twenty_one::{Rules, Solver, StrategyTable};
use wasm_bindgen::JsError;

use crate::level::{AnyStrategy, Level};

/// The expert under house rules is solved a step at a time, so that the page can paint meanwhile.
pub enum Opponent {
    Unsolved(Option<Box<Solver>>),
    Solved(StrategyTable),
    Ready(AnyStrategy),
}

impl Opponent {
    pub fn needs_solving(level: Level, rules: &Rules) -> bool {
        level == Level::Expert && *rules != Rules::default()
    }

    pub fn new(level: Level, rules: &Rules) -> Result<Self, JsError> {
        Ok(if Self::needs_solving(level, rules) {
            Self::Unsolved(None)
        } else {
            Self::Ready(level.strategy(rules)?)
        })
    }

    pub fn strategy(&self) -> Option<AnyStrategy> {
        match self {
            Self::Unsolved(_) => None,
            Self::Solved(table) => Some(Arc::new(table.clone())),
            Self::Ready(strategy) => Some(strategy.clone()),
        }
    }
}
