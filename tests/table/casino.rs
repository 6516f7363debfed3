//! Several packs, splitting and surrender.

use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Move, Reason, Rules, RulesBuilder, SeatHand, Table};
use tally_games::{AnalysisError, Budget, BudgetError, Card};

use crate::common::{assert_close, assert_says, cards, stacked_table};
use crate::solved_reference::simple;

fn casino() -> RulesBuilder {
    Rules::casino_blackjack().to_builder()
}

/// A lone seat stakes 15 of its 100 coins. The cards go to it, the banker, it and the banker.
fn played(rules: RulesBuilder, top: &str, moves: &str) -> Table {
    let mut table = stacked_table(&rules.build().unwrap(), &[100], top);
    table.play(0, Move::Stake(15)).unwrap();
    for choice in moves.split_whitespace() {
        table.play(0, choice.parse().unwrap()).unwrap();
    }
    table
}

fn hands(table: &Table) -> Vec<String> {
    table.view().seats()[0].hands().iter().map(|it| it.hand().to_string()).collect()
}

fn gains(table: &Table) -> Vec<i128> {
    table.view().seats()[0].hands().iter().map(|it| it.settlement().unwrap().gain()).collect()
}

#[test]
fn a_split_hand_follows_its_pair_and_gets_its_second_card_in_turn() {
    let top = "KS 9H 10S 9D QC 2C 3C 4C";
    let table = played(casino(), top, "split");
    assert_eq!(hands(&table), ["KS QC", "10S"]);
    let table = played(casino(), top, "split split stand");
    assert_eq!(hands(&table), ["KS 2C", "QC 3C", "10S"]);
    assert_eq!(table.view().hand_turn(), Some(1));
    assert_eq!(table.view().hand_in_play().unwrap().hand().total(), 13);
    assert!(table.view().legal_moves(0).eq([Move::Hit, Move::Stand, Move::Double]));
}

#[test]
fn a_split_ace_has_no_choice_and_makes_no_natural() {
    let table = played(casino(), "AS 9H AS 9D KC AC", "split");
    assert_eq!(
        (hands(&table), gains(&table)),
        (vec!["AS KC".into(), "AS AC".into()], vec![15, -15])
    );
    assert!(!table.view().seats()[0].hands().iter().any(SeatHand::is_natural));

    // An ace that is not soft is split like any other card.
    let hard = Rules::casino_blackjack().base().to_builder().soft_aces(false).build().unwrap();
    assert!(played(casino().base(hard), "AS 9H AS 9D KC", "split").view().is_in_play());
}

#[test]
fn each_hand_is_settled_and_rounded_by_itself() {
    let rules = casino().target_pays("3:2".parse().unwrap());
    let table = played(rules, "KS 9H KD 9D AC AD", "split");
    assert_eq!(gains(&table), [22, 22]);
}

#[test]
fn a_seat_gives_the_first_hand_and_the_sums() {
    let table = played(casino(), "8S 9H 8D 9D 7C KC 3C KD", "split hit double");
    let seat = &table.view().seats()[0];
    assert_eq!(gains(&table), [-15, 30]);
    assert_eq!(seat.hand().unwrap().to_string(), "8S 7C KC");
    assert_eq!((seat.stake(), seat.opening_stake()), (Some(45), Some(15)));
    let settlement = table.view().settlement(0).unwrap();
    assert_eq!((settlement.gain(), settlement.reason(), seat.coins()), (15, Reason::Bust, 115));
    let states: Vec<_> = seat.hands().iter().map(|it| (it.is_bust(), it.is_doubled())).collect();
    assert_eq!(states, [(true, false), (false, true)]);
}

#[test]
fn a_surrender_loses_half_rounded_up_and_the_banker_does_not_draw_for_it() {
    let table = played(casino(), "KS 9H 6D 2D", "surrender");
    let hand = &table.view().seats()[0].hands()[0];
    assert_eq!((gains(&table), table.view().banker().cards().len()), (vec![-8], 2));
    assert!(hand.is_surrendered() && hand.settlement().unwrap().reason() == Reason::Surrender);
}

#[test]
fn the_waiting_hands_of_a_seat_that_resigns_get_their_second_cards_and_stand() {
    let mut table = played(casino(), "8S 9H 8D 9D 8C 2C 8H AC", "split split");
    table.resign(0).unwrap();
    assert_eq!(hands(&table), ["8S 2C", "8C 8H", "8D AC"]);
    assert_eq!(gains(&table), [-15, -15, 15]);
}

#[test]
fn the_largest_stake_can_be_split_and_doubled_and_won() {
    let top = "5S KH 5S 7H 5S 5S 6C KC 6C KC 6C KC 6C KC";
    let mut table = stacked_table(&Rules::casino_blackjack(), &[u64::MAX - 80], top);
    assert_eq!(table.view().max_stake(0), 10);
    for choice in "10 split split split double double double double".split(' ') {
        table.play(0, choice.parse().unwrap()).unwrap();
    }
    assert_eq!(table.view().seats()[0].coins(), u64::MAX);

    let most = |rules: RulesBuilder| {
        Table::new(rules.build().unwrap(), 0, [u64::MAX - 84]).unwrap().view().max_stake(0)
    };
    assert_eq!(most(casino().max_hands(3).double_after_split(false)), 28);
    assert_eq!(most(casino().max_hands(3).doubling(false)), 28);
    assert_eq!(most(casino().max_hands(1)), 42);
}

#[test]
fn casino_rules_and_stacked_cards_are_checked() {
    for packs in [0, 9, 257] {
        assert_says(casino().packs(packs).build().unwrap_err(), &["1 to 8"]);
    }
    for hands in [0, 5, 257] {
        assert_says(casino().max_hands(hands).build().unwrap_err(), &["1 to 4"]);
    }
    assert_eq!(Rules::casino_blackjack().base().max_cards(), 21);
    assert_eq!(casino().opening(1).build().unwrap().max_hands(), 1);
    let long = Rules::casino_blackjack().base().to_builder().target(100).build().unwrap();
    assert_says(casino().base(long).packs(1).build().unwrap_err(), &["52 cards could run out"]);

    let mut table = Table::new(Rules::casino_blackjack(), 0, [1; 7]).unwrap();
    let before = table.clone();
    let endless = std::iter::repeat(cards("AS")[0]);
    assert_says(table.stack_next_deal(endless).unwrap_err(), &["AS", "6 times"]);
    assert_says(table.stack_next_deal([Card::RED_JOKER]).unwrap_err(), &["out of the pack"]);
    assert_eq!(table, before);
}

#[test]
fn the_largest_class_of_cards_is_counted_whole() {
    // All 432 cards count 2, so the banker stands on 6, and a seat with 4 wins by drawing twice.
    let mut base = Rules::casino_blackjack().base().to_builder().target(8).soft_aces(false);
    for rank in Rank::ALL {
        base = base.points(rank, 2);
    }
    let base = base.jokers(true).joker_points(2).build().unwrap();
    let rules = casino().base(base).banker_stands_at(6).packs(8).build().unwrap();
    assert_close(Analysis::new(&rules, &Budget::new()).unwrap().value(), 4.0, 1e-12);
}

#[test]
fn a_typed_hand_may_repeat_a_card_once_for_each_pack() {
    let rules = casino().packs(2).build().unwrap();
    let advise = |hand, hands, showing: &[Card]| {
        Advice::for_split_hand(
            &rules,
            &cards(hand),
            hands,
            cards("6H").pop(),
            showing,
            &Budget::new(),
        )
    };
    assert_eq!(advise("8S 8S", 1, &[]).unwrap().best(), Move::Split);
    assert_says(advise("8S 8S", 1, &cards("8S")).unwrap_err(), &["8S", "2 times"]);
    assert_says(advise("8S 8S", 5, &[]).unwrap_err(), &["1 to 4"]);
    assert_says(advise("8S 8S", 0, &[]).unwrap_err(), &["1 to 4"]);
    assert_eq!(advise("AS 5S", 2, &[]), Err(AnalysisError::NoChoice));

    // Five tens are enough for one hand and the banker, but not for four hands.
    let mut showing: Vec<Card> = rules.base().pack().chain(rules.base().pack()).collect();
    for card in cards("KS KD 6H QS QD QH QC JS") {
        showing.remove(showing.iter().position(|&other| other == card).unwrap());
    }
    assert!(advise("KS KD", 4, &showing).is_ok());
    assert!(matches!(advise("KS KD", 1, &showing), Err(AnalysisError::PackCouldRunOut { .. })));
}

#[test]
fn advice_in_a_view_has_only_the_legal_moves() {
    let mut table = stacked_table(&Rules::casino_blackjack(), &[29], "8S 6H 8D KH 8C");
    table.play(0, Move::Stake(10)).unwrap();
    table.play(0, Move::Split).unwrap();
    let advice = Advice::for_view(table.view(), &Budget::new()).unwrap();
    assert_eq!((advice.double(), advice.split(), advice.surrender()), (None, None, None));

    let mut rich = stacked_table(&Rules::casino_blackjack(), &[70], "8S 6H 8D KH 8C");
    rich.play(0, Move::Stake(10)).unwrap();
    rich.play(0, Move::Split).unwrap();
    let typed = Advice::for_split_hand(
        rich.view().rules(),
        &cards("8S 8C"),
        2,
        cards("6H").pop(),
        &cards("8D"),
        &Budget::new(),
    );
    assert_eq!(Advice::for_view(rich.view(), &Budget::new()), typed);
}

#[test]
fn a_policy_must_be_legal_and_its_splits_keep_to_the_budget() {
    let analysis = Analysis::new(&casino().packs(1).build().unwrap(), &Budget::new()).unwrap();
    let illegal = analysis.value_of(|_, _, _| Move::Split, &Budget::new()).unwrap_err();
    assert_says(illegal, &["chose split with AC 2C against AC", "hit, stand, double, surrender"]);
    let no_work = Budget::new().work_budget(0);
    let hurried = analysis.value_of(simple, &no_work).unwrap_err();
    assert!(matches!(hurried, AnalysisError::Budget(BudgetError::Work { .. })));
    let stands = analysis.value_of(|_, _, _| Move::Stand, &no_work);
    assert_eq!(stands, Ok(analysis.value_standing_at(0)));
}

#[test]
fn eight_packs_are_solved_within_the_default_work_and_30_megabytes() {
    let budget = Budget::new().memory_budget(30_000_000);
    let value =
        |packs| Analysis::new(&casino().packs(packs).build().unwrap(), &budget).unwrap().value();
    assert!(value(8) < value(6));
}
