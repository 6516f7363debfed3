//! How members join a room's game, start it and leave it.

use super::{Member, Phase, Refused, RoomGame, RoomState, computer, stakes, turns};
use crate::PlayError;
use crate::host::AnyMove;
use crate::host::words::{Phrase, Who};

pub(super) fn check_may_join(
    game: &RoomGame,
    state: &RoomState,
    member: &Member,
) -> Result<(), Refused> {
    let limit = *game.current.record.seats_in_a_room().end();
    if !game.may_be_joined() {
        Err(state.words().refusal(&PlayError::NotATable))
    } else if game.present().count() >= limit {
        Err(state.say(Phrase::NoSeatIsFree { limit }))
    } else if member.coins(&state.wallets) < game.least_stake() {
        Err(state.say(Phrase::TooPoorToStay(Who::You, game.least_stake())))
    } else {
        Ok(())
    }
}

pub(super) fn join(
    game: &mut RoomGame,
    state: &mut RoomState,
    member: Member,
) -> Result<(), Refused> {
    check_may_join(game, state, &member)?;
    state.announce(Phrase::Joins { who: member.who(), next_round: game.phase == Phase::Play });
    if let Some(id) = member.id() {
        state.wallets.open(id).name = Some(member.name.text.clone());
    }
    match member.id().and_then(|id| game.find(id)) {
        // Someone who left in this round still has their seat, whose hand is yet to be paid.
        Some(place) => game.members[place] = Member { seat: game.members[place].seat, ..member },
        None => game.members.push(member),
    }
    if game.phase == Phase::Stakes {
        stakes::prompt(game, state);
    }
    Ok(())
}

/// Leaving in mid-play is resigning. At any other time it costs nothing.
pub(super) fn leave(game: &mut RoomGame, state: &mut RoomState, place: usize) {
    let holds_a_seat = game.phase == Phase::Play && game.members[place].seat.is_some();
    if !holds_a_seat {
        state.announce(Phrase::Withdraws(game.members.remove(place).who()));
        return;
    }
    game.members[place].has_left = true;
    match game.seat_of(place) {
        // A seat that is still in can always resign.
        Some(seat) => _ = turns::play(game, state, seat, AnyMove::Resign),
        None => state.announce(Phrase::Withdraws(game.members[place].who())),
    }
}

/// Begins the game with those who can pay. If no person can, it stays a lobby without people.
pub(super) fn start(game: &mut RoomGame, state: &mut RoomState) {
    stakes::drop_the_poor(game, state);
    if !game.has_people() {
        return;
    }
    if game.members.len() < *game.current.record.seats_in_a_room().start() {
        game.members.push(computer::new_member(game, state));
    }
    game.set_up(state);
    state.announce(Phrase::Begins(game.members.iter().map(Member::who).collect()));
    turns::tell_balances(game, state);

    // This lets a host learn that it cannot reach someone, while leaving is still free.
    if game.twenty_one().is_some() {
        for id in game.members.iter().filter_map(Member::id) {
            state.whisper(id, &state.say(Phrase::CardsComeHere));
        }
    }
    if game.is_between_deals() {
        stakes::open(game, state);
        return;
    }
    game.phase = Phase::Play;
    state.restart_timer();
    // A single game of 21 is dealt at once, and its first cards may end it.
    turns::whisper_hands(game, state, &[0, 1]);
    state.post(&game.words(state).result(&game.current.public_view()).unwrap_or_default());
}
