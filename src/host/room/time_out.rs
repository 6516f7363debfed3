//! What a room does for those whose time has run out. It never stakes a coin.

use super::{Phase, RoomGame, RoomState, lobby, stakes, turns};
use crate::host::words::Phrase;
use crate::table::Move;
use crate::twenty_one::Action;

/// So many time-outs in a row take a person from a table.
const MAX_MISSED: u8 = 2;

/// Passes or stands for everyone who is waited for. In a counting game the mover resigns.
pub(super) fn act_for_the_late(game: &mut RoomGame, state: &mut RoomState) {
    let is_at_a_table = game.table().is_some();
    let has_cards = is_at_a_table || game.twenty_one().is_some();
    let mut gone = 0;
    for place in game.waited_for() {
        // Someone who leaves while stakes are open is taken off the list, so those after move up.
        let place = place - gone;
        let member = &mut game.members[place];
        member.missed = member.missed.saturating_add(1);
        state.announce(Phrase::TimeIsUp(member.who()));
        if !has_cards || (is_at_a_table && member.missed >= MAX_MISSED) {
            lobby::leave(game, state, place);
            gone += 1;
        } else if game.phase == Phase::Stakes {
            stakes::answer(member, state, Move::Pass);
        } else if let Some(seat) = member.seat {
            // A hand whose turn it is can always stand.
            _ = turns::play(game, state, seat, Action::Stand.into());
        }
    }
}
