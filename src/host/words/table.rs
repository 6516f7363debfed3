//! What there is to say of play at an open table.

use alloc::vec;
use alloc::vec::Vec;

use super::phrase::Shown;
use super::rules::limits;
use super::{Bonus, Holder, Phrase, Who, Words};
use crate::host::{AnyMove, Choices, Report};
use crate::table::{Advice, Move, Payout, Rules, Seat, SeatHand, View};
use crate::twenty_one::{Action, Hand};

/// Between rounds: a seat's coins, and its answer if it has one. An empty seat is not spoken of.
pub(super) fn coins(who: &Who, seat: &Seat, rules: &Rules) -> Vec<Phrase<'static>> {
    if seat.coins() == 0 && seat.hands().is_empty() && !matches!(who, Who::You) {
        return Vec::new();
    }
    let mut phrases = vec![Phrase::HasCoins(who.clone(), seat.coins())];
    match seat.answer() {
        _ if seat.has_resigned() => phrases.push(Phrase::HasLeft(who.clone())),
        _ if seat.is_out() => phrases.push(Phrase::TooPoorToStay(who.clone(), limits(rules).0)),
        Some(Move::Stake(coins)) => phrases.push(Phrase::PutsUp(who.clone(), coins)),
        Some(_) => phrases.push(Phrase::Passes(who.clone())),
        None => {}
    }
    phrases
}

/// While a round is in play: the banker's cards, and every hand.
pub(super) fn hands<'v>(words: &Words, view: &'v View, reader: Option<u32>) -> Vec<Phrase<'v>> {
    let open_card = view.banker().cards().first().copied();
    let mut phrases = vec![Phrase::BankerHasAHiddenCard { open_card }];
    for (number, seat) in (0..).zip(view.seats()) {
        for (place, hand) in seat.hands().iter().enumerate() {
            let holder = holder(words.who_for(number, reader), seat, place);
            phrases.push(Phrase::HoldsFor(holder, shown(hand, view), hand.stake()));
        }
    }
    phrases
}

/// While stakes are open, all the seats that have yet to answer are called on.
pub(super) fn turn(words: &Words, view: &View, turn: u32) -> Phrase<'static> {
    match view.hand_turn() {
        Some(place) => {
            Phrase::ToPlayHand(holder(words.who(turn), &view.seats()[turn as usize], place))
        }
        None => Phrase::ToStakeOrPass(waited_for(view).map(|seat| words.who(seat)).collect()),
    }
}

/// The same, with what may be typed.
pub(super) fn wanted<'v>(
    words: &Words,
    view: &'v View,
    turn: u32,
    choices: &Choices,
) -> Phrase<'v> {
    if let (Some(place), Some(hand)) = (view.hand_turn(), view.hand_in_play()) {
        let holder = holder(words.who(turn), &view.seats()[turn as usize], place);
        return Phrase::TurnWithHand {
            holder,
            hand: shown(hand, view),
            choices: words.choices(choices),
        };
    }
    let all_can_afford = waited_for(view).map(|seat| view.max_stake(seat)).min().unwrap_or(0);
    let seats = waited_for(view).map(|seat| words.who(seat)).collect();
    Phrase::waiting_for_stakes(seats, view.rules().stakes(), all_can_afford)
}

fn waited_for(view: &View) -> impl Iterator<Item = u32> {
    (0..view.seats().len() as u32).filter(|&seat| view.may_move(seat))
}

/// The move that was `played`, and then the cards that it drew or the deal that it brought about.
pub(super) fn news<'r>(
    words: &Words,
    played: Phrase<'r>,
    report: &Report,
    view: &'r View,
) -> Vec<Phrase<'r>> {
    let seat = &view.seats()[report.seat() as usize];
    let mut by = match report.played() {
        AnyMove::Action(Action::Hit) => Some(Move::Hit),
        AnyMove::Double => Some(Move::Double),
        _ => None,
    };
    // A hit or a double is told together with its card, which is the first that was drawn.
    let mut phrases = if by.is_some() { Vec::new() } else { vec![played] };
    for drawn in report.drawn() {
        phrases.push(Phrase::Draws {
            holder: holder(words.who(report.seat()), seat, drawn.hand()),
            by: by.take(),
            card: drawn.card(),
            hand: shown(&seat.hands()[drawn.hand()], view),
        });
    }
    if report.dealt() {
        // If the deal has ended the round too, the result shows every hand.
        if !report.settled() {
            phrases.extend(hands(words, view, None));
        }
    } else if report.asks_again {
        phrases.push(Phrase::NobodyStaked);
    }
    phrases
}

/// How the latest round was settled. It is empty unless its cards are still out.
pub(super) fn settlements<'v>(words: &Words, view: &'v View) -> Vec<Phrase<'v>> {
    if view.is_in_play() || view.banker().cards().is_empty() {
        return Vec::new();
    }
    let rules = view.rules();
    let mut phrases = vec![Phrase::BankerShows(bankers(view.banker(), rules))];
    for (number, seat) in (0..).zip(view.seats()) {
        for (place, hand) in seat.hands().iter().enumerate() {
            let Some(settlement) = hand.settlement() else { continue };
            phrases.push(Phrase::Settles {
                holder: holder(words.who(number), seat, place),
                hand: shown(hand, view),
                gain: settlement.gain(),
                reason: settlement.reason(),
                max_cards: rules.base().max_cards(),
                bonus: if settlement.gain() > 0 { bonus(hand, rules) } else { None },
            });
        }
    }
    phrases
}

/// The seats that the latest round has left without the coins to go on.
pub(super) fn ruined(words: &Words, view: &View) -> Vec<Phrase<'static>> {
    let mut phrases = Vec::new();
    for (number, seat) in (0..).zip(view.seats()) {
        if seat.hands().is_empty() || seat.has_resigned() {
            continue;
        }
        if seat.coins() == 0 {
            phrases.push(Phrase::HasNoCoinsLeft(words.who(number)));
        } else if seat.is_out() {
            phrases.push(Phrase::TooPoorToStay(words.who(number), limits(view.rules()).0));
        }
    }
    phrases
}

/// The largest payout that a winning hand has earned, if that is more than its stake.
fn bonus(hand: &SeatHand, rules: &Rules) -> Option<Bonus> {
    let earned = |is_earned: bool, payout: Payout| if is_earned { payout } else { Payout::EVEN };
    let natural = earned(hand.is_natural(), rules.natural_pays());
    let target = earned(hand.hand().total() == rules.base().target(), rules.target_pays());
    let full =
        earned(hand.hand().cards().len() == rules.base().max_cards(), rules.full_hand_pays());
    match natural.max(target).max(full) {
        Payout::EVEN => None,
        pays if hand.is_natural() => Some(Bonus::Natural(pays)),
        pays if pays == target => Some(Bonus::OnTheTarget(pays)),
        pays => Some(Bonus::AtTheHandLimit(pays)),
    }
}

pub(super) fn advice(advice: &Advice) -> Phrase<'static> {
    let moves = [Move::Stand, Move::Hit, Move::Double, Move::Split, Move::Surrender];
    let gains = moves.into_iter().filter_map(|choice| Some((choice, advice.gain(choice)?)));
    Phrase::TableAdvice { best: advice.best(), gains: gains.collect() }
}

fn holder(who: Who, seat: &Seat, place: usize) -> Holder {
    Holder { who, number: (seat.hands().len() > 1).then_some(place + 1) }
}

fn shown<'h>(hand: &'h SeatHand, view: &View) -> Shown<'h> {
    let total = view.rules().show_points(hand.hand().total());
    Shown { hand: hand.hand(), total, is_bust: hand.is_bust(), is_natural: hand.is_natural() }
}

fn bankers<'h>(hand: &'h Hand, rules: &Rules) -> Shown<'h> {
    let target = rules.base().target();
    let is_natural = rules.opening() == 2 && hand.cards().len() == 2 && hand.total() == target;
    Shown {
        hand,
        total: rules.show_points(hand.total()),
        is_bust: hand.total() > target,
        is_natural,
    }
}
