//! The computer at 21, and the odds against it.

use std::cell::OnceCell;
use std::sync::Arc;

use tally_games::twenty_one::{Advice, Adviser, Analysis, Rules, Solver, StrategyTable, View};
use wasm_bindgen::JsError;

use crate::common::level::{AnyStrategy, GAP, Level, progress};
use crate::refusal;

pub struct Opponent {
    rules: Rules,
    stage: Stage,
    /// These two are made when they are first needed. Rules that are too large have neither.
    analysis: OnceCell<Option<Analysis>>,
    adviser: OnceCell<Option<Adviser>>,
}

/// The expert under house rules is solved a step at a time, so that the page can paint meanwhile.
/// Every other opponent is built in.
enum Stage {
    BuiltIn(AnyStrategy),
    Unsolved,
    Solving(Box<Solver>),
    Solved(Arc<StrategyTable>),
}

impl Opponent {
    pub fn new(level: Level, rules: &Rules) -> Result<Self, JsError> {
        let stage = if needs_solving(level, rules) {
            Stage::Unsolved
        } else {
            Stage::BuiltIn(level.strategy(rules)?)
        };
        let rules = *rules;
        Ok(Self { rules, stage, analysis: OnceCell::new(), adviser: OnceCell::new() })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Refuses the expert if the rules are too large to solve.
    pub fn check_level(&self, level: Level) -> Result<(), JsError> {
        if needs_solving(level, &self.rules) && self.analysis().is_none() {
            return Err(refusal("tooLarge"));
        }
        Ok(())
    }

    /// How it plays, or `None` until it is solved.
    pub fn strategy(&self) -> Option<AnyStrategy> {
        match &self.stage {
            Stage::BuiltIn(strategy) => Some(strategy.clone()),
            Stage::Unsolved | Stage::Solving(_) => None,
            Stage::Solved(table) => Some(table.clone()),
        }
    }

    /// The odds of a hand against this opponent, unless the rules are too large.
    pub fn advice(&self, view: &View) -> Option<Advice> {
        let strategy = self.strategy()?;
        let analysis = self.analysis()?;
        let adviser = self.adviser.get_or_init(|| Adviser::against(analysis, &strategy).ok());
        adviser.as_ref()?.advice(view).ok()
    }

    /// Solves a little more, and returns the progress, from 0 to 1.
    pub fn solve_a_step(&mut self) -> Result<f64, JsError> {
        if matches!(self.stage, Stage::Unsolved) {
            let analysis = self.analysis().ok_or_else(|| refusal("tooLarge"))?;
            self.stage = Stage::Solving(Box::new(Solver::new(analysis)));
        }
        if let Stage::Solving(solver) = &mut self.stage {
            solver.step();
            if solver.bracket().gap() > GAP {
                return Ok(progress(solver, GAP));
            }
            self.stage = Stage::Solved(Arc::new(solver.strategy()));
        }
        Ok(1.0)
    }

    /// The strategy that it has solved, as JSON.
    pub fn solution(&self) -> Option<String> {
        let Stage::Solved(table) = &self.stage else { return None };
        serde_json::to_string(table.as_ref()).ok()
    }

    /// Takes up an earlier `solution`, if it needs one and that one is for these rules.
    pub fn use_solution(&mut self, text: &str) {
        if self.strategy().is_some() {
            return;
        }
        let Ok(table) = serde_json::from_str::<StrategyTable>(text) else { return };
        if *table.rules() == self.rules {
            self.stage = Stage::Solved(Arc::new(table));
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.get_or_init(|| Analysis::new(&self.rules).ok()).as_ref()
    }
}

/// The library holds the expert's strategy for its default rules only.
fn needs_solving(level: Level, rules: &Rules) -> bool {
    level == Level::Expert && *rules != Rules::default()
}
