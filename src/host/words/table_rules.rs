//! What there is to say of an open table's rules.

use alloc::vec;
use alloc::vec::Vec;

use super::Phrase;
use super::rules::{has_soft_aces, of_the_pack};
use crate::table::{Payout, Rules};

/// The paragraphs: the goal, the seats' play, the banker's, the payouts and the cards.
pub(super) fn rules(rules: &Rules) -> Vec<Vec<Phrase<'static>>> {
    let max_cards = hand_limit(rules);
    let mut goal =
        vec![Phrase::OpenHands { target: rules.show_points(rules.base().target()), max_cards }];
    let (least, most) = limits(rules);
    if least > 1 || most.is_some() {
        goal.push(Phrase::StakeLimits { least, most });
    }
    let stands_at = rules.show_points(rules.banker_stands_at());
    let banker = vec![
        Phrase::BankerDraws {
            stands_at,
            hits_soft: rules.hits_soft() && has_soft_aces(rules.base()),
            max_cards,
        },
        Phrase::BankerMayRest {
            has_naturals: rules.opening() == 2,
            has_surrender: rules.surrender(),
        },
    ];
    let mut cards = of_the_pack(rules.base(), |points| rules.show_points(points));
    if rules.packs() > 1 {
        cards.insert(0, Phrase::Packs(rules.packs()));
    }
    vec![goal, play(rules), banker, payouts(rules), cards]
}

/// The least stake, and the most if there is a limit.
pub(super) fn limits(rules: &Rules) -> (u64, Option<u64>) {
    let (least, most) = rules.stakes().into_inner();
    (least, (most < u64::MAX).then_some(most))
}

/// The hand limit, unless even the lowest cards of the shoe reach the target by then.
fn hand_limit(rules: &Rules) -> Option<usize> {
    let base = rules.base();
    let shoe = (0..rules.packs()).flat_map(|_| base.pack());
    let mut points: Vec<u32> = shoe.map(|card| base.points(card)).collect();
    points.sort_unstable();
    let lowest_total: u32 = points.iter().take(base.max_cards()).sum();
    (lowest_total < base.target()).then_some(base.max_cards())
}

fn play(rules: &Rules) -> Vec<Phrase<'static>> {
    let mut phrases = vec![Phrase::OrderOfARound { opening: rules.opening() }];
    if rules.doubling() {
        phrases.push(Phrase::Doubling);
    }
    if rules.max_hands() > 1 {
        let aces_get_one_card = has_soft_aces(rules.base());
        phrases.push(Phrase::Splitting { max_hands: rules.max_hands(), aces_get_one_card });
        if rules.doubling() {
            phrases.push(Phrase::DoubleAfterSplit(rules.double_after_split()));
        }
    }
    if rules.surrender() {
        phrases.push(Phrase::Surrendering);
    }
    phrases
}

fn payouts(rules: &Rules) -> Vec<Phrase<'static>> {
    let target = || rules.show_points(rules.base().target());
    let max_cards = rules.base().max_cards();
    let has_naturals = rules.opening() == 2;
    let mut phrases = vec![Phrase::EndOfARound { target: target(), ties: rules.ties() }];
    let mut payouts = vec![rules.target_pays(), rules.full_hand_pays()];
    if has_naturals {
        // A natural is on the target too, and under a hand limit of two it is at that limit.
        let mut pays = rules.natural_pays().max(rules.target_pays());
        if max_cards == 2 {
            pays = pays.max(rules.full_hand_pays());
        }
        payouts.push(pays);
        phrases.push(Phrase::NaturalPays { target: target(), pays });
    }
    if rules.base().full_hand_wins() {
        phrases.push(Phrase::FullHandWins { max_cards, loses_to_a_natural: has_naturals });
    }
    if rules.target_pays() != Payout::EVEN {
        phrases.push(Phrase::TargetPays { target: target(), pays: rules.target_pays() });
    }
    if rules.full_hand_pays() != Payout::EVEN {
        phrases.push(Phrase::FullHandPays { max_cards, pays: rules.full_hand_pays() });
    }
    if rules.target_pays().min(rules.full_hand_pays()) != Payout::EVEN {
        phrases.push(Phrase::LargestPayoutOnly);
    }
    if payouts.iter().any(|payout| payout.staked() > 1) {
        phrases.push(Phrase::RoundedDown);
    }
    phrases
}
