//! On small shoes, the values of splits and of policies against every deal at a real table.

use std::collections::HashMap;

use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Move, Rules, SeatHand, Table, View};
use tally_games::{Budget, Card, Hand};

use crate::common::{assert_close, cards};
use crate::every_deal::pack_of;
use crate::solved_reference::simple;

/// Every payout here is a whole number of coins for this stake.
const STAKE: u64 = 10;

/// Soft aces, naturals, and four hands that may double.
fn like_the_casino() -> Rules {
    let base = pack_of(&[Rank::Ace, Rank::Eight, Rank::King]).soft_aces(true).max_cards(3);
    Rules::casino_blackjack().to_builder().base(base.build().unwrap()).packs(2).build().unwrap()
}

/// Second cards that bust, a target and a full hand that pay, and three hands that may not double.
fn with_other_payouts() -> Rules {
    let base = pack_of(&[Rank::Three, Rank::Four, Rank::Eight]).target(11).max_cards(3);
    let rules =
        Rules::casino_blackjack().to_builder().base(base.full_hand_wins(true).build().unwrap());
    let rules = rules.banker_stands_at(8).packs(1).max_hands(3).double_after_split(false);
    rules.target_pays("2".parse().unwrap()).full_hand_pays("3".parse().unwrap()).build().unwrap()
}

fn showing(view: &View) -> usize {
    let hands = view.seats()[0].hands().iter().map(SeatHand::hand).chain([view.banker()]);
    hands.map(|hand| hand.cards().len()).sum()
}

/// What a lone seat gains for a coin, summed over the deals that begin with `top`, each times its
/// chance. `counts` says which rounds are counted. Returns that sum, and the sum of the chances.
fn over_every_deal(
    rules: &Rules,
    top: &mut Vec<Card>,
    policy: &mut impl FnMut(&View) -> Move,
    counts: fn(&View) -> bool,
) -> (f64, f64) {
    let mut table = Table::new(rules.clone(), 0, [1000]).unwrap();
    table.stack_next_deal(top.iter().copied()).unwrap();
    table.play(0, Move::Stake(STAKE)).unwrap();
    // While the round is in play, the hidden card is one more that has been dealt.
    while table.view().is_in_play() && showing(table.view()) < top.len() {
        table.play(0, policy(table.view())).unwrap();
    }
    let view = table.view();
    if !view.is_in_play() && showing(view) <= top.len() {
        let gain = view.settlement(0).unwrap().gain() as f64 / STAKE as f64;
        return if counts(view) { (gain, 1.0) } else { (0.0, 0.0) };
    }

    // The round went past the given cards, so each rank is tried as the next one.
    let mut rest: Vec<Card> = (0..rules.packs()).flat_map(|_| rules.base().pack()).collect();
    for card in top.iter() {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
    }
    rest.sort_unstable();
    let mut sum = 0.0;
    let mut chances = 0.0;
    for of_a_rank in rest.chunk_by(|one, next| one.rank() == next.rank()) {
        let chance = of_a_rank.len() as f64 / rest.len() as f64;
        top.push(of_a_rank[0]);
        let (gain, weight) = over_every_deal(rules, top, policy, counts);
        top.pop();
        sum += chance * gain;
        chances += chance * weight;
    }
    (sum, chances)
}

#[test]
fn a_split_gains_what_the_advice_says() {
    for (rules, deal) in [
        (like_the_casino(), "8C KD 8D"),
        (like_the_casino(), "KC AD KD"),
        (like_the_casino(), "AC 8D AD"),
        (with_other_payouts(), "3C 8D 3D"),
        (with_other_payouts(), "4C 4D 4H"),
    ] {
        let mut top = cards(deal);
        let [first, banker, second] = top[..] else { panic!("{deal}") };
        let mut best_moves = HashMap::new();
        // Every hand is played as would be best for the first, with only the other pair card gone.
        let mut policy = |view: &View| {
            if view.legal_moves(0).any(|choice| choice == Move::Split) {
                return Move::Split;
            }
            let mut hand = view.hand_in_play().unwrap().hand().cards().to_vec();
            hand[0] = first;
            let ranks: Vec<_> = hand.iter().map(|card| card.rank()).collect();
            *best_moves.entry(ranks).or_insert_with(|| {
                let hand = with_free_suits(&rules, &hand, &[banker, second]);
                let hands = rules.max_hands();
                let advice = Advice::for_split_hand(
                    &rules,
                    &hand,
                    hands,
                    Some(banker),
                    &[second],
                    &Budget::new(),
                );
                advice.unwrap().best()
            })
        };
        let was_split = |view: &View| view.seats()[0].hands().len() > 1;
        let (gain, chance) = over_every_deal(&rules, &mut top, &mut policy, was_split);
        let advice = Advice::for_hand(&rules, &[first, second], Some(banker), &[], &Budget::new());
        assert_close(advice.unwrap().split().unwrap(), gain / chance, 1e-12);
    }
}

/// Cards of the same ranks as `hand` that the shoe still holds once `taken` are out of it.
fn with_free_suits(rules: &Rules, hand: &[Card], taken: &[Card]) -> Vec<Card> {
    let mut used = taken.to_vec();
    for card in hand {
        let is_free = |other: &Card| used.iter().filter(|&it| it == other).count() < rules.packs();
        let free = rules.base().pack().filter(|other| other.rank() == card.rank()).find(is_free);
        used.push(free.unwrap());
    }
    used.split_off(taken.len())
}

/// Splits every pair once. Against an eight it splits no more, and otherwise as often as it may.
fn reckless(hand: &Hand, banker: Option<Card>, legal: &[Move]) -> Move {
    let is_unsplit = legal.contains(&Move::Surrender);
    let splits = is_unsplit || banker.and_then(Card::rank) != Some(Rank::Eight);
    if legal.contains(&Move::Split) && splits {
        Move::Split
    } else if is_unsplit && hand.total() == 7 {
        Move::Surrender
    } else if legal.contains(&Move::Double) && hand.total() % 2 == 0 {
        Move::Double
    } else if hand.total() < 10 {
        Move::Hit
    } else {
        Move::Stand
    }
}

#[test]
fn a_policy_gains_what_its_value_says() {
    for rules in [like_the_casino(), with_other_payouts()] {
        let analysis = Analysis::new(&rules, &Budget::new()).unwrap();
        for policy in [simple, reckless] {
            let mut at_a_table = |view: &View| {
                let legal: Vec<_> = view.legal_moves(0).collect();
                let banker = view.banker().cards().first().copied();
                policy(view.hand_in_play().unwrap().hand(), banker, &legal)
            };
            let (gain, chance) =
                over_every_deal(&rules, &mut Vec::new(), &mut at_a_table, |_| true);
            assert_close(chance, 1.0, 1e-12);
            assert_close(analysis.value_of(policy, &Budget::new()).unwrap(), gain, 1e-12);
        }
    }
}
