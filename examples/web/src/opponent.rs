//! The computer at 21, which under house rules must be solved first.

use std::cell::OnceCell;
use std::sync::Arc;

use tally_games::host::Computer;
use tally_games::twenty_one::{Analysis, Rules, Solver, StrategyTable};
use wasm_bindgen::JsError;

use crate::common::level::{AnyStrategy, GAP, Level, progress};
use crate::refusal;

pub struct Opponent {
    rules: Rules,
    stage: Stage,
    /// It is made when it is first needed. Rules that are too large have none.
    analysis: OnceCell<Option<Analysis>>,
}

/// The expert under house rules is solved a step at a time, so that the page can paint meanwhile.
/// Every other opponent is built in.
enum Stage {
    BuiltIn(Computer),
    Unsolved,
    Solving(Box<Solver>),
    Solved(Computer, Arc<StrategyTable>),
}

impl Opponent {
    pub fn new(level: Level, rules: &Rules) -> Result<Self, JsError> {
        let stage = if needs_solving(level, rules) {
            Stage::Unsolved
        } else {
            Stage::BuiltIn(playing(level.strategy(rules)?))
        };
        let rules = *rules;
        Ok(Self { rules, stage, analysis: OnceCell::new() })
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

    pub fn is_ready(&self) -> bool {
        matches!(self.stage, Stage::BuiltIn(_) | Stage::Solved(..))
    }

    /// It plays the opponent's moves, and its hints expect them. There is none until it is solved.
    pub fn computer(&mut self) -> Option<&mut Computer> {
        match &mut self.stage {
            Stage::BuiltIn(computer) | Stage::Solved(computer, _) => Some(computer),
            Stage::Unsolved | Stage::Solving(_) => None,
        }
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
            self.stage = solved(solver.strategy());
        }
        Ok(1.0)
    }

    /// The strategy that it has solved, as JSON.
    pub fn solution(&self) -> Option<String> {
        let Stage::Solved(_, table) = &self.stage else { return None };
        serde_json::to_string(table.as_ref()).ok()
    }

    /// Takes up an earlier `solution`, if it needs one and that one is for these rules.
    pub fn use_solution(&mut self, text: &str) {
        if self.is_ready() {
            return;
        }
        let Ok(table) = serde_json::from_str::<StrategyTable>(text) else { return };
        if *table.rules() == self.rules {
            self.stage = solved(table);
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analysis.get_or_init(|| Analysis::new(&self.rules).ok()).as_ref()
    }
}

/// A computer that is given a strategy plays 21 by that, whatever its level.
fn playing(strategy: AnyStrategy) -> Computer {
    Computer::new(tally_games::Level::Perfect).with_strategy(strategy)
}

fn solved(table: StrategyTable) -> Stage {
    let table = Arc::new(table);
    Stage::Solved(playing(table.clone()), table)
}

/// The library holds the expert's strategy for its default rules only.
fn needs_solving(level: Level, rules: &Rules) -> bool {
    level == Level::Expert && *rules != Rules::default()
}
