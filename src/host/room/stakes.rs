//! The stakes before each deal of a card game, and the deal that follows from them.
//!
//! Stakes are kept with the members until every person has answered. Only then is a game set up,
//! so wallets and members can change meanwhile without any game having to follow.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Member, Phase, Refused, RoomGame, RoomState, computer, turns};
use crate::host::parse::Reading;
use crate::host::words::Phrase;
use crate::host::{AnyMove, Choices};
use crate::table::Move;
use crate::{Obstacle, PlayError};

/// Asks for the stakes of the next deal.
pub(super) fn open(game: &mut RoomGame, state: &mut RoomState) {
    game.phase = Phase::Stakes;
    game.members.retain(|member| !member.has_left);
    state.restart_timer();
}

/// Takes out everyone who cannot pay the least stake, and says why.
pub(super) fn drop_the_poor(game: &mut RoomGame, state: &mut RoomState) {
    let least = game.least_stake();
    game.members.retain(|member| {
        let can_pay = member.coins(&state.wallets) >= least;
        if !can_pay {
            state.announce(Phrase::TooPoorToStay(member.who(), least));
        }
        can_pay
    });
}

/// Takes the stake or the pass that was read from the person in this place.
pub(super) fn name(
    game: &mut RoomGame,
    state: &mut RoomState,
    place: usize,
    reading: Reading,
) -> Result<(), Refused> {
    if game.members[place].answer.is_some() {
        return Err(state.say(Phrase::AlreadyAnswered));
    }
    let coins = game.members[place].coins(&state.wallets);
    let choice = check(reading, coins, game.stakes(coins));
    let choice = choice.map_err(|why| state.words().refusal(&why))?;
    answer(&mut game.members[place], state, choice);
    Ok(())
}

fn check(reading: Reading, coins: u64, stakes: RangeInclusive<u64>) -> Result<Move, PlayError> {
    let (min, max) = stakes.clone().into_inner();
    let allowed = || Choices::stake_or_pass(stakes).allowed().into();
    match reading {
        Reading::Stake(amount) => match amount.coins(coins, max) {
            stake if max < min => Err(PlayError::StakeOverflow { stake, max }),
            stake if stake < min || stake > max => Err(PlayError::IllegalStake { stake, min, max }),
            stake => Ok(Move::Stake(stake)),
        },
        Reading::Move(AnyMove::Pass) => Ok(Move::Pass),
        Reading::Move(_) => {
            Err(PlayError::IllegalPlay { obstacle: Obstacle::NotDealt, choices: allowed() })
        }
        Reading::Mistake(_) | Reading::Doubtful | Reading::Chatter => {
            Err(PlayError::Unreadable { found: String::new(), choices: allowed() })
        }
    }
}

/// Notes a member's stake or pass, and tells the room.
pub(super) fn answer(member: &mut Member, state: &mut RoomState, answer: Move) {
    member.answer = Some(answer);
    tell_answer(member, state);
}

pub(super) fn tell_answer(member: &Member, state: &mut RoomState) {
    match member.answer {
        Some(Move::Stake(coins)) => state.announce(Phrase::PutsUp(member.who(), coins)),
        Some(_) => state.announce(Phrase::Passes(member.who())),
        None => {}
    }
}

/// Whether there can still be a deal. A table needs one person who stakes, and 21 needs both
/// players.
pub(super) fn may_be_dealt(game: &RoomGame) -> bool {
    let has_passed = |member: &Member| member.answer == Some(Move::Pass);
    if game.table().is_some() {
        game.members.iter().any(|member| member.id().is_some() && !has_passed(member))
    } else {
        game.members.len() == 2 && !game.members.iter().any(has_passed)
    }
}

/// Says whose stakes are wanted.
pub(super) fn prompt(game: &RoomGame, state: &mut RoomState) {
    if let Some(banker) = game.next_banker().and_then(|place| game.members.get(place)) {
        state.announce(Phrase::BanksNext(banker.who()));
    }
    let mut seats = Vec::new();
    let mut all_can_afford = u64::MAX;
    for place in game.waited_for() {
        let member = &game.members[place];
        seats.push(member.who());
        all_can_afford = all_can_afford.min(*game.stakes(member.coins(&state.wallets)).end());
    }
    state.announce(Phrase::waiting_for_stakes(seats, game.limits(), all_can_afford));
}

/// Has the computers stake, and deals. It gives `None` if the game refuses a stake.
pub(super) fn deal(game: &mut RoomGame, state: &mut RoomState) -> Option<()> {
    if game.table().is_some() {
        deal_a_round(game, state)?;
    } else {
        deal_a_game_of_21(game, state)?;
    }
    game.phase = Phase::Play;
    for member in &mut game.members {
        member.answer = None;
    }
    Some(())
}

fn deal_a_round(game: &mut RoomGame, state: &mut RoomState) -> Option<()> {
    game.set_up(state);
    let mut last_report = None;
    for (seat, place) in (0..).zip(0..game.members.len()) {
        if game.members[place].id().is_none() {
            let choice = computer::choose(game, state, seat)?.at_a_table()?;
            answer(&mut game.members[place], state, choice);
        }
        let choice = game.members[place].answer?.into();
        last_report = Some(game.current.play_move(seat, choice).ok()?);
    }
    state.restart_timer();

    // The last answer has dealt the cards. If that has ended the round too, its result shows them.
    let report = last_report?;
    if !report.settled() {
        state.post(&game.words(state).board(&game.current.public_view()));
    }
    turns::settle(game, state, &report);
    Some(())
}

fn deal_a_game_of_21(game: &mut RoomGame, state: &mut RoomState) -> Option<()> {
    let mut stake = game.members.iter().filter_map(Member::stake).min()?;
    if let Some(place) = game.members.iter().position(|member| member.id().is_none()) {
        stake = computer::stake_in_21(game, state, place, stake);
        answer(&mut game.members[place], state, Move::Stake(stake));
    }
    game.set_up(state);
    turns::play(game, state, 0, AnyMove::Stake(stake)).ok()
}
