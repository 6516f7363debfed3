//! The saved forms of a sum and its moves.

use serde::{Deserialize, Serialize};

use crate::counting::games::{MAX_HEAPS, Sum, SumMove};
use crate::counting::rules::{Convention, Steps};
use crate::record::saved::{Capped, Refusal, Saved, Version, Wide, saved_record, through_form};
use crate::vocabulary::Player;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sum of heaps")]
struct SumForm {
    steps: Steps,
    heaps: Capped<Wide, MAX_HEAPS>,
    next: Next,
}

/// Version 1 has a player here. A misère sum puts more in its place, which version 1 refuses.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Player", rename_all = "lowercase")]
enum Next {
    First,
    Second,
    #[serde(rename = "version_2")]
    Version2 {
        next: Player,
        convention: Convention,
    },
}

through_form!(Sum, SumForm, "sum", save: save_sum, load: load_sum);

fn save_sum(sum: &Sum) -> SumForm {
    let next = match (sum.mover, sum.convention()) {
        (Player::First, Convention::Normal) => Next::First,
        (Player::Second, Convention::Normal) => Next::Second,
        (next, convention @ Convention::Misere) => Next::Version2 { next, convention },
    };
    let heaps = sum.heaps().iter().copied().map(Wide).collect();
    SumForm { steps: sum.steps().clone(), heaps, next }
}

fn load_sum(form: SumForm) -> Result<Sum, Refusal> {
    let SumForm { steps, heaps: Capped(heaps), next } = form;
    let (mover, convention) = match next {
        Next::First => (Player::First, Convention::Normal),
        Next::Second => (Player::Second, Convention::Normal),
        Next::Version2 { next, convention } => (next, convention),
    };
    let mut sum = Sum::new(steps, heaps.into_iter().map(u64::from))?.with_convention(convention);
    sum.mover = mover;
    Ok(sum)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a heap and a step")]
struct SumMoveForm {
    heap: usize,
    step: Wide,
}

through_form!(
    SumMove, SumMoveForm, "move",
    save: |choice| SumMoveForm { heap: choice.heap(), step: choice.step().into() },
    load: |form| Ok(SumMove::new(form.heap, form.step.0)),
);

impl Saved for Sum {
    const KIND: &str = "counting-sum";
    type Start = Self;
    type SavedMove = SumMove;

    fn version(&self) -> Version {
        if self.convention() == Convention::Normal { Version::FIRST } else { Version::SECOND }
    }

    fn save(&self, _: Version) -> Self {
        self.clone()
    }

    fn load(start: Self) -> Result<Self, Refusal> {
        Ok(start)
    }
}
saved_record!([] Sum);
