//! Does what a person asks of a room's game, and takes it on to the next person's choice.

use super::{Act, Member, Phase, Refused, RoomGame, RoomState, computer, lobby, stakes, turns};
use crate::PlayError;
use crate::host::parse::{ParsedInput, Reading, Source};
use crate::host::words::Phrase;

pub(super) fn act(
    game: &mut RoomGame,
    state: &mut RoomState,
    act: Act,
    input: &ParsedInput,
    person: Member,
) -> Result<(), Refused> {
    match (act, person.id().and_then(|id| game.place_of(id))) {
        (Act::Join, Some(_)) => return Err(state.say(Phrase::AlreadyIn)),
        (Act::Join, None) => lobby::join(game, state, person)?,
        (_, None) => return Err(state.say(Phrase::NotIn { may_join: game.may_be_joined() })),
        (Act::AddComputer, Some(_)) => lobby::join(game, state, computer::new_member(game, state))?,
        (Act::Start, Some(_)) if game.phase == Phase::Lobby => lobby::start(game, state),
        (Act::Start, Some(_)) => return Err(state.words().refusal(&PlayError::GameInProgress)),
        (Act::Leave, Some(place)) => lobby::leave(game, state, place),
        (Act::Play(reading), Some(place)) => {
            play(game, state, place, reading, input)?;
            game.members[place].missed = 0;
        }
    }
    Ok(())
}

fn play(
    game: &mut RoomGame,
    state: &mut RoomState,
    place: usize,
    reading: Reading,
    input: &ParsedInput,
) -> Result<(), Refused> {
    if game.phase == Phase::Stakes {
        return stakes::name(game, state, place, reading);
    }
    let Some(seat) = game.seat_of(place) else {
        return Err(state.say(Phrase::NotYet { has_begun: game.phase == Phase::Play }));
    };
    let words = game.words(state);
    let refused = |why| words.refusal(&why);
    let view = game.current.view_to_move(seat).map_err(refused)?;
    let choice = reading.into_move(&view, input, Source::Room).map_err(refused)?;
    turns::play(game, state, seat, choice).map_err(refused)
}

/// Does all that needs no person's choice, and returns whether the game stays open.
pub(super) fn advance(game: &mut RoomGame, state: &mut RoomState) -> bool {
    loop {
        match game.phase {
            Phase::Lobby => return game.has_people(),
            Phase::Stakes => {
                stakes::drop_the_poor(game, state);
                if !stakes::may_be_dealt(game) {
                    if game.table().is_none() && game.members.len() == 2 {
                        state.announce(Phrase::NeedsBothStakes);
                    }
                    return false;
                }
                if !game.waited_for().is_empty() {
                    return true;
                }
                if stakes::deal(game, state).is_none() {
                    return false;
                }
            }
            Phase::Play if game.is_between_deals() => stakes::open(game, state),
            Phase::Play => {
                let Some(seat) = game.current.turn() else { return true };
                // A table plays its round out even so, to pay those who have left it.
                if !game.has_people() && game.table().is_none() {
                    return false;
                }
                if game.waited_for().iter().any(|&place| game.members[place].id().is_some()) {
                    return true;
                }
                let Some(choice) = computer::choose(game, state, seat) else { return false };
                if turns::play(game, state, seat, choice).is_err() {
                    return false;
                }
            }
        }
    }
}

/// Says who is wanted, and what they may type.
pub(super) fn prompt(game: &RoomGame, state: &mut RoomState) {
    match game.phase {
        Phase::Lobby => {
            state.announce(Phrase::Gathering(game.members.iter().map(Member::who).collect()));
        }
        Phase::Stakes => stakes::prompt(game, state),
        Phase::Play => state.post(&game.words(state).wanted_in_a_room(&game.current)),
    }
}

/// Shows the game to the room, and their own cards to the person who asked.
pub(super) fn look(game: &RoomGame, state: &mut RoomState, person: &Member) {
    match game.phase {
        Phase::Lobby => prompt(game, state),
        Phase::Stakes => {
            turns::tell_balances(game, state);
            for member in &game.members {
                stakes::tell_answer(member, state);
            }
            prompt(game, state);
        }
        Phase::Play => {
            state.post(&game.words(state).public_view(&game.current.public_view()));
            let place = person.id().and_then(|id| game.place_of(id));
            let seat = place.and_then(|place| game.seat_of(place));
            turns::whisper_hands(game, state, seat.as_slice());
        }
    }
}
