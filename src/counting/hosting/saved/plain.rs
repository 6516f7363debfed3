//! The saved forms of the games in which only the count matters.

use alloc::format;

use serde::{Deserialize, Serialize};

use crate::counting::games::custom::CustomGame;
use crate::counting::games::fixed::CountingGame;
use crate::counting::games::group::Group;
use crate::counting::games::position::Position;
use crate::counting::games::view::View;
use crate::counting::rules::convention::Convention;
use crate::counting::rules::rules::Rules;
use crate::counting::rules::steps::Steps;
use crate::hosting::saved::form::{Refusal, through_form};
use crate::hosting::saved::record::{Saved, saved_record};
use crate::hosting::saved::text::through_text;
use crate::hosting::saved::wide::Wide;
use crate::vocabulary::player::Player;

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
        let position = Position { count, mover: next };
        if count > rules.target() || !position.may_be_reached(rules.steps()) {
            return Err(format!("play cannot reach {count} with the {next} player next").into());
        }
        Ok(CustomGame { rules, position }.view(player))
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a counting game")]
pub(crate) struct GameStart {
    rules: Rules,
}

impl Saved for CustomGame {
    const KIND: &str = "counting";
    type Start = GameStart;
    type SavedMove = Wide;

    fn save(&self) -> GameStart {
        GameStart { rules: self.rules.clone() }
    }

    fn load(start: GameStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules))
    }
}
saved_record!([] CustomGame);

impl<const TARGET: u64, const MAX_STEP: u64> Saved for CountingGame<TARGET, MAX_STEP> {
    const KIND: &str = CustomGame::KIND;
    type Start = GameStart;
    type SavedMove = Wide;

    fn save(&self) -> GameStart {
        CustomGame::from(*self).save()
    }

    fn load(start: GameStart) -> Result<Self, Refusal> {
        if start.rules == *Self::new().rules() {
            return Ok(Self::new());
        }
        Err(format!(
            "the rules are not target {TARGET}, steps up to {MAX_STEP} and normal play: \
             load it as a CustomGame"
        )
        .into())
    }
}
saved_record!([const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a group's game")]
pub(crate) struct GroupStart {
    rules: Rules,
    seats: u32,
}

impl Saved for Group {
    const KIND: &str = "counting-group";
    type Start = GroupStart;
    type SavedMove = Wide;

    fn save(&self) -> GroupStart {
        GroupStart { rules: self.rules().clone(), seats: self.seats() }
    }

    fn load(start: GroupStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules, start.seats)?)
    }
}
saved_record!([] Group);
