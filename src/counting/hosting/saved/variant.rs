use serde::{Deserialize, Serialize};

use crate::counting::games::variant::VariantGame;
use crate::counting::rules::finish::Finish;
use crate::counting::rules::rules::Rules;
use crate::counting::rules::steps::Steps;
use crate::counting::rules::variant_rules::VariantRules;
use crate::hosting::saved::form::{Refusal, through_form};
use crate::hosting::saved::record::{Saved, saved_record};
use crate::hosting::saved::version::Version;
use crate::hosting::saved::wide::Wide;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "VariantRules", expecting = "the rules of a variant")]
struct RulesForm {
    base: Rules,
    second_steps: Option<Steps>,
    no_repeat: bool,
    die: bool,
    growth: Option<Wide>,
    uses: Option<Wide>,
    finish: Finish,
}

through_form!(
    VariantRules, RulesForm, "rules",
    save: |rules| RulesForm {
        base: rules.base.clone(),
        second_steps: (!rules.is_impartial()).then(|| rules.second_steps.clone()),
        no_repeat: rules.no_repeat,
        die: rules.die,
        growth: rules.growth.map(Wide),
        uses: rules.uses.map(Wide),
        finish: rules.finish,
    },
    load: |form| {
        let second_steps = form.second_steps.unwrap_or_else(|| form.base.steps().clone());
        let rules = VariantRules::builder(form.base).second_steps(second_steps);
        let rules = rules.no_repeat(form.no_repeat).die(form.die).finish(form.finish);
        Ok(rules.growth(form.growth.map(u64::from)).uses(form.uses.map(u64::from)).build()?)
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a variant")]
pub(crate) struct VariantStart {
    rules: VariantRules,
}

impl Saved for VariantGame {
    const KIND: &str = "counting-variant";
    type Start = VariantStart;
    type SavedMove = Wide;

    fn version(&self) -> Version {
        Version::SECOND
    }

    fn save(&self) -> VariantStart {
        VariantStart { rules: self.rules().clone() }
    }

    fn load(start: VariantStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules))
    }
}
saved_record!([] VariantGame);
