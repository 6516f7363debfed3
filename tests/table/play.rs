//! Rounds whose cards are known, and how they are settled.

use tally_games::AnyGame;
use tally_games::table::{Move, Reason, Rules, Seat, Table, Ties};

use crate::common::{rows, stacked_table};

/// How a lone seat's round for 15 coins ends, and how many cards the banker then holds.
fn round(rules: &Rules, top: &str, moves: &str) -> (i128, Reason, usize) {
    let mut table = stacked_table(rules, &[100], top);
    table.play(0, Move::Stake(15)).unwrap();
    for choice in moves.split_whitespace() {
        assert_eq!(table.view().settlement(0), None);
        table.play(0, choice.parse().unwrap()).unwrap();
    }
    let view = table.view();
    let settlement = view.settlement(0).unwrap();
    assert_eq!(i128::from(view.seats()[0].coins()), 100 + settlement.gain());
    (settlement.gain(), settlement.reason(), view.banker().cards().len())
}

#[test]
fn play_matches_the_reference_round_for_round() {
    let tables =
        [include_str!("../data/table-rounds.tsv"), include_str!("../data/casino-rounds.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let stakes: Vec<u64> = row.list("stakes");
        let seed: u64 = row.parse("seed");
        let mut game = AnyGame::start(row.get("game"), seed, stakes.len() as u32).unwrap();
        // The order of the stakes does not matter, so they are named last seat first.
        for (seat, stake) in stakes.iter().enumerate().rev() {
            let text = if *stake == 0 { "pass".into() } else { format!("stake {stake}") };
            game.play(seat as u32, &text).unwrap();
        }
        for entry in row.list::<String>("moves") {
            let (seat, choice) = entry.split_once(':').unwrap();
            game.play(seat.parse().unwrap(), choice).unwrap();
        }

        let view = game.record::<Table>().unwrap().game().view();
        let shown = |seat: &Seat| {
            let hands: Vec<_> = seat.hands().iter().map(|it| it.hand().to_string()).collect();
            if hands.is_empty() { "-".into() } else { hands.join(" / ") }
        };
        let hands: Vec<_> = view.seats().iter().map(shown).collect();
        let gains: Vec<_> = view.seats().iter().map(|seat| seat.coins() as i64 - 100).collect();
        assert!(!view.is_in_play(), "{row:?}");
        assert_eq!(hands.join(" | "), row.get("hands"), "{row:?}");
        assert_eq!(view.banker().to_string(), row.get("banker"), "{row:?}");
        assert_eq!(gains, row.list::<i64>("gains"), "{row:?}");
    }
}

#[test]
fn blackjack_is_settled_by_the_first_row_that_fits() {
    // The cards go to the seat, the banker, the seat and the banker, and then to whoever draws.
    for (top, moves, expected) in [
        ("KS 6H QS KH 5C", "hit", (-15, Reason::Bust, 2)),
        ("AS 6H KS KH", "", (22, Reason::Natural, 2)),
        ("KS AH QS KH", "", (-15, Reason::Natural, 2)),
        ("AS AH KS KH", "", (0, Reason::Tie, 2)),
        ("KS 6H 2S KH QC", "stand", (15, Reason::BankerBust, 3)),
        ("5S 9H 6S KH QC", "hit", (15, Reason::HigherTotal, 2)),
        ("5S 9H 6S KH QC", "double", (30, Reason::HigherTotal, 2)),
        ("5S 9H 6S KH 2C", "double", (-30, Reason::HigherTotal, 2)),
        ("KS 6H 7S AH", "stand", (0, Reason::Tie, 2)),
    ] {
        assert_eq!(round(&Rules::blackjack(), top, moves), expected, "{top}");
    }
}

#[test]
fn the_opening_stake_is_the_one_that_was_named_for_the_latest_round() {
    let mut table = stacked_table(&Rules::blackjack(), &[100, 100], "5S 9H 6S KH QC");
    let opening_stake = |table: &Table, seat: usize| table.view().seats()[seat].opening_stake();
    table.play(0, Move::Stake(15)).unwrap();
    assert_eq!(opening_stake(&table, 0), None);

    table.play(1, Move::Pass).unwrap();
    assert_eq!(opening_stake(&table, 0), Some(15));
    assert_eq!(opening_stake(&table, 1), None);

    table.play(0, Move::Double).unwrap();
    assert_eq!(table.view().seats()[0].stake(), Some(30));
    assert_eq!(opening_stake(&table, 0), Some(15));
}

#[test]
fn ten_and_a_half_pays_the_largest_payout_that_a_hand_has_earned() {
    for (top, moves, expected) in [
        ("7S 7H", "stand", (-15, Reason::Tie, 1)),
        ("10S 7H KS", "hit", (30, Reason::HigherTotal, 1)),
        ("AS 10H KS QS JS 2S", "hit hit hit hit", (45, Reason::FullHand, 1)),
        ("AS 10H KS 2S 3S 4S", "hit hit hit hit", (45, Reason::FullHand, 1)),
        ("10S AH KH QH JH 2H", "stand", (-15, Reason::FullHand, 5)),
        ("10S 6H KS 5H", "hit", (30, Reason::BankerBust, 2)),
    ] {
        assert_eq!(round(&Rules::ten_and_a_half(), top, moves), expected, "{top}");
    }
    let shown = [1, 14, 21].map(|points| Rules::ten_and_a_half().show_points(points));
    assert_eq!(shown, ["½", "7", "10½"]);
    assert_eq!(Rules::blackjack().show_points(21), "21");
}

#[test]
fn each_house_rule_changes_the_round() {
    let house = || Rules::blackjack().to_builder();
    let pays = |text: &str| text.parse().unwrap();
    for (rules, top, moves, expected) in [
        (house().hits_soft(true), "KS 6H 7S AH 2C", "stand", (-15, Reason::HigherTotal, 3)),
        (house().hits_soft(true), "KS 7H 7S KH", "stand", (0, Reason::Tie, 2)),
        (house().hits_soft(true), "KS 7H 8S AH", "stand", (0, Reason::Tie, 2)),
        (house().banker_stands_at(16), "KS 6H 7S KH", "stand", (15, Reason::HigherTotal, 2)),
        (house().ties(Ties::Seat), "KS 7H 7S KH", "stand", (15, Reason::Tie, 2)),
        (house().ties(Ties::Banker), "KS 7H 7S KH", "stand", (-15, Reason::Tie, 2)),
        (house().natural_pays(pays("6:5")), "AS 6H KS KH", "", (18, Reason::Natural, 2)),
        (house().target_pays(pays("2")), "AS 6H KS KH", "", (30, Reason::Natural, 2)),
        (house().opening(1), "AS KH KS QH", "hit", (15, Reason::HigherTotal, 2)),
    ] {
        assert_eq!(round(&rules.build().unwrap(), top, moves), expected, "{top}");
    }
}

#[test]
fn if_all_pass_they_are_asked_again_and_no_deal_is_used() {
    let start = Table::new(Rules::blackjack(), 0, [5, 5]).unwrap();
    let mut table = start.clone();
    table.play(1, Move::Pass).unwrap();
    assert_eq!((table.view().turn(), table.view().may_move(1)), (Some(0), false));
    table.play(0, Move::Pass).unwrap();
    assert_eq!(table, start);
}

#[test]
fn a_seat_that_resigns_stands_on_its_hand_or_withdraws_its_stake() {
    let mut table = stacked_table(&Rules::blackjack(), &[100; 3], "KS 2S 9H QS 3S KH");
    table.play(2, Move::Stake(50)).unwrap();
    table.resign(2).unwrap();
    table.play(0, Move::Stake(10)).unwrap();
    table.play(1, Move::Stake(100)).unwrap();
    table.resign(0).unwrap();
    assert_eq!(table.view().turn(), Some(1));
    table.play(1, Move::Stand).unwrap();
    assert!(table.view().seats().iter().map(|seat| seat.coins()).eq([110, 0, 100]));
    assert_eq!(table.view().turn(), None);
}
