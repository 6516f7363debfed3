//! What there is to say of a game's rules.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::{Phrase, Words};
use crate::Player;
use crate::cards::{Card, Rank, Suit};
use crate::counting::{Finish, Moves, Steps, Sum, VariantRules};
use crate::host::{Board, PublicView};
use crate::table::{self, Payout};
use crate::twenty_one::{Hand, Rules};

/// How many more points [`Rules::soft_aces`] gives an ace.
const SOFT_BONUS: u32 = 10;
const ACE: Card = Card::new(Rank::Ace, Suit::Clubs);

pub(super) fn rules(words: &Words, view: &PublicView) -> String {
    let paragraphs = match view.board() {
        Board::Count(board) => vec![of_a_count(board.rules())],
        Board::Heaps(sum) => vec![vec![
            Phrase::TakeFromOneHeap(limited_steps(sum)),
            Phrase::WhoeverMovesLast(sum.convention()),
        ]],
        Board::Cards(board) => of_twenty_one(board.rules(), view.coins(0).is_some()),
        Board::Table(view) => of_a_table(view.rules()),
    };
    let paragraphs: Vec<_> = paragraphs.into_iter().map(|it| words.say_all(it)).collect();
    paragraphs.join("\n")
}

fn of_a_count(rules: &VariantRules) -> Vec<Phrase<'static>> {
    let base = rules.base();
    let target = base.target();
    let mut phrases = vec![Phrase::CountUp { steps: base.steps().iter(), target }];
    if rules.steps(Player::Second) != base.steps() {
        phrases.push(Phrase::SecondSteps(rules.steps(Player::Second).iter()));
    }
    if rules.die() {
        let first = sum_of_opposites(rules.steps(Player::First));
        let second = sum_of_opposites(rules.steps(Player::Second));
        phrases.push(Phrase::Die { opposites_add_to: first });
        if second != first {
            phrases.push(Phrase::SecondDie { opposites_add_to: second });
        }
    } else if rules.no_repeat() {
        phrases.push(Phrase::NoRepeat);
    }
    phrases.extend(rules.growth().map(Phrase::Growth));
    phrases.extend(rules.uses().map(Phrase::Uses));
    match rules.finish() {
        Finish::Exact => {}
        Finish::Overshoot => phrases.push(Phrase::Overshoot),
        Finish::Short => phrases.push(Phrase::Short),
    }
    let always_reaches_the_target = rules.is_plain() && base.steps().smallest() == 1;
    phrases.push(if always_reaches_the_target {
        Phrase::WhoeverSays { target, convention: base.convention() }
    } else {
        Phrase::WhoeverMovesLast(base.convention())
    });
    phrases
}

fn sum_of_opposites(steps: &Steps) -> u128 {
    u128::from(steps.smallest()) + u128::from(steps.largest())
}

fn of_twenty_one(rules: &Rules, is_for_coins: bool) -> Vec<Vec<Phrase<'static>>> {
    let target = rules.target();
    let max_cards = rules.max_cards();
    let mut ending = vec![Phrase::EndOfAGame { target, ties: rules.ties() }];
    if rules.full_hand_wins() {
        ending.push(Phrase::FullHandWins { max_cards, loses_to_a_natural: false });
    }
    let mut paragraphs = vec![
        vec![Phrase::HiddenHands { target, max_cards }],
        vec![Phrase::OrderOfPlay],
        ending,
        of_the_pack(rules, |points| points.to_string()),
    ];
    if is_for_coins {
        paragraphs.push(vec![Phrase::ForCoins]);
    }
    paragraphs
}

/// Whether the pack has an ace that can count high.
fn has_soft_aces(rules: &Rules) -> bool {
    Hand::new(rules, [ACE]).is_ok_and(|hand| hand.is_soft())
}

/// What the cards count, with `write` to show their points.
fn of_the_pack(rules: &Rules, write: impl Fn(u32) -> String) -> Vec<Phrase<'static>> {
    let mut unusual = Vec::new();
    let mut left_out = Vec::new();
    let one_of_each = Rank::ALL.map(|rank| Card::new(rank, Suit::Clubs));
    for card in one_of_each.into_iter().chain([Card::RED_JOKER]) {
        let points = write(rules.points(card));
        if !rules.pack().any(|kept| kept == card) {
            left_out.push(card.rank());
        } else if card == ACE && has_soft_aces(rules) {
            // It has a sentence of its own.
        } else if card.rank().is_none_or(|rank| rank.to_string() != points) {
            unusual.push((card.rank(), points));
        }
    }
    let mut phrases = vec![Phrase::Points(unusual)];
    if !left_out.is_empty() {
        phrases.push(Phrase::LeftOut(left_out));
    }
    if has_soft_aces(rules) {
        let low_ace = rules.points(ACE);
        phrases.push(Phrase::SoftAces { low: write(low_ace), high: write(low_ace + SOFT_BONUS) });
    }
    phrases
}

/// A sum's steps, or `None` if any number may be taken.
pub(super) fn limited_steps(sum: &Sum) -> Option<Moves> {
    (*sum.steps() != Steps::any()).then(|| sum.steps().iter())
}

/// The paragraphs: the goal, the seats' play, the banker's, the payouts and the cards.
fn of_a_table(rules: &table::Rules) -> Vec<Vec<Phrase<'static>>> {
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
pub(super) fn limits(rules: &table::Rules) -> (u64, Option<u64>) {
    let (least, most) = rules.stakes().into_inner();
    (least, (most < u64::MAX).then_some(most))
}

/// The hand limit, unless even the lowest cards of the shoe reach the target by then.
fn hand_limit(rules: &table::Rules) -> Option<usize> {
    let base = rules.base();
    let shoe = (0..rules.packs()).flat_map(|_| base.pack());
    let mut points: Vec<u32> = shoe.map(|card| base.points(card)).collect();
    points.sort_unstable();
    let lowest_total: u32 = points.iter().take(base.max_cards()).sum();
    (lowest_total < base.target()).then_some(base.max_cards())
}

fn play(rules: &table::Rules) -> Vec<Phrase<'static>> {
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

fn payouts(rules: &table::Rules) -> Vec<Phrase<'static>> {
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
