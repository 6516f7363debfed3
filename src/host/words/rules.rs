//! What there is to say of a game's rules.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::{Phrase, Words, table_rules};
use crate::Player;
use crate::cards::{Card, Rank, Suit};
use crate::counting::{Finish, Moves, Steps, Sum, VariantRules};
use crate::host::{Board, PublicView};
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
        Board::Table(view) => table_rules::rules(view.rules()),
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
pub(super) fn has_soft_aces(rules: &Rules) -> bool {
    Hand::new(rules, [ACE]).is_ok_and(|hand| hand.is_soft())
}

/// What the cards count, with `write` to show their points.
pub(super) fn of_the_pack(rules: &Rules, write: impl Fn(u32) -> String) -> Vec<Phrase<'static>> {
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
