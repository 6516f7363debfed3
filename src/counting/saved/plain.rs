//! The saved forms of the plain games for two, on a count or on heaps.

use alloc::format;
use alloc::string::ToString;

use serde::de::SeqAccess;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::earlier;
use crate::counting::analysis::Period;
use crate::counting::bots::Level;
use crate::counting::games::{CountingGame, CustomGame, MAX_HEAPS, Sum, SumMove, View};
use crate::counting::rules::{Convention, Rules, Steps};
use crate::record::saved::{
    Added, AnyVersion, Capped, Mark, Refusal, Saved, Version, Wide, saved_record, through_form,
    through_name, through_text,
};
use crate::vocabulary::{Moves, Player};

through_name!(Level, "Level": Beginner, Casual, Skilled, Perfect);

through_name!(Convention, "Convention": Normal, Misere);

through_text!(Steps, "steps in a string, such as \"1,3,4\"");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesForm<C = Convention> {
    #[serde(default)]
    pub version: Mark,
    pub target: Wide,
    pub steps: Steps,
    pub convention: C,
}

through_form!(
    Rules, AnyVersion<RulesForm>, "rules",
    save: |rules| RulesForm {
        version: Mark::Text,
        target: rules.target().into(),
        steps: rules.steps().clone(),
        convention: rules.convention(),
    },
    load: |AnyVersion(RulesForm { target, steps, convention, .. })| {
        Ok(Rules::builder().target(target.0).steps(steps).convention(convention).build()?)
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a view of a counting game")]
struct ViewForm {
    rules: Rules,
    player: Player,
    count: Wide,
    next: Player,
}

through_form!(
    View, ViewForm, "view",
    save: |view| ViewForm {
        rules: view.rules().clone(),
        player: view.player,
        count: view.count().into(),
        next: view.position.mover,
    },
    load: |ViewForm { rules, player, count: Wide(count), next }| {
        Ok(CustomGame::at(rules, count, next)?.view(player))
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a counting game")]
pub(crate) struct GameStart {
    pub(super) rules: Rules,
    /// It is always written.
    pub(super) from: Option<StartPosition>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a count and who is next")]
pub(super) struct StartPosition {
    count: Wide,
    next: Player,
}

impl Saved for CustomGame {
    const KIND: &str = "counting";
    type Start = GameStart;
    type SavedMove = Wide;
    type EarlierMove = Wide;

    fn save(&self) -> GameStart {
        let from = StartPosition { count: self.count().into(), next: self.position.mover };
        GameStart { rules: self.rules.clone(), from: Some(from) }
    }

    fn load(GameStart { rules, from }: GameStart) -> Result<Self, Refusal> {
        match from {
            Some(StartPosition { count: Wide(count), next }) => Ok(Self::at(rules, count, next)?),
            None => Ok(Self::new(rules)),
        }
    }

    fn start_in_order<'de, A: SeqAccess<'de>>(
        version: Version,
        fields: &mut A,
    ) -> Result<GameStart, A::Error> {
        earlier::start_in_order(version, fields)
    }
}
saved_record!([] CustomGame);

impl<const TARGET: u64, const MAX_STEP: u64> Saved for CountingGame<TARGET, MAX_STEP> {
    const KIND: &str = CustomGame::KIND;
    type Start = GameStart;
    type SavedMove = Wide;
    type EarlierMove = Wide;

    fn save(&self) -> GameStart {
        CustomGame::from(*self).save()
    }

    fn load(start: GameStart) -> Result<Self, Refusal> {
        let CustomGame { rules, position, opening } = CustomGame::load(start)?;
        if rules == *Self::new().rules() {
            return Ok(Self { position, opening });
        }
        Err(format!(
            "the rules are not target {TARGET}, steps up to {MAX_STEP} and normal play: \
             load it as a CustomGame"
        )
        .into())
    }

    fn start_in_order<'de, A: SeqAccess<'de>>(
        version: Version,
        fields: &mut A,
    ) -> Result<GameStart, A::Error> {
        earlier::start_in_order(version, fields)
    }
}
saved_record!([const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>);

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Period", 2)?;
        fields.serialize_field("start", &Wide(self.start))?;
        fields.serialize_field("length", &self.length.to_string())?;
        fields.end()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SumForm<N = Player> {
    #[serde(default)]
    pub version: Mark,
    pub steps: Steps,
    pub heaps: Capped<Wide, MAX_HEAPS>,
    pub next: N,
    #[serde(default)]
    pub convention: Added<Convention>,
}

through_form!(Sum, AnyVersion<SumForm<earlier::Next>>, "sum", save: save_sum, load: load_sum);

fn save_sum(sum: &Sum) -> SumForm {
    SumForm {
        version: Mark::Text,
        steps: sum.steps().clone(),
        heaps: sum.heaps().iter().copied().map(Wide).collect(),
        next: sum.mover,
        convention: Added::new(sum.convention()),
    }
}

fn load_sum(AnyVersion(mut form): AnyVersion<SumForm<earlier::Next>>) -> Result<Sum, Refusal> {
    let next = earlier::upgrade_sum(&mut form);
    let heaps = form.heaps.0.into_iter().map(u64::from);
    let convention = form.convention.required("convention")?;
    let mut sum = Sum::new(form.steps, heaps)?.with_convention(convention);
    sum.mover = next;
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
    type EarlierMove = SumMove;

    fn save(&self) -> Self {
        self.clone()
    }

    fn load(start: Self) -> Result<Self, Refusal> {
        Ok(start)
    }
}
saved_record!([] Sum);
