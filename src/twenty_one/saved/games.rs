//! How a game and a match start in a saved record, and the saved form of a move in a match.

use serde::{Deserialize, Serialize};

use super::Cards;
use crate::record::saved::{
    LoadError, MapEnum, SavedGame, StringU64, Variants, saved_record, through_form, through_name,
};
use crate::twenty_one::{Action, Match, MatchMove, Rules, TwentyOne};
use crate::{Deck, Player, Seed};

through_name!(Action, "Action": Hit, Stand);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a game of 21")]
pub(crate) struct GameStart {
    rules: Rules,
    banker: Player,
    cards: Cards,
}

impl SavedGame for TwentyOne {
    const KIND: &str = "twenty-one";
    type Start = GameStart;
    type SavedMove = Action;
    type EarlierMove = Action;

    fn save_start(&self) -> GameStart {
        let cards = self.drawable_cards().iter().copied().collect();
        GameStart { rules: *self.rules(), banker: self.banker(), cards }
    }

    fn load_start(start: GameStart) -> Result<Self, LoadError> {
        Ok(Self::with_rules(&start.rules, Deck::from_cards(start.cards.0)?, start.banker)?)
    }
}
saved_record!([] TwentyOne);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a match")]
pub(crate) struct MatchStart {
    rules: Rules,
    seed: Seed,
    coins: [StringU64; 2],
}

impl SavedGame for Match {
    const KIND: &str = "twenty-one-match";
    type Start = MatchStart;
    type SavedMove = MapEnum<MatchMove>;
    type EarlierMove = MatchMove;

    fn save_start(&self) -> MatchStart {
        let coins = Player::ALL.map(|player| self.coins(player).into());
        MatchStart { rules: *self.rules(), seed: self.seed(), coins }
    }

    fn load_start(start: MatchStart) -> Result<Self, LoadError> {
        Ok(Self::new(start.rules, start.seed, start.coins.map(u64::from))?)
    }
}
saved_record!([] Match);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MoveForm {
    Hit,
    Stand,
    Stake(StringU64),
}

through_form!(MatchMove, MoveForm, "move", save: save_move, load: load_move);

fn save_move(choice: &MatchMove) -> MoveForm {
    match *choice {
        MatchMove::Play(Action::Hit) => MoveForm::Hit,
        MatchMove::Play(Action::Stand) => MoveForm::Stand,
        MatchMove::Stake(stake) => MoveForm::Stake(stake.into()),
    }
}

fn load_move(form: MoveForm) -> Result<MatchMove, LoadError> {
    Ok(match form {
        MoveForm::Hit => MatchMove::Play(Action::Hit),
        MoveForm::Stand => MatchMove::Play(Action::Stand),
        MoveForm::Stake(stake) => MatchMove::Stake(stake.into()),
    })
}

impl Variants for MatchMove {
    fn bare_name(&self) -> Option<&'static str> {
        match self {
            Self::Play(Action::Hit) => Some("hit"),
            Self::Play(Action::Stand) => Some("stand"),
            Self::Stake(_) => None,
        }
    }
}

impl From<MatchMove> for MapEnum<MatchMove> {
    fn from(choice: MatchMove) -> Self {
        Self(choice)
    }
}

impl From<MapEnum<MatchMove>> for MatchMove {
    fn from(MapEnum(choice): MapEnum<MatchMove>) -> Self {
        choice
    }
}
