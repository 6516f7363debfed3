use serde::{Deserialize, Serialize};

use crate::hosting::saved::form::through_form;
use crate::hosting::saved::wide::Wide;
use crate::hosting::tournament::tally::Tally;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tally")]
struct Form {
    deals: [[Wide; 3]; 3],
}

through_form!(
    Tally, Form, "tally",
    save: |tally| Form { deals: tally.counts().map(|row| row.map(Wide)) },
    load: |form| Ok(Tally::from_counts(form.deals.map(|row| row.map(|count| count.0.into())))?),
);
