//! What there is to say of an open table.

use alloc::vec;
use alloc::vec::Vec;

use super::phrase::Shown;
use super::rules::of_the_pack;
use super::{Phrase, Teller};
use crate::host::{AnyMove, Report};
use crate::table::{Move, Payout, Rules, View};
use crate::twenty_one::{Action, Hand};

pub(super) fn rules(rules: &Rules) -> Vec<Vec<Phrase<'static>>> {
    let target = || rules.show_points(rules.base().target());
    let max_cards = rules.base().max_cards();

    let mut play = vec![Phrase::OrderOfARound { opening: rules.opening() }];
    if rules.doubling() {
        play.push(Phrase::Doubling);
    }
    let stands_at = rules.show_points(rules.banker_stands_at());
    play.push(Phrase::BankerDraws { stands_at, hits_soft: rules.hits_soft() });

    let mut ending = vec![Phrase::EndOfARound { target: target(), ties: rules.ties() }];
    if rules.opening() == 2 {
        ending.push(Phrase::NaturalPays { target: target(), pays: rules.natural_pays() });
    }
    if rules.base().full_hand_wins() {
        ending.push(Phrase::FullHandWins { max_cards });
    }
    if rules.target_pays() != Payout::EVEN {
        ending.push(Phrase::TargetPays { target: target(), pays: rules.target_pays() });
    }
    if rules.full_hand_pays() != Payout::EVEN {
        ending.push(Phrase::FullHandPays { max_cards, pays: rules.full_hand_pays() });
    }
    let payouts = [rules.natural_pays(), rules.target_pays(), rules.full_hand_pays()];
    if payouts.iter().filter(|&&payout| payout != Payout::EVEN).count() > 1 {
        ending.push(Phrase::LargestPayoutOnly);
    }

    let goal = vec![Phrase::OpenHands { target: target(), max_cards }];
    vec![goal, play, ending, of_the_pack(rules.base(), |points| rules.show_points(points))]
}

/// The hands while a round is in play, and otherwise the coins and the answers so far.
pub(super) fn position<'v>(teller: Teller, view: &'v View, reader: Option<u32>) -> Vec<Phrase<'v>> {
    if view.is_in_play() {
        return hands(teller, view, reader);
    }
    let mut phrases = Vec::new();
    for (number, seat) in (0..).zip(view.seats()) {
        let who = || teller.who_for(number, reader);
        phrases.push(Phrase::HasCoins(who(), seat.coins()));
        match seat.answer() {
            _ if seat.has_resigned() => phrases.push(Phrase::HasLeft(who())),
            Some(Move::Stake(coins)) => phrases.push(Phrase::Stakes(who(), coins)),
            Some(_) => phrases.push(Phrase::Passes(who())),
            None => {}
        }
    }
    phrases
}

fn hands<'v>(teller: Teller, view: &'v View, reader: Option<u32>) -> Vec<Phrase<'v>> {
    let open_card = view.banker().cards().first().copied();
    let mut phrases = vec![Phrase::BankerHasAHiddenCard { open_card }];
    for (number, seat) in (0..).zip(view.seats()) {
        if let (Some(hand), Some(stake)) = (seat.hand(), seat.stake()) {
            let who = teller.who_for(number, reader);
            phrases.push(Phrase::HoldsFor(who, shown(hand, view), stake));
        }
    }
    phrases
}

/// While stakes are open, all the seats that have yet to answer are called on.
pub(super) fn turn(teller: Teller, view: &View, turn: u32) -> Phrase<'static> {
    if view.is_in_play() {
        return Phrase::ToMove(teller.who(turn));
    }
    let waited_for = (0..view.seats().len() as u32).filter(|&seat| view.may_move(seat));
    Phrase::ToStakeOrPass(waited_for.map(|seat| teller.who(seat)).collect())
}

/// What follows a move: the card that it drew, or the deal that it brought about.
pub(super) fn sequel<'r>(teller: Teller, report: &Report, view: &'r View) -> Vec<Phrase<'r>> {
    let Some(seat) = view.seats().get(report.seat() as usize) else { return Vec::new() };
    if report.settled() {
        // The result shows every hand.
        return Vec::new();
    }
    if report.dealt() {
        return hands(teller, view, None);
    }
    match (report.played(), seat.hand()) {
        (AnyMove::Action(Action::Hit) | AnyMove::Double, Some(hand)) => {
            vec![Phrase::Holds(teller.who(report.seat()), shown(hand, view))]
        }
        // Answers are cleared without a deal only when nobody has staked.
        (AnyMove::Pass, _) if seat.answer().is_none() => vec![Phrase::NobodyStaked],
        _ => Vec::new(),
    }
}

/// How the latest round was settled. It is empty until one has been.
pub(super) fn settlements<'v>(teller: Teller, view: &'v View) -> Vec<Phrase<'v>> {
    if view.is_in_play() || view.rounds() == 0 {
        return Vec::new();
    }
    let mut phrases = vec![Phrase::BankerShows(shown(view.banker(), view))];
    for (number, seat) in (0..).zip(view.seats()) {
        let (Some(hand), Some(settlement)) = (seat.hand(), view.settlement(number)) else {
            continue;
        };
        phrases.push(Phrase::Settles {
            who: teller.who(number),
            hand: shown(hand, view),
            gain: settlement.gain(),
            reason: settlement.reason(),
        });
        if seat.coins() == 0 {
            phrases.push(Phrase::HasNoCoinsLeft(teller.who(number)));
        }
    }
    phrases
}

fn shown<'h>(hand: &'h Hand, view: &View) -> Shown<'h> {
    let rules = view.rules();
    let is_bust = hand.total() > rules.base().target();
    Shown { hand, total: rules.show_points(hand.total()), is_bust }
}
