//! Refuses a saved room that contradicts itself. Play relies on all that is checked here.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::host::room::{Member, Phase, RoomGame, Wallets, clean_name};
use crate::table::Move;

pub(super) fn check(game: &RoomGame, wallets: &Wallets) -> Result<(), &'static str> {
    let mut ids = BTreeSet::new();
    let mut names = BTreeSet::new();
    for member in &game.members {
        if member.id().is_some_and(|id| !ids.insert(id)) || !names.insert(member.name.shown()) {
            return Err("a person or a name is in its game twice");
        }
        if clean_name(&member.name.text).as_ref() != Some(&member.name.text) {
            return Err("a name is too long, or has a control character or a mark");
        }
    }
    if !members_fit_the_seats(game) {
        return Err("its members do not fit the seats of its game");
    }
    if !game.members.iter().all(|member| can_pay(member, game, wallets)) {
        return Err("a member's coins do not cover what they have at stake");
    }
    Ok(())
}

fn members_fit_the_seats(game: &RoomGame) -> bool {
    let view = game.current.record.view_from(0);
    let seats: Vec<u32> = game.members.iter().filter_map(|member| member.seat).collect();
    let distinct: BTreeSet<&u32> = seats.iter().filter(|&&seat| seat < view.seats()).collect();
    let limit = *game.current.record.seats_in_a_room().end();
    if distinct.len() != seats.len() || game.present().count() > limit {
        return false;
    }
    // Only a table is joined in mid-play, or joined again by someone who has left it.
    let fits = |member: &Member| match (game.phase, member.seat) {
        (Phase::Play, Some(_)) if game.is_over() => true,
        (Phase::Play, Some(seat)) if view.game().is_out(seat) => {
            member.has_left || game.may_be_joined()
        }
        (Phase::Lobby, Some(_)) => false,
        (_, Some(_)) => !member.has_left,
        (_, None) => !member.has_left && game.may_be_joined(),
    };
    let phase_fits = match game.phase {
        Phase::Lobby => game.current.moves().len() == 0,
        Phase::Stakes => game.is_between_deals() && (game.table().is_some() || seats.len() == 2),
        Phase::Play => !game.is_between_deals() && seats.len() == view.seats() as usize,
    };
    phase_fits && game.members.iter().all(fits)
}

fn can_pay(member: &Member, game: &RoomGame, wallets: &Wallets) -> bool {
    if member.id().is_some_and(|id| !wallets.by_id.contains_key(id)) {
        return false;
    }
    let coins = member.coins(wallets);
    let may_answer = game.phase == Phase::Stakes && member.id().is_some();
    match member.answer {
        Some(Move::Stake(stake)) => may_answer && stake <= coins && game.limits().contains(&stake),
        Some(answer) => may_answer && answer == Move::Pass,
        // A hand may be doubled and split as far as the coins go that it was dealt in with.
        None if game.has_a_hand(member) => {
            member.seat.and_then(|seat| game.current.public_view().coins(seat)) <= Some(coins)
        }
        None => true,
    }
}
