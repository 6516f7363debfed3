//! The saved form of a table's rules.

use serde::{Deserialize, Serialize};

use crate::record::saved::{Refusal, through_form, through_name, through_text};
use crate::table::{Payout, Rules, Ties};
use crate::twenty_one;

through_text!(Payout, "a payout in a string, such as \"3:2\"");
through_name!(Ties, "Ties": Banker, Seat, Push);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "TableRules", expecting = "the rules of an open table")]
struct RulesForm {
    base: twenty_one::Rules,
    opening: u8,
    banker_stands_at: u16,
    hits_soft: bool,
    ties: Ties,
    doubling: bool,
    natural_pays: Payout,
    target_pays: Payout,
    full_hand_pays: Payout,
    halves: bool,
}

through_form!(Rules, RulesForm, "rules", save: save_rules, load: load_rules);

/// Every field is named, so that a new rule does not compile until it is saved.
fn save_rules(rules: &Rules) -> RulesForm {
    let Rules {
        ref base,
        opening,
        banker_stands_at,
        hits_soft,
        ties,
        doubling,
        natural_pays,
        target_pays,
        full_hand_pays,
        halves,
    } = *rules;
    RulesForm {
        base: base.clone(),
        opening,
        banker_stands_at,
        hits_soft,
        ties,
        doubling,
        natural_pays,
        target_pays,
        full_hand_pays,
        halves,
    }
}

fn load_rules(form: RulesForm) -> Result<Rules, Refusal> {
    let rules = Rules::builder(form.base)
        .opening(form.opening.into())
        .banker_stands_at(form.banker_stands_at.into())
        .hits_soft(form.hits_soft)
        .ties(form.ties)
        .doubling(form.doubling)
        .natural_pays(form.natural_pays)
        .target_pays(form.target_pays)
        .full_hand_pays(form.full_hand_pays)
        .counts_in_halves(form.halves);
    Ok(rules.build()?)
}
