//! What people can ask of a room, other than to play a move.

use crate::host::{AnyGame, NamedGame, StartError, typed};
use crate::vocabulary::{Meaning, Tone, Utterance};

pub(super) enum Command {
    New(Result<NamedGame, StartError>),
    ListGames,
    Join,
    AddComputer,
    Start,
    Leave,
    Look,
    Rules,
    Coins,
    Help,
}

impl Command {
    /// The command that was said, in a room that has this game if it has any.
    pub(super) fn said_in(said: &Utterance, game: Option<&AnyGame>) -> Option<Self> {
        let resigns = |game: &AnyGame| typed::is_resignation(said, game.public_view().board());
        let quits = said.is_marked && said.means(Meaning::GiveUp);
        if said.means(Meaning::Leave) || quits || game.is_some_and(resigns) {
            return typed::is_meant(said).then_some(Self::Leave);
        }
        let command = match Meaning::New.after(&said.words) {
            Some("") => Self::ListGames,
            Some(name) => Self::New(NamedGame::find(name.trim_start_matches(':'))),
            None if said.means(Meaning::Join) => Self::Join,
            None if said.means(Meaning::Computer) => Self::AddComputer,
            None if said.means(Meaning::Start) => Self::Start,
            None if said.means(Meaning::Look) => Self::Look,
            None if said.means(Meaning::Rules) => Self::Rules,
            None if said.means(Meaning::Wallet) => Self::Coins,
            None if said.means(Meaning::Help) => Self::Help,
            None => return None,
        };
        let is_meant = match command {
            // "New phone who dis" names no game.
            Self::New(Err(_)) => false,
            Self::Look | Self::Rules | Self::Coins | Self::Help => said.tone != Tone::Remark,
            _ => said.tone < Tone::Remark,
        };
        (is_meant || said.is_marked).then_some(command)
    }
}
