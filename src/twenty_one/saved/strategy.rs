//! The saved form of a [`StrategyTable`]. It names each decision, so it does not depend on the
//! order in which the solver keeps them. Decision keys and fractions are saved here too.

use alloc::{format, vec};

use serde::{Deserialize, Serialize, Serializer};

use super::Cards;
use crate::record::FORMAT_VERSION;
use crate::record::saved::{BoundedVec, LoadError, StringU64, Version, through_form};
use crate::twenty_one::solver::{Advice, Fraction, StrategyTable, Tree, is_chance};
use crate::twenty_one::{DecisionKey, Role, Rules};

/// More than any rules within the limit on coefficients have.
const MAX_DECISIONS: usize = 300_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved strategy")]
struct Form {
    version: Version,
    rules: Rules,
    decisions: BoundedVec<DecisionForm, MAX_DECISIONS>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a decision")]
struct DecisionForm {
    role: Role,
    hand: Cards,
    other_cards: u8,
    other_stood: bool,
    hit_chance: f64,
}

through_form!(StrategyTable, Form, "strategy", save: save, load: load);

fn save(table: &StrategyTable) -> Form {
    let tree = &table.tree;
    let decisions = tree.choices().flat_map(|node| {
        let other = node.mover.other().index();
        tree.posed_at(node).map(move |(decision, holding)| DecisionForm {
            role: node.mover,
            hand: holding.hand.cards().iter().copied().collect(),
            other_cards: node.stage.cards[other],
            other_stood: node.stage.stood[other],
            hit_chance: table.chance_at(decision),
        })
    });
    Form { version: Version(FORMAT_VERSION), rules: *table.rules(), decisions: decisions.collect() }
}

fn load(form: Form) -> Result<StrategyTable, LoadError> {
    let tree = Tree::new(&form.rules)?;
    let mut chances = vec![None; tree.decision_count()];
    for (entry, number) in form.decisions.0.iter().zip(1..) {
        let refusal = |why| format!("decision {number} {why}");
        let decision = find(&tree, entry).ok_or_else(|| refusal("never arises by these rules"))?;
        if !is_chance(entry.hit_chance) {
            return Err(refusal("has a hit_chance outside 0 to 1").into());
        }
        if chances[decision].replace(entry.hit_chance).is_some() {
            return Err(refusal("repeats an earlier one").into());
        }
    }
    let found = form.decisions.0.len();
    let needed: usize = tree.choices().map(|node| tree.posed_at(node).count()).sum();
    if found != needed {
        return Err(format!("it has {found} decisions, but these rules pose {needed}").into());
    }
    let chances = chances.into_iter().map(|chance| chance.unwrap_or(0.0)).collect();
    Ok(StrategyTable::new(tree.into(), chances))
}

/// The decision that an entry names, if some game poses it.
fn find(tree: &Tree, entry: &DecisionForm) -> Option<usize> {
    let other = entry.role.other().index();
    let node = tree.choices().find(|node| {
        node.mover == entry.role
            && node.size() == entry.hand.0.len()
            && node.stage.cards[other] == entry.other_cards
            && node.stage.stood[other] == entry.other_stood
    })?;
    let decision = node.decision(tree.holdings.find(&entry.hand.0)?);
    if tree.arises[decision] { Some(decision) } else { None }
}

through_form!(
    DecisionKey, StringU64, "key",
    save: |key| StringU64(key.0),
    load: |StringU64(key)| Ok(DecisionKey(key)),
);

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Advice", expecting = "advice")]
struct AdviceForm {
    hit: f64,
    stand: f64,
    bust: f64,
    target: f64,
}

through_form!(
    Advice, AdviceForm, "advice",
    save: |&Advice { hit, stand, bust, target }| AdviceForm { hit, stand, bust, target },
    load: |AdviceForm { hit, stand, bust, target }| Ok(Advice { hit, stand, bust, target }),
);
