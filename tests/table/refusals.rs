//! What a table refuses, and what it says then.

use tally_games::table::{Move, Payout, Rules, Table, Ties};
use tally_games::{Deck, twenty_one};

use crate::common::{assert_says, cards, stacked_table};

#[test]
fn rules_and_payouts_are_checked() {
    let house = || Rules::blackjack().to_builder();
    for cards in [0, 3, 258] {
        assert_says(house().opening(cards).build().unwrap_err(), &["must be 1 to 2"]);
    }
    for total in [0, 22, 65_553] {
        assert_says(house().banker_stands_at(total).build().unwrap_err(), &["must be 1 to 21"]);
    }
    for text in ["0", "1:2", "1:0"] {
        assert_says(text.parse::<Payout>().unwrap_err(), &["1 or more"]);
    }
    for text in ["", "-1", "3:", "3:2:1", "4294967296"] {
        assert_says(text.parse::<Payout>().unwrap_err(), &["not a payout", "3:2"]);
    }
    for text in ["3:2", " ６：４\r\n", "3/2", "3 : 2"] {
        assert_eq!(text.parse(), Payout::new(3, 2), "{text}");
    }
    assert_eq!(
        ["PUSH", "challenger"].map(|it| it.parse::<Ties>().unwrap()),
        [Ties::Push, Ties::Seat]
    );
}

#[test]
fn seats_and_decks_that_could_run_out_are_refused() {
    for rules in [Rules::blackjack(), Rules::ten_and_a_half()] {
        assert!(Table::new(rules.clone(), 0, [1; 7]).is_ok());
        assert_says(Table::new(rules.clone(), 0, []).unwrap_err(), &["7"]);
        assert_says(Table::new(rules.clone(), 0, 1..).unwrap_err(), &["7"]);
        assert!(Table::new(rules, 0, [1, 0]).unwrap().view().seats()[1].is_out());
    }
    // Hands of up to 100 points can hold 11 cards each, so 54 cards last for four hands.
    let long = twenty_one::Rules::builder().target(100).max_cards(11).build().unwrap();
    let long = Rules::builder(long).build().unwrap();
    assert_says(Table::new(long, 0, [1; 4]).unwrap_err(), &["with 4 seats", "up to 3"]);

    let mut table = Table::new(Rules::blackjack(), 0, [1; 7]).unwrap();
    let before = table.clone();
    let short = Deck::from_cards(cards("AS KS")).unwrap();
    assert_says(table.deal_next_from(short).unwrap_err(), &["has 2 cards", "need 41"]);
    let with_jokers = Deck::from_cards(twenty_one::Rules::default().pack()).unwrap();
    assert_says(table.deal_next_from(with_jokers).unwrap_err(), &["out of the pack"]);
    assert_eq!(table, before);
}

#[test]
fn each_illegal_move_names_its_cause() {
    let mut table = stacked_table(&Rules::blackjack(), &[100, 19], "2S 3S 9H 4S 5S KH 2C");
    let why = |table: &Table, seat, choice| table.clone().play(seat, choice).unwrap_err();
    assert_says(why(&table, 2, Move::Pass), &["no seat 2", "0 to 1"]);
    assert_says(why(&table, 1, Move::Stake(20)), &["1 to 19"]);
    assert_eq!(why(&table, 0, Move::Hit).code(), "not_dealt");
    table.play(1, Move::Stake(10)).unwrap();
    assert_says(why(&table, 1, Move::Stake(5)), &["seat 0's turn"]);
    table.play(0, Move::Stake(50)).unwrap();
    assert_eq!(why(&table, 0, Move::Pass).code(), "hand_in_play");
    assert!(
        table.view().legal_moves(0).any(|it| it == Move::Double)
            && !table.view().legal_moves(1).any(|it| it == Move::Double)
    );
    table.play(0, Move::Hit).unwrap();
    assert_eq!(why(&table, 0, Move::Double).code(), "too_late_to_double");
    table.play(0, Move::Stand).unwrap();
    assert_says(why(&table, 1, Move::Double), &["needs 20 coins", "has 19"]);

    let mut table = stacked_table(&Rules::ten_and_a_half(), &[100], "2S 3S");
    table.play(0, Move::Stake(1)).unwrap();
    assert_eq!(why(&table, 0, Move::Double).code(), "no_doubling");
}

#[test]
fn the_largest_stake_wins_all_that_a_seat_can_hold() {
    let rich = [u64::MAX - 60];
    let high_natural = Rules::blackjack().to_builder().natural_pays("5".parse().unwrap());
    for (rules, top, moves, most) in [
        (Rules::blackjack(), "5S 9H 6S KH QC", "double", 30),
        (high_natural.build().unwrap(), "AS 6H KS KH", "", 12),
        (Rules::ten_and_a_half(), "AS 10H KS QS JS 2S", "hit hit hit hit", 20),
    ] {
        let mut table = stacked_table(&rules, &rich, top);
        assert_eq!(table.view().max_stake(0), most);
        let refusal = table.play(0, Move::Stake(most + 1)).unwrap_err();
        assert_says(refusal, &[&format!("at most {most}")]);
        table.play(0, Move::Stake(most)).unwrap();
        for choice in moves.split_whitespace() {
            table.play(0, choice.parse().unwrap()).unwrap();
        }
        assert_eq!((table.view().seats()[0].coins(), table.view().max_stake(0)), (u64::MAX, 0));
        assert_says(table.play(0, Move::Stake(0)).unwrap_err(), &["at most 0"]);
    }
}
