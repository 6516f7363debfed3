//! What there is to say of an open table.

use alloc::vec;
use alloc::vec::Vec;

use super::phrase::Shown;
use super::rules::of_the_pack;
use super::{Holder, Phrase, Teller, Who};
use crate::host::{AnyMove, Report};
use crate::table::{Advice, Move, Payout, Rules, Seat, View};
use crate::twenty_one::Hand;

pub(super) fn rules(rules: &Rules) -> Vec<Vec<Phrase<'static>>> {
    let target = || rules.show_points(rules.base().target());
    let max_cards = rules.base().max_cards();

    let mut play = vec![Phrase::OrderOfARound { opening: rules.opening() }];
    if rules.doubling() {
        play.push(Phrase::Doubling);
    }
    if rules.max_hands() > 1 {
        let aces_get_one_card = rules.base().soft_aces();
        play.push(Phrase::Splitting { max_hands: rules.max_hands(), aces_get_one_card });
        if rules.doubling() {
            play.push(Phrase::DoubleAfterSplit(rules.double_after_split()));
        }
    }
    if rules.surrender() {
        play.push(Phrase::Surrendering);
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
    let mut cards = of_the_pack(rules.base(), |points| rules.show_points(points));
    if rules.packs() > 1 {
        cards.insert(0, Phrase::Packs(rules.packs()));
    }
    vec![goal, play, ending, cards]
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
        for (place, it) in seat.hands().iter().enumerate() {
            let holder = holder(teller.who_for(number, reader), seat, place);
            phrases.push(Phrase::HoldsFor(holder, shown(it.hand(), view), it.stake()));
        }
    }
    phrases
}

fn holder(who: Who, seat: &Seat, place: usize) -> Holder {
    Holder { who, number: (seat.hands().len() > 1).then_some(place + 1) }
}

/// While stakes are open, all the seats that have yet to answer are called on.
pub(super) fn turn(teller: Teller, view: &View, turn: u32) -> Phrase<'static> {
    if let Some(place) = view.hand_turn() {
        return Phrase::ToPlayHand(holder(teller.who(turn), &view.seats()[turn as usize], place));
    }
    let waited_for = (0..view.seats().len() as u32).filter(|&seat| view.may_move(seat));
    Phrase::ToStakeOrPass(waited_for.map(|seat| teller.who(seat)).collect())
}

/// What follows a move: the cards that it drew, or the deal that it brought about.
pub(super) fn sequel<'r>(teller: Teller, report: &Report, view: &'r View) -> Vec<Phrase<'r>> {
    let Some(seat) = view.seats().get(report.seat() as usize) else { return Vec::new() };
    if report.dealt() {
        // If the deal has ended the round too, the result shows every hand.
        return if report.settled() { Vec::new() } else { hands(teller, view, None) };
    }
    // Answers are cleared without a deal only when nobody has staked.
    if report.played() == AnyMove::Pass && seat.answer().is_none() {
        return vec![Phrase::NobodyStaked];
    }
    let mut phrases = Vec::new();
    for drawn in report.drawn() {
        let holder = holder(teller.who(report.seat()), seat, drawn.hand());
        let hand = seat.hands()[drawn.hand()].hand();
        phrases.push(Phrase::Draws(holder, drawn.card(), shown(hand, view)));
    }
    phrases
}

pub(super) fn advice(advice: &Advice) -> Phrase<'static> {
    let moves = [Move::Stand, Move::Hit, Move::Double, Move::Split, Move::Surrender];
    let gains = moves.into_iter().filter_map(|choice| Some((choice, advice.gain(choice)?)));
    Phrase::TableAdvice { best: advice.best(), gains: gains.collect() }
}

/// How the latest round was settled. It is empty until one has been.
pub(super) fn settlements<'v>(teller: Teller, view: &'v View) -> Vec<Phrase<'v>> {
    if view.is_in_play() || view.rounds() == 0 {
        return Vec::new();
    }
    let mut phrases = vec![Phrase::BankerShows(shown(view.banker(), view))];
    for (number, seat) in (0..).zip(view.seats()) {
        for (place, it) in seat.hands().iter().enumerate() {
            let Some(settlement) = it.settlement() else { continue };
            phrases.push(Phrase::Settles {
                holder: holder(teller.who(number), seat, place),
                hand: shown(it.hand(), view),
                gain: settlement.gain(),
                reason: settlement.reason(),
            });
        }
        if seat.coins() == 0 && !seat.hands().is_empty() {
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
