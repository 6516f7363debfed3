//! The saved form of a tally.

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::record::saved::{Refusal, Wide, through_form};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tally")]
struct Form {
    deals: [[Wide; 3]; 3],
}

through_form!(Tally, Form, "tally", save: save, load: load);

fn save(tally: &Tally) -> Form {
    Form { deals: tally.counts().map(|row| row.map(Wide)) }
}

fn load(form: Form) -> Result<Tally, Refusal> {
    let counts = form.deals.map(|row| row.map(|Wide(count)| u128::from(count)));
    Ok(Tally::from_counts(counts)?)
}
