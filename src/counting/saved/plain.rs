//! The saved forms of the plain games for two, on a count or on heaps.

use alloc::format;
use alloc::string::ToString;

use serde::de::SeqAccess;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::counting::analysis::Period;
use crate::counting::bots::Level;
use crate::counting::games::{CountingGame, CustomGame, MAX_HEAPS, Sum, SumMove, View};
use crate::counting::rules::{Convention, Rules, Steps};
use crate::record::saved::{
    Capped, Refusal, Saved, Version, Wide, saved_record, through_form, through_name, through_text,
};
use crate::vocabulary::{Moves, Player};

through_name!(Level, "Level": Beginner, Casual, Skilled, Perfect);

through_name!(Convention, "Convention": Normal, Misere);

through_text!(Steps, "steps in a string, such as \"1,3,4\"");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the rules of a counting game")]
struct RulesForm {
    target: Wide,
    steps: Steps,
    convention: Convention,
}

through_form!(
    Rules, RulesForm, "rules",
    save: |rules| RulesForm {
        target: rules.target().into(),
        steps: rules.steps().clone(),
        convention: rules.convention(),
    },
    load: |RulesForm { target, steps, convention }| {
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
    rules: Rules,
    /// Version 1 has no such field, and every later version has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<StartPosition>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a count and who is next")]
struct StartPosition {
    count: Wide,
    next: Player,
}

/// Version 1 has no `from`, and a format that goes by position cannot tell that it is absent.
fn start_in_order<'de, A: SeqAccess<'de>>(
    version: Version,
    fields: &mut A,
) -> Result<Option<GameStart>, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "GameStart", expecting = "the start of a counting game")]
    struct FirstVersion {
        rules: Rules,
    }
    if version > Version::FIRST {
        return fields.next_element();
    }
    Ok(fields.next_element()?.map(|FirstVersion { rules }| GameStart { rules, from: None }))
}

impl Saved for CustomGame {
    const KIND: &str = "counting";
    type Start = GameStart;
    type SavedMove = Wide;

    fn version(&self) -> Version {
        if self.count() == 0 { Version::FIRST } else { Version::SECOND }
    }

    fn save(&self, version: Version) -> GameStart {
        let from = StartPosition { count: self.count().into(), next: self.position.mover };
        GameStart { rules: self.rules.clone(), from: (version > Version::FIRST).then_some(from) }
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
    ) -> Result<Option<GameStart>, A::Error> {
        start_in_order(version, fields)
    }
}
saved_record!([] CustomGame);

impl<const TARGET: u64, const MAX_STEP: u64> Saved for CountingGame<TARGET, MAX_STEP> {
    const KIND: &str = CustomGame::KIND;
    type Start = GameStart;
    type SavedMove = Wide;

    fn version(&self) -> Version {
        CustomGame::from(*self).version()
    }

    fn save(&self, version: Version) -> GameStart {
        CustomGame::from(*self).save(version)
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
    ) -> Result<Option<GameStart>, A::Error> {
        start_in_order(version, fields)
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
