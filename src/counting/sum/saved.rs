//! The saved forms of a sum and of its moves.

use serde::{Deserialize, Serialize};

use super::game::MAX_HEAPS;
use super::{Sum, SumMove};
use crate::Player;
use crate::counting::{Convention, Steps};
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MaybeAbsent, SavedGame, StringU64, VersionTag, saved_record,
    tag_then_text, through_form, versioned,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SumForm<N = Player> {
    #[serde(default)]
    version: VersionTag,
    steps: Steps,
    heaps: BoundedVec<StringU64, MAX_HEAPS>,
    next: N,
    #[serde(default)]
    convention: MaybeAbsent<Convention>,
}

through_form!(Sum, AnyVersion<SumForm<Next>>, "sum", save: save_sum, load: load_sum);

fn save_sum(sum: &Sum) -> SumForm {
    SumForm {
        version: VersionTag::Text,
        steps: sum.steps().clone(),
        heaps: sum.heaps().iter().copied().map(StringU64).collect(),
        next: sum.mover,
        convention: MaybeAbsent::new(sum.convention()),
    }
}

fn load_sum(AnyVersion(mut form): AnyVersion<SumForm<Next>>) -> Result<Sum, LoadError> {
    let next = upgrade_sum(&mut form);
    let heaps = form.heaps.0.into_iter().map(u64::from);
    let convention = form.convention.required("convention")?;
    let mut sum = Sum::new(form.steps, heaps)?.with_convention(convention);
    sum.mover = next;
    Ok(sum)
}

/// The field `next`, as any version wrote it. Before version 5 a sum had no field `convention`, so
/// versions 2 to 4 kept the convention of a misère sum in an extra variant of this enum.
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

versioned!(
    SumForm<Next>, "SumForm", "a sum of heaps",
    leading: [version, steps] from tag_then_text,
    always: [heaps, next],
    if_new: [convention],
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
    step: StringU64,
}

through_form!(
    SumMove, SumMoveForm, "move",
    save: |choice| SumMoveForm { heap: choice.heap(), step: choice.step().into() },
    load: |form| Ok(SumMove::new(form.heap, form.step.0)),
);

impl SavedGame for Sum {
    const KIND: &str = "counting-sum";
    type Start = Self;
    type SavedMove = SumMove;
    type EarlierMove = SumMove;

    fn save_start(&self) -> Self {
        self.clone()
    }

    fn load_start(start: Self) -> Result<Self, LoadError> {
        Ok(start)
    }
}
saved_record!([] Sum);
