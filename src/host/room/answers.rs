//! What a room says when it is asked for a hint or for the richest. Neither changes a game.

use alloc::vec::Vec;

use super::{Member, Name, Phase, Refused, RoomGame, RoomState};
use crate::host::words::{Phrase, Who};

/// How many of the richest are named.
const TOP: usize = 10;

pub(super) fn hint(game: &RoomGame, state: &mut RoomState, id: &str) -> Result<(), Refused> {
    let mover = game.place_of(id).filter(|place| game.waited_for().contains(place));
    let (Phase::Play, Some(place), Some(seat)) = (game.phase, mover, game.current.turn()) else {
        return Err(state.say(Phrase::NoHintNow));
    };
    let words = state.words();
    let hint = state.computer.hint(&game.current.record.view_from(seat));
    let text = words.explain(&hint.map_err(|why| words.computer_refusal(&why))?);
    let who = game.members[place].who();
    if game.twenty_one().is_some() {
        state.announce(Phrase::GetsAHint(who));
        state.whisper(id, &text);
    } else {
        state.announce(Phrase::Addressed(who, &text));
    }
    Ok(())
}

/// Names the richest, and then the person who asked if they are not among them.
pub(super) fn top(state: &mut RoomState, asker: &Member) {
    let wallets = state.wallets.richest_first();
    let rank = |coins| 1 + wallets.partition_point(|wallet| wallet.coins > coins);
    let mut names: Vec<Name> = Vec::new();
    let mut lines = Vec::new();
    for wallet in wallets.iter().take(TOP) {
        let text = state.name_for(wallet.name().unwrap_or(""));
        let name = Name::new(&text, true, &Vec::from_iter(&names));
        lines.push(Phrase::Ranked(rank(wallet.coins), Who::Named(name.shown()), wallet.coins));
        names.push(name);
    }
    if !wallets.iter().take(TOP).any(|wallet| asker.id() == Some(wallet.id())) {
        let coins = asker.coins(&state.wallets);
        lines.push(Phrase::Ranked(rank(coins), asker.who(), coins));
    }
    for line in lines {
        state.announce(line);
    }
}
