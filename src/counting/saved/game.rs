//! The saved forms of a plain game's view and start.

use alloc::format;

use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use crate::Player;
use crate::counting::{CountingGame, CustomGame, Rules, View};
use crate::record::saved::{Refusal, Saved, Version, Wide, next, saved_record, through_form};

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
    /// It is always written.
    from: Option<StartPosition>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a count and who is next")]
struct StartPosition {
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
        start_in_order(version, fields)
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
        start_in_order(version, fields)
    }
}
saved_record!([const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>);

/// In version 1 a record began at 0, and its start had no `from`.
fn start_in_order<'de, A: SeqAccess<'de>>(
    Version(version): Version,
    fields: &mut A,
) -> Result<GameStart, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "GameStart", expecting = "the start of a counting game")]
    struct FirstVersion {
        rules: Rules,
    }
    if version > 1 {
        return next(fields);
    }
    let FirstVersion { rules } = next(fields)?;
    Ok(GameStart { rules, from: None })
}
