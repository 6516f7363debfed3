//! The saved forms of plain rules, and of the small values that go with them.

use alloc::string::ToString;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::Moves;
use crate::counting::{Convention, Level, Period, Rules, Steps};
use crate::record::saved::{
    AnyVersion, StringU64, VersionTag, fields, tag_then_text, through_form, through_name,
    through_text, versioned,
};

through_name!(Level, "Level": Beginner, Casual, Skilled, Perfect);

through_name!(Convention, "Convention": Normal, Misere);

through_text!(Steps, "steps in a string, such as \"1,3,4\"");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesForm<C = Convention> {
    #[serde(default)]
    pub version: VersionTag,
    pub target: StringU64,
    pub steps: Steps,
    pub convention: C,
}

through_form!(
    Rules, AnyVersion<RulesForm>, "rules",
    save: |rules| RulesForm {
        version: VersionTag::Text,
        target: rules.target().into(),
        steps: rules.steps().clone(),
        convention: rules.convention(),
    },
    load: |AnyVersion(RulesForm { target, steps, convention, .. })| {
        Ok(Rules::builder().target(target.0).steps(steps).convention(convention).build()?)
    },
);

versioned!(
    RulesForm, "RulesForm", "the rules of a counting game",
    leading: [version, target] from tag_then_text,
    always: [steps, convention],
    if_new: [],
);

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Period" { start: StringU64(self.start), length: self.length.to_string() })
    }
}
