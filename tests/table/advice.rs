//! What advice may depend on, and what it refuses.

use tally_games::table::{Advice, Move, Rules, Table};
use tally_games::{AnalysisError, Budget, BudgetError, Card, Deck};

use crate::common::{assert_close, assert_says, cards};

fn typed(rules: &Rules, hand: &str, banker: &str, showing: &str) -> Result<Advice, AnalysisError> {
    Advice::for_hand(rules, &cards(hand), cards(banker).pop(), &cards(showing), &Budget::new())
}

/// Blackjack for two seats, dealt from these cards with the rest of the pack under them.
fn dealt(seed: u64, top: &str) -> Table {
    let rules = Rules::blackjack();
    let top = cards(top);
    let rest = rules.base().pack().filter(|card| !top.contains(card));
    let deck = Deck::from_cards(top.iter().copied().chain(rest)).unwrap();
    let mut table = Table::new(rules, seed, [100, 100]).unwrap();
    table.deal_next_from(deck).unwrap();
    table.play(0, Move::Stake(10)).unwrap();
    table.play(1, Move::Stake(10)).unwrap();
    table
}

#[test]
fn advice_in_play_is_that_of_the_cards_showing_whatever_is_hidden() {
    let expected = typed(&Rules::blackjack(), "9C 3D", "AS", "5H 5S").unwrap();
    for (seed, hidden) in ["2C", "9D", "AH"].into_iter().enumerate() {
        let table = dealt(seed as u64, &format!("9C 5H AS 3D 5S {hidden}"));
        assert_eq!(Advice::for_view(table.view(), &Budget::new()), Ok(expected.clone()));
    }
}

#[test]
fn there_is_no_advice_while_stakes_are_open() {
    let fresh = Table::new(Rules::blackjack(), 0, [100]).unwrap();
    let ended_by_a_natural = dealt(0, "9C 5H AS 3D 5S KD");
    for table in [fresh, ended_by_a_natural] {
        assert_eq!(Advice::for_view(table.view(), &Budget::new()), Err(AnalysisError::NotToMove));
    }
}

#[test]
fn impossible_cards_are_refused_with_the_cause() {
    let blackjack = Rules::blackjack();
    let halves = Rules::ten_and_a_half();
    let refusals = [
        (&blackjack, "2C 2C", "AS", "", "2C is given twice"),
        (&blackjack, "2C 3C", "3C", "", "3C is given twice"),
        (&blackjack, "2C 3C", "AS", "4D AS", "AS is given twice"),
        (&blackjack, "2C RJ", "AS", "", "leave RJ out"),
        (&blackjack, "2C 3C", "AS", "BJ", "leave BJ out"),
        (&blackjack, "2C 3C", "", "", "open card is missing"),
        (&halves, "2C", "AS", "", "can show no card"),
        (&blackjack, "2C", "AS", "", "be 1: it must be 2 to 11"),
        (&halves, "", "", "", "be 0: it must be 1 to 5"),
        (&halves, "JC JD JH JS QC QD", "", "", "be 6: it must be 1 to 5"),
        (&halves, "JC JD JH JS QC", "", "", "nothing to decide"),
        (&blackjack, "AC KC", "2S", "", "nothing to decide"),
        (&blackjack, "QC KC 2C", "2S", "", "nothing to decide"),
    ];
    for (rules, hand, banker, showing, cause) in refusals {
        assert_says(typed(rules, hand, banker, showing).unwrap_err(), &[cause]);
    }
}

/// Advice in blackjack, with the whole pack showing except for `unseen`.
fn with_only(unseen: &str, hand: &str, banker: &str) -> Result<Advice, AnalysisError> {
    let rules = Rules::blackjack();
    let elsewhere = cards(&format!("{unseen} {hand} {banker}"));
    let showing: Vec<Card> = rules.base().pack().filter(|card| !elsewhere.contains(card)).collect();
    Advice::for_hand(&rules, &cards(hand), cards(banker).pop(), &showing, &Budget::new())
}

#[test]
fn a_pile_is_refused_only_if_it_could_run_out() {
    // The banker makes 18 with either eight, and the other one busts the seat.
    let advice = with_only("8C 8D", "KC 9C", "QS").unwrap();
    assert_eq!((advice.stand(), advice.hit(), advice.double()), (1.0, -1.0, Some(-2.0)));
    // The seat makes 21 with one four, and the banker 17 with the other two.
    assert_eq!(with_only("4C 4D 4H", "KC 7C", "9S").unwrap().hit(), 1.0);

    let error = with_only("4C 4D 4H", "KC 7C", "8S").unwrap_err();
    assert_says(error, &["could run out", "only 3 "]);
    for (unseen, hand) in [("", "KC 9C"), ("8C", "KC 9C"), ("8C 8D", "2C 3C"), ("2C 3D", "KC 9C")] {
        let error = with_only(unseen, hand, "QS").unwrap_err();
        assert!(matches!(error, AnalysisError::PackCouldRunOut { .. }), "{unseen}: {error}");
    }
}

#[test]
fn a_banker_who_must_have_a_natural_leaves_nothing_to_decide() {
    assert_eq!(with_only("KD KH QD", "KC 9C", "AS"), Err(AnalysisError::BankerHasNatural));
}

#[test]
fn of_equal_moves_the_first_of_stand_hit_and_double_is_best() {
    // The banker makes 20, and the seat loses on 12 or 22.
    let advice = with_only("KD KH", "KC 2C", "QS").unwrap();
    assert_eq!((advice.stand(), advice.hit(), advice.best()), (-1.0, -1.0, Move::Stand));
    // The seat's next card makes 20 as well, which is a push at any stake.
    let advice = with_only("KD KH QD QH", "8C 2C", "QS").unwrap();
    assert_eq!((advice.hit(), advice.double(), advice.best()), (0.0, Some(0.0), Move::Hit));
}

#[test]
fn rounding_does_not_break_a_tie() {
    for (unseen, hand, banker, gain) in [
        ("10S JD 2H KD 2C 3D", "JH 7S", "9H", -2.0 / 5.0),
        ("2H 7C 3S 9H", "7D QS", "KH", -1.0 / 4.0),
        ("8C 10D 6S 8D 9S 5H", "5S 9H", "10C", -7.0 / 15.0),
        ("KC JH QH 10S QC 4H", "AH 2S", "9H", -2.0 / 3.0),
    ] {
        let advice = with_only(unseen, hand, banker).unwrap();
        assert_close(advice.stand(), gain, 1e-12);
        assert_close(advice.hit(), gain, 1e-12);
        assert_eq!(advice.best(), Move::Stand, "{advice:?}");
    }
}

#[test]
fn one_hand_needs_only_a_small_budget_and_keeps_to_it() {
    let table = dealt(0, "9C 5H 10S 7D 5S 2C");
    let advise = |budget: Budget| Advice::for_view(table.view(), &budget);
    assert!(advise(Budget::new().work_budget(100_000).memory_budget(100_000)).is_ok());
    let error = advise(Budget::new().work_budget(100)).unwrap_err();
    assert!(matches!(error, AnalysisError::Budget(BudgetError::Work { budget: 100, .. })));
    let error = advise(Budget::new().memory_budget(100)).unwrap_err();
    assert!(matches!(error, AnalysisError::Budget(BudgetError::Memory { budget: 100, .. })));
}
