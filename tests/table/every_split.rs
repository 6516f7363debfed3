//! On small shoes, the values of splits and of policies against every deal at a real table.

use std::collections::HashMap;

use tally_games::cards::Rank;
use tally_games::table::{
    Advice, Analysis, Holding, Move, Reason, Rules, RulesBuilder, SeatHand, Table, View,
};
use tally_games::{Budget, Card};

use crate::common::{assert_close, cards};
use crate::every_deal::pack_of;
use crate::solved_reference::simple;

/// A lone seat's coins and its stake.
#[derive(Clone, Copy)]
struct Purse {
    coins: u64,
    stake: u64,
}

/// It can afford everything, and every payout here is a whole number of coins.
const RICH: Purse = Purse { coins: 1000, stake: 10 };

fn dealt(rules: &Rules, purse: Purse, top: &[Card]) -> Table {
    let mut table = Table::new(rules.clone(), 0, [purse.coins]).unwrap();
    table.stack_next_deal(top.iter().copied()).unwrap();
    table.play(0, Move::Stake(purse.stake)).unwrap();
    table
}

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
    purse: Purse,
    top: &mut Vec<Card>,
    policy: &mut impl FnMut(&View) -> Move,
    counts: fn(&View) -> bool,
) -> (f64, f64) {
    let mut table = dealt(rules, purse, top);
    // While the round is in play, the hidden card is one more that has been dealt.
    while table.view().is_in_play() && showing(table.view()) < top.len() {
        table.play(0, policy(table.view())).unwrap();
    }
    let view = table.view();
    if !view.is_in_play() && showing(view) <= top.len() {
        let gain = view.settlement(0).unwrap().gain() as f64 / purse.stake as f64;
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
        let (gain, weight) = over_every_deal(rules, purse, top, policy, counts);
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
        let (gain, chance) = over_every_deal(&rules, RICH, &mut top, &mut policy, was_split);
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
fn reckless(hand: &Holding, banker: Option<&Holding>, legal: &[Move]) -> Move {
    let is_unsplit = legal.contains(&Move::Surrender);
    let splits = is_unsplit || banker.map(Holding::total) != Some(8);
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
                let hand = Holding::new(&rules, view.hand_in_play().unwrap().hand());
                policy(&hand, Some(&Holding::new(&rules, view.banker())), &legal)
            };
            let (gain, chance) =
                over_every_deal(&rules, RICH, &mut Vec::new(), &mut at_a_table, |_| true);
            assert_close(chance, 1.0, 1e-12);
            assert_close(analysis.value_of(policy, &Budget::new()).unwrap(), gain, 1e-12);
        }
    }
}

fn advice(view: &View) -> Advice {
    Advice::for_view(view, &Budget::new()).unwrap()
}

/// The target and a full hand pay fractions, which one stake and twice that stake round unlike.
fn with_fractions() -> RulesBuilder {
    let rules = with_other_payouts().to_builder().double_after_split(true);
    rules.target_pays("3:2".parse().unwrap()).full_hand_pays("7:4".parse().unwrap())
}

#[test]
fn each_move_gains_what_the_advice_says_however_the_stake_is_rounded() {
    let rules = with_fractions().max_hands(1).build().unwrap();
    for stake in [1, 2, 3, 5, 8] {
        let purse = Purse { coins: 100, stake };
        let mut top = cards("3C 4D 4H");
        let advised = advice(dealt(&rules, purse, &[&top[..], &cards("3S")].concat()).view());
        for first in [Move::Stand, Move::Hit, Move::Double, Move::Surrender] {
            // A third card fills the hand, so the first move is the only one.
            let has_no_natural =
                |view: &View| view.settlement(0).unwrap().reason() != Reason::Natural;
            let (gain, chance) =
                over_every_deal(&rules, purse, &mut top, &mut |_| first, has_no_natural);
            assert_close(advised.gain(first).unwrap(), gain / chance, 1e-12);
        }
    }
}

#[test]
fn a_split_gains_the_better_of_the_two_ways_that_the_coins_cover() {
    let mut doubling_won = Vec::new();
    for deal in ["3C 8D 3D", "4C 4D 4H", "4C 3D 4H"] {
        for spare_stakes in 1..=4 {
            let purse = Purse { coins: 3 * (1 + spare_stakes), stake: 3 };
            let undoubled = split_at_a_table(deal, purse, (1 + spare_stakes).min(3), false);
            let doubled = (spare_stakes >= 3).then(|| split_at_a_table(deal, purse, 2, true));
            let table =
                dealt(&with_fractions().build().unwrap(), purse, &cards(&format!("{deal} 4S")));
            let expected = undoubled.max(doubled.unwrap_or(undoubled));
            assert_close(advice(table.view()).split().unwrap(), expected, 1e-12);
            doubling_won.extend(doubled.map(|doubled| doubled > undoubled));
        }
    }
    assert!(doubling_won.contains(&true) && doubling_won.contains(&false), "{doubling_won:?}");
}

/// What splitting into up to so many hands gains over every deal. Each hand is played as the advice
/// would play the first.
fn split_at_a_table(deal: &str, purse: Purse, hands: u64, may_double: bool) -> f64 {
    let rules = with_fractions().double_after_split(may_double);
    let two_hands = rules.clone().max_hands(2).build().unwrap();
    let mut policy = |view: &View| {
        if view.legal_moves(0).any(|choice| choice == Move::Split) {
            return Move::Split;
        }
        let second_card = view.hand_in_play().unwrap().hand().cards()[1];
        let mut top = cards(&format!("{deal} 4S"));
        if top.contains(&second_card) || second_card.rank() == Some(Rank::Four) {
            // The hidden card must be another than the one drawn, and must not make a natural.
            top.pop();
            top.extend(cards(if deal.contains("8D") { "8S" } else { "3S" }));
        }
        top.extend(with_free_suits(&two_hands, &[second_card], &top));
        let mut first = dealt(&two_hands, Purse { coins: 100, ..purse }, &top);
        first.play(0, Move::Split).unwrap();
        advice(first.view()).best()
    };
    let rules = rules.max_hands(hands as usize).build().unwrap();
    let was_split = |view: &View| view.seats()[0].hands().len() > 1;
    let (gain, chance) = over_every_deal(&rules, purse, &mut cards(deal), &mut policy, was_split);
    gain / chance
}

#[test]
fn casino_advice_follows_the_stake_and_the_coins() {
    let advise = |coins, stake, top| {
        advice(dealt(&Rules::casino_blackjack(), Purse { coins, stake }, &cards(top)).view())
    };
    for (stake, lost) in [(1, 1.0), (5, 3.0), (15, 8.0)] {
        let advice = advise(100, stake, "10S 9H 6D 9C");
        assert_close(advice.surrender().unwrap(), -lost / stake as f64, 1e-12);
        assert_eq!(advice.best(), Move::Hit);
    }
    assert_eq!(advise(100, 10, "10S 9H 6D 9C").best(), Move::Surrender);

    let poor = advise(100, 50, "4S 5H 4D 9C");
    assert_close(poor.split().unwrap(), -0.006, 5e-4);
    assert_eq!(poor.best(), Move::Hit);
    assert_close(advise(400, 50, "4S 5H 4D 9C").split().unwrap(), 0.111, 5e-4);
}
