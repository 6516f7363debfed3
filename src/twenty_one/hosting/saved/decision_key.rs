use crate::hosting::saved::form::through_form;
use crate::hosting::saved::wide::Wide;
use crate::twenty_one::games::decision_key::DecisionKey;

through_form!(
    DecisionKey, Wide, "key",
    save: |key| Wide(key.0),
    load: |Wide(key)| Ok(DecisionKey(key)),
);
