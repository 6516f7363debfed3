use serde::{Deserialize, Serialize};

use super::Tally;
use crate::record::saved::{Wide, through_form};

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
