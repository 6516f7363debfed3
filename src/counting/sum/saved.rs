//! The saved forms of a sum and of its moves.

use serde::{Deserialize, Serialize};

use super::game::MAX_HEAPS;
use super::{Sum, SumMove};
use crate::Player;
use crate::counting::{Convention, Steps};
use crate::record::saved::{
    Added, AnyVersion, Capped, Mark, Refusal, Saved, Wide, growing, saved_record, text_first,
    through_form,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SumForm<N = Player> {
    #[serde(default)]
    version: Mark,
    steps: Steps,
    heaps: Capped<Wide, MAX_HEAPS>,
    next: N,
    #[serde(default)]
    convention: Added<Convention>,
}

through_form!(Sum, AnyVersion<SumForm<Next>>, "sum", save: save_sum, load: load_sum);

fn save_sum(sum: &Sum) -> SumForm {
    SumForm {
        version: Mark::Text,
        steps: sum.steps().clone(),
        heaps: sum.heaps().iter().copied().map(Wide).collect(),
        next: sum.mover,
        convention: Added::new(sum.convention()),
    }
}

fn load_sum(AnyVersion(mut form): AnyVersion<SumForm<Next>>) -> Result<Sum, Refusal> {
    let next = upgrade_sum(&mut form);
    let heaps = form.heaps.0.into_iter().map(u64::from);
    let convention = form.convention.required("convention")?;
    let mut sum = Sum::new(form.steps, heaps)?.with_convention(convention);
    sum.mover = next;
    Ok(sum)
}

/// A sum's `next`. It had no `convention`, and from version 2 a misère sum put that here.
#[derive(Clone, Copy, Deserialize)]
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

growing!(
    SumForm<Next>, "SumForm", "a sum of heaps",
    head: [version, steps] from text_first,
    body: [heaps, next],
    added: [convention],
);

/// Fills in the convention of an earlier sum, and returns who is next.
fn upgrade_sum(form: &mut SumForm<Next>) -> Player {
    let (next, convention) = match form.next {
        Next::First => (Player::First, Convention::Normal),
        Next::Second => (Player::Second, Convention::Normal),
        Next::Version2 { next, convention } => (next, convention),
    };
    if !form.version.is_there() {
        form.convention.0.get_or_insert(convention);
    }
    next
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
    type EarlierMove = SumMove;

    fn save(&self) -> Self {
        self.clone()
    }

    fn load(start: Self) -> Result<Self, Refusal> {
        Ok(start)
    }
}
saved_record!([] Sum);
