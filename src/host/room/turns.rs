//! Plays a move in a room's game, tells of it, and pays what it won or lost.

use alloc::vec::Vec;

use super::{RoomGame, RoomState};
use crate::PlayError;
use crate::host::words::Phrase;
use crate::host::{AnyMove, Report};
use crate::twenty_one::Action;

pub(super) fn play(
    game: &mut RoomGame,
    state: &mut RoomState,
    seat: u32,
    choice: AnyMove,
) -> Result<(), PlayError> {
    let is_in_turn = game.current.turn() == Some(seat);
    let report = game.current.play_move(seat, choice)?;
    // Someone who resigns out of turn must not give the mover more time.
    if is_in_turn {
        state.restart_timer();
    }
    state.post(&game.words(state).announce(&report));
    settle(game, state, &report);
    if report.dealt() {
        whisper_hands(game, state, &[0, 1]);
    } else if choice == Action::Hit.into() {
        whisper_hands(game, state, &[seat]);
    }
    Ok(())
}

/// Tells the result and pays it, if the move decided a game or a deal.
pub(super) fn settle(game: &mut RoomGame, state: &mut RoomState, report: &Report) {
    state.post(&game.words(state).result_in_a_room(report));
    for payment in report.payments() {
        if let Some(place) = game.place_in_seat(payment.seat()) {
            game.members[place].pay(payment.gain(), &mut state.wallets);
        }
    }
    if report.settled() || report.payments().len() > 0 {
        tell_balances(game, state);
    }
}

/// Says on one line what each member has, in a game for coins.
pub(super) fn tell_balances(game: &RoomGame, state: &mut RoomState) {
    if game.least_stake() == 0 {
        return;
    }
    let mut sentences = Vec::new();
    for member in game.members.iter().filter(|it| !it.has_left || it.id().is_some()) {
        sentences.push(state.say(Phrase::HasCoins(member.who(), member.coins(&state.wallets))));
    }
    state.announce(Phrase::Paragraph(sentences));
}

/// Sends each person in these seats their cards, if they hold hidden ones.
pub(super) fn whisper_hands(game: &RoomGame, state: &mut RoomState, seats: &[u32]) {
    if game.is_over() || !game.twenty_one().is_some_and(|board| board.is_in_play()) {
        return;
    }
    for member in &game.members {
        let (Some(id), Some(seat)) = (member.id(), member.seat) else { continue };
        if seats.contains(&seat) {
            state.whisper(id, &game.words(state).position(&game.current.record.view_from(seat)));
        }
    }
}
