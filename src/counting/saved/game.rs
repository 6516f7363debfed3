//! The saved forms of a plain game's view and start.

use alloc::format;

use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use crate::Player;
use crate::counting::{CountingGame, CustomGame, Rules, View};
use crate::record::saved::{
    LoadError, SavedGame, StringU64, Version, next_field, saved_record, through_form,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a view of a counting game")]
struct ViewForm {
    rules: Rules,
    player: Player,
    count: StringU64,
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
    load: |ViewForm { rules, player, count: StringU64(count), next }| {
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
    count: StringU64,
    next: Player,
}

impl SavedGame for CustomGame {
    const KIND: &str = "counting";
    type Start = GameStart;
    type SavedMove = StringU64;
    type EarlierMove = StringU64;

    fn save_start(&self) -> GameStart {
        let from = StartPosition { count: self.count().into(), next: self.position.mover };
        GameStart { rules: self.rules.clone(), from: Some(from) }
    }

    fn load_start(GameStart { rules, from }: GameStart) -> Result<Self, LoadError> {
        match from {
            Some(StartPosition { count: StringU64(count), next }) => {
                Ok(Self::at(rules, count, next)?)
            }
            None => Ok(Self::new(rules)),
        }
    }

    fn start_by_position<'de, A: SeqAccess<'de>>(
        version: Version,
        fields: &mut A,
    ) -> Result<GameStart, A::Error> {
        start_by_position(version, fields)
    }
}
saved_record!([] CustomGame);

impl<const TARGET: u64, const MAX_STEP: u64> SavedGame for CountingGame<TARGET, MAX_STEP> {
    const KIND: &str = CustomGame::KIND;
    type Start = GameStart;
    type SavedMove = StringU64;
    type EarlierMove = StringU64;

    fn save_start(&self) -> GameStart {
        CustomGame::from(*self).save_start()
    }

    fn load_start(start: GameStart) -> Result<Self, LoadError> {
        let CustomGame { rules, position, opening } = CustomGame::load_start(start)?;
        if rules == *Self::new().rules() {
            return Ok(Self { position, opening });
        }
        Err(format!(
            "the rules are not target {TARGET}, steps up to {MAX_STEP} and normal play: \
             load it as a CustomGame"
        )
        .into())
    }

    fn start_by_position<'de, A: SeqAccess<'de>>(
        version: Version,
        fields: &mut A,
    ) -> Result<GameStart, A::Error> {
        start_by_position(version, fields)
    }
}
saved_record!([const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>);

/// In version 1 a record began at 0, and its start had no `from`.
fn start_by_position<'de, A: SeqAccess<'de>>(
    Version(version): Version,
    fields: &mut A,
) -> Result<GameStart, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "GameStart", expecting = "the start of a counting game")]
    struct FirstVersion {
        rules: Rules,
    }
    if version > 1 {
        return next_field(fields);
    }
    let FirstVersion { rules } = next_field(fields)?;
    Ok(GameStart { rules, from: None })
}
