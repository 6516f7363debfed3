//! The variants again, as plainly as possible. Only `Spec::game` touches the crate.

use std::collections::HashMap;

use proptest::prelude::*;
use tally_games::counting::{Convention, Rules, Steps, VariantGame, VariantRules};

#[derive(Clone, Debug)]
pub struct Spec {
    pub target: u64,
    pub steps: [Vec<u64>; 2],
    pub misere: bool,
    pub no_repeat: bool,
    pub die: bool,
    pub growth: Option<u64>,
    pub uses: Option<u64>,
    pub finish: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub left: u64,
    pub mover: usize,
    last: Option<u64>,
    /// Sorted, and kept only if uses are limited.
    played: Vec<u64>,
}

pub type Known = HashMap<State, u64>;

/// Any combination of variants, on steps from `steps`.
pub fn specs<S: Strategy<Value = Vec<u64>>>(
    targets: std::ops::Range<u64>,
    steps: impl Fn() -> S,
) -> impl Strategy<Value = Spec> {
    let (sometimes, up_to) =
        (|| prop::bool::weighted(0.3), |most| prop::option::weighted(0.4, 1..=most));
    let finish = prop::sample::select(&["exact", "overshoot", "short"][..]);
    let second = prop::option::weighted(0.3, steps());
    (
        targets,
        steps(),
        second,
        any::<bool>(),
        sometimes(),
        sometimes(),
        up_to(3_u64),
        up_to(4),
        finish,
    )
        .prop_map(|(target, first, second, misere, no_repeat, die, growth, uses, finish)| {
            let steps = [first.clone(), second.unwrap_or(first)];
            Spec { target, steps, misere, no_repeat, die, growth, uses, finish }
        })
}

pub fn small_steps() -> impl Strategy<Value = Vec<u64>> {
    let range = (1..4_u64, 0..6_u64).prop_map(|(min, extra)| (min..=min + extra).collect());
    prop_oneof![range, prop::collection::btree_set(1..=11_u64, 1..6).prop_map(Vec::from_iter)]
}

impl Spec {
    pub fn plain(target: u64, steps: impl IntoIterator<Item = u64>) -> Self {
        let steps: Vec<u64> = steps.into_iter().collect();
        let (misere, no_repeat, die, growth, uses) = Default::default();
        Self {
            target,
            steps: [steps.clone(), steps],
            misere,
            no_repeat,
            die,
            growth,
            uses,
            finish: "exact",
        }
    }

    pub fn game(&self) -> VariantGame {
        let [first, second] = self.steps.clone().map(|steps| Steps::new(steps).unwrap());
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        let base = Rules::builder().target(self.target).steps(first).convention(convention);
        let rules = VariantRules::builder(base.build().unwrap()).second_steps(second);
        let rules = rules.no_repeat(self.no_repeat).die(self.die).growth(self.growth);
        VariantGame::new(
            rules.uses(self.uses).finish(self.finish.parse().unwrap()).build().unwrap(),
        )
    }

    pub fn start(&self) -> State {
        State { left: self.target, mover: 0, last: None, played: Vec::new() }
    }

    pub fn legal(&self, state: &State) -> Vec<u64> {
        let steps = &self.steps[state.mover];
        let mut allowed = steps.clone();
        if let Some(last) = state.last {
            allowed.retain(|&step| !((self.no_repeat || self.die) && step == last));
            allowed.retain(|&step| !(self.die && step + last == steps[0] + steps[steps.len() - 1]));
            allowed.retain(|&step| self.growth.is_none_or(|k| step <= k * last));
        }
        let times = |step: u64| state.played.iter().filter(|&&it| it == step).count() as u64;
        allowed.retain(|&step| self.uses.is_none_or(|uses| times(step) < uses));
        let fitting: Vec<u64> =
            allowed.iter().copied().filter(|&step| step <= state.left).collect();
        match self.finish {
            _ if state.left == 0 => Vec::new(),
            "overshoot" => allowed,
            "short" if fitting.is_empty() && !allowed.is_empty() => vec![state.left],
            _ => fitting,
        }
    }

    pub fn after(&self, state: &State, step: u64) -> State {
        let mut played = state.played.clone();
        played.extend(self.uses.map(|_| step));
        played.sort_unstable();
        let last = (self.no_repeat || self.die || self.growth.is_some()).then_some(step);
        State { left: state.left.saturating_sub(step), mover: 1 - state.mover, last, played }
    }

    /// 0 exactly when the mover loses. In an impartial, normal game it is the Grundy value.
    pub fn value(&self, state: &State, known: &mut Known) -> u64 {
        if let Some(&value) = known.get(state) {
            return value;
        }
        let legal = self.legal(state);
        let values: Vec<u64> =
            legal.iter().map(|&step| self.value(&self.after(state, step), known)).collect();
        let value = if legal.is_empty() {
            self.misere.into()
        } else {
            (0..).find(|it| !values.contains(it)).unwrap()
        };
        known.insert(state.clone(), value);
        value
    }

    pub fn winning(&self, state: &State, known: &mut Known) -> Vec<u64> {
        let legal = self.legal(state).into_iter();
        legal.filter(|&step| self.value(&self.after(state, step), known) == 0).collect()
    }
}
