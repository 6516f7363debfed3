//! The computer's seats in a room: what it brings, stakes and plays.

use super::{Kind, Member, RoomGame, RoomState};
use crate::counting::Level;
use crate::host::words::Phrase;
use crate::host::{AnyMove, Computer};

/// A computer that is not yet in the game. It brings enough for ten of the least stake.
pub(super) fn new_member(game: &RoomGame, state: &RoomState) -> Member {
    let coins = state.wallets.starting_coins.max(game.least_stake().saturating_mul(10));
    Member::new(Kind::Computer { coins }, game.free_name(&state.say(Phrase::TheComputer)))
}

/// The computer's move. Where it cannot solve the rules it plays as `Casual`, which always can move.
pub(super) fn choose(game: &RoomGame, state: &mut RoomState, seat: u32) -> Option<AnyMove> {
    let view = game.current.record.view_from(seat);
    let dice = &mut state.dice();
    if let Ok(choice) = state.computer.choose(&view, dice) {
        return Some(choice);
    }
    let budget = state.computer.budget.clone();
    Computer::new(Level::Casual).with_solver(budget).choose(&view, dice).ok()
}

/// The stake in 21 of the computer in this place, when the person has named theirs.
///
/// The banker has the edge, and the person is the challenger first. So if no game that the person
/// banks is for more than the one before it, they cannot gain by when they stake or leave.
pub(super) fn stake_in_21(game: &RoomGame, state: &RoomState, place: usize, theirs: u64) -> u64 {
    let matched = theirs.min(game.members[place].coins(&state.wallets));
    match game.twenty_one().and_then(|latest| latest.stake()) {
        Some(last_stake) if game.next_banker() != Some(place) => matched.min(last_stake),
        Some(_) | None => matched,
    }
}
