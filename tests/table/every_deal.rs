//! On small packs, the analysis against playing every deal out at a real table.

use std::collections::BTreeMap;

use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Move, Payout, Rules, Seat, Table, Ties, View};
use tally_games::twenty_one::{self, Hand};
use tally_games::{Budget, Card, Deck};

use crate::common::assert_close;

/// Every payout here is a whole number of coins for this stake.
const STAKE: u64 = 10;

pub fn pack_of(ranks: &[Rank]) -> twenty_one::RulesBuilder {
    let mut base = twenty_one::Rules::builder().jokers(false).faces(10);
    for rank in Rank::ALL.into_iter().filter(|rank| !ranks.contains(rank)) {
        base = base.without(rank);
    }
    base
}

/// Naturals, soft hands, a banker who hits them, doubling and pushes.
fn like_blackjack() -> Rules {
    let base = pack_of(&[Rank::Ace, Rank::Six, Rank::King]).soft_aces(true).max_cards(4);
    Rules::blackjack().to_builder().base(base.build().unwrap()).hits_soft(true).build().unwrap()
}

/// No open card, full hands that win, every payout, and doubling on one card.
fn like_ten_and_a_half() -> Rules {
    let base = pack_of(&[Rank::Two, Rank::Five]).jokers(true).joker_points(1);
    let base = base.target(9).max_cards(3).full_hand_wins(true).build().unwrap();
    let rules = Rules::ten_and_a_half().to_builder().base(base);
    rules.banker_stands_at(6).doubling(true).build().unwrap()
}

/// Openings that are bust on their first or second card, and ties to the seat, of naturals too.
fn with_bust_openings() -> Rules {
    let base = pack_of(&[Rank::Two, Rank::Six]).jokers(true).joker_points(9);
    let rules = Rules::builder(base.target(8).max_cards(3).build().unwrap()).opening(2);
    let rules = rules.banker_stands_at(5).ties(Ties::Seat).doubling(true);
    rules.natural_pays(Payout::new(6, 5).unwrap()).build().unwrap()
}

/// Every order of the ranks in `rest`, after `top`. All are equally likely.
fn add_decks(top: &mut Vec<Card>, rest: &[Card], decks: &mut Vec<Deck>) {
    if rest.is_empty() {
        decks.push(Deck::from_cards(top.iter().copied()).unwrap());
    }
    for (place, &card) in rest.iter().enumerate() {
        if place == 0 || rest[place - 1].rank() != card.rank() {
            top.push(card);
            add_decks(top, &[&rest[..place], &rest[place + 1..]].concat(), decks);
            top.pop();
        }
    }
}

/// A table for every deal, with each seat's stake made.
fn every_deal(rules: &Rules, coins: &[u64]) -> Vec<Table> {
    let mut decks = Vec::new();
    add_decks(&mut Vec::new(), &rules.base().pack().collect::<Vec<_>>(), &mut decks);
    let empty = Table::new(rules.clone(), 0, coins.iter().copied()).unwrap();
    let deal = |deck| {
        let mut table = empty.clone();
        table.deal_next_from(deck).unwrap();
        for seat in 0..coins.len() as u32 {
            table.play(seat, Move::Stake(STAKE)).unwrap();
        }
        table
    };
    decks.into_iter().map(deal).collect()
}

/// The ranks on the table. Suits are left out, since the decks give each rank's suits in order.
fn ranks_showing(view: &View) -> Vec<Vec<Option<Rank>>> {
    let hands = view.seats().iter().filter_map(Seat::hand).chain([view.banker()]);
    hands.map(|hand: &Hand| hand.cards().iter().map(|card| card.rank()).collect()).collect()
}

/// The coins that each seat gains over all these tables, when each does what gains it most over the
/// tables that look alike. Checks the advice at every choice, and counts those in `checked`.
fn play_out(tables: Vec<Table>, checked: &mut usize) -> Vec<i128> {
    let mut gains = vec![0; tables[0].view().seats().len()];
    let mut alike: BTreeMap<_, Vec<Table>> = BTreeMap::new();
    for table in tables {
        let view = table.view();
        if view.is_in_play() {
            alike.entry(ranks_showing(view)).or_default().push(table);
        } else {
            for (seat, gain) in gains.iter_mut().enumerate() {
                *gain += view.settlement(seat as u32).unwrap().gain();
            }
        }
    }
    for tables in alike.into_values() {
        for (gain, more) in gains.iter_mut().zip(choose(&tables, checked)) {
            *gain += more;
        }
    }
    gains
}

/// Tries every move at tables that look alike, and gives the gains that follow the best.
fn choose(tables: &[Table], checked: &mut usize) -> Vec<i128> {
    let view = tables[0].view();
    let seat = view.turn().unwrap();
    let advice = Advice::for_view(view, &Budget::new()).unwrap();
    assert_eq!(advice.double().is_some(), view.legal_moves(seat).any(|it| it == Move::Double));
    *checked += 1;

    let advised = [
        (Move::Stand, Some(advice.stand())),
        (Move::Hit, Some(advice.hit())),
        (Move::Double, advice.double()),
    ];
    let mut outcomes = Vec::new();
    for (choice, advised_gain) in advised {
        let Some(advised_gain) = advised_gain else { continue };
        let mut after = tables.to_vec();
        for table in &mut after {
            table.play(seat, choice).unwrap();
        }
        let gains = play_out(after, checked);
        assert_close(advised_gain, per_coin(gains[seat as usize], tables.len()), 1e-12);
        outcomes.push((choice, gains));
    }
    let most = outcomes.iter().map(|(_, gains)| gains[seat as usize]).max().unwrap();
    let (_, gains) = outcomes.into_iter().find(|(choice, _)| *choice == advice.best()).unwrap();
    assert_eq!(gains[seat as usize], most);
    gains
}

fn per_coin(gain: i128, tables: usize) -> f64 {
    gain as f64 / (STAKE * tables as u64) as f64
}

#[test]
fn a_lone_seat_gains_what_the_advice_and_the_value_say() {
    for rules in [like_blackjack(), like_ten_and_a_half(), with_bust_openings()] {
        let tables = every_deal(&rules, &[100]);
        let deals = tables.len();
        let mut checked = 0;
        let gains = play_out(tables, &mut checked);
        assert!(checked >= 3);
        let analysis = Analysis::new(&rules, &Budget::new()).unwrap();
        assert_close(analysis.value(), per_coin(gains[0], deals), 1e-12);
    }
}

#[test]
fn advice_holds_among_other_seats_and_for_one_too_poor_to_double() {
    for rules in [like_blackjack(), like_ten_and_a_half(), with_bust_openings()] {
        let mut checked = 0;
        play_out(every_deal(&rules, &[100, 2 * STAKE - 1]), &mut checked);
        assert!(checked >= 10);
    }
}

#[test]
fn standing_at_a_total_gains_what_its_value_says() {
    for rules in [like_blackjack(), like_ten_and_a_half(), with_bust_openings()] {
        let analysis = Analysis::new(&rules, &Budget::new()).unwrap();
        let tables = every_deal(&rules, &[100]);
        for total in [0, 5, 7, 13, 17, 18, u32::MAX] {
            let mut gain = 0;
            for mut table in tables.iter().cloned() {
                while table.view().is_in_play() {
                    let hits = table.view().seats()[0].hand().unwrap().total() < total;
                    table.play(0, if hits { Move::Hit } else { Move::Stand }).unwrap();
                }
                gain += table.view().settlement(0).unwrap().gain();
            }
            assert_close(analysis.value_standing_at(total), per_coin(gain, tables.len()), 1e-12);
        }
    }
}
