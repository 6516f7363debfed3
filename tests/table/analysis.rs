//! The whole game: its value in play, its chart and its budget.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Move, Rules, Table, View};
use tally_games::{Budget, BudgetError, Dice, twenty_one};

use crate::common::{assert_close, cards};

fn analyse(rules: &Rules) -> Analysis {
    Analysis::new(rules, &Budget::new()).unwrap()
}

/// Blackjack to another target, with the banker standing four under it.
fn blackjack_to(target: u32) -> Rules {
    let rules = Rules::blackjack();
    let base = rules.base().to_builder().target(target).max_cards(26).build().unwrap();
    rules.to_builder().base(base).banker_stands_at(target - 4).build().unwrap()
}

/// What a lone seat's advice is taken to depend on: the points of its hand in rising order, those of
/// the banker's, and the legal moves. Leaving its other hands out changes the value far less than
/// a run can measure.
fn position(view: &View) -> ([Vec<u32>; 2], Vec<Move>) {
    let points = [view.hand_in_play().unwrap().hand(), view.banker()].map(|hand| {
        let base = view.rules().base();
        let mut points: Vec<_> = hand.cards().iter().map(|&card| base.points(card)).collect();
        points.sort_unstable();
        points
    });
    (points, view.legal_moves(0).collect())
}

#[test]
fn a_long_run_under_the_advice_gains_the_value() {
    const ROUNDS: u32 = 400_000;
    for rules in [Rules::blackjack(), Rules::ten_and_a_half(), Rules::casino_blackjack()] {
        let mut table = Table::new(rules.clone(), 18, [1 << 40]).unwrap();
        let mut advised = HashMap::new();
        let mut sum = 0.0;
        let mut sum_of_squares = 0.0;
        for _ in 0..ROUNDS {
            table.play(0, Move::Stake(2)).unwrap();
            while table.view().is_in_play() {
                let advise = || Advice::for_view(table.view(), &Budget::new()).unwrap().best();
                let best = *advised.entry(position(table.view())).or_insert_with(advise);
                table.play(0, best).unwrap();
            }
            let gain = table.view().settlement(0).unwrap().gain() as f64 / 2.0;
            sum += gain;
            sum_of_squares += gain * gain;
        }
        let standard_error = sum_of_squares.sqrt() / f64::from(ROUNDS);
        assert_close(sum / f64::from(ROUNDS), analyse(&rules).value(), 3.0 * standard_error);
    }
}

#[test]
fn the_chart_of_blackjack_is_the_well_known_one() {
    let rules = Rules::blackjack();
    let analysis = analyse(&rules);
    // A letter for each of the banker's cards, from the ace to the ten.
    let row = |total, soft, cards| -> String {
        let entries = analysis.chart();
        let entries =
            entries.filter(|it| (it.total(), it.is_soft(), it.cards()) == (total, soft, cards));
        entries.map(|entry| entry.best().to_string().remove(0)).collect()
    };
    assert_eq!(row(9, false, 2), "hdddddhhhh");
    assert_eq!(row(11, false, 2), "dddddddddd");
    assert_eq!(row(11, false, 3), "hhhhhhhhhh");
    assert_eq!(row(12, false, 2), "hhhssshhhh");
    assert_eq!(row(16, false, 2), "hssssshhhh");
    assert_eq!(row(18, true, 2), "ssddddsshh");
    assert_eq!(row(21, false, 3), "");
    assert_eq!(row(10, false, 1), "");
    // Four aces leave none for the banker.
    assert_eq!(row(14, true, 4).len(), 9);
    let bankers: Vec<_> = analysis.chart().take(10).filter_map(|entry| entry.banker()).collect();
    assert_eq!(bankers, cards("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C"));
}

#[test]
fn an_entry_that_only_one_hand_fits_has_the_advice_on_that_hand() {
    let rules = Rules::ten_and_a_half().to_builder().doubling(true).build().unwrap();
    let analysis = analyse(&rules);
    let entries: Vec<_> = analysis.chart().filter(|entry| entry.cards() == 1).collect();
    let hands = cards("JC AC 2C 3C 4C 5C 6C 7C 8C 9C 10C");
    assert_eq!(entries.len(), hands.len());
    for (entry, card) in entries.iter().zip(hands) {
        let advice = Advice::for_hand(&rules, &[card], None, &[], &Budget::new()).unwrap();
        let expected = (rules.base().points(card), None, advice.best());
        assert_eq!((entry.total(), entry.banker(), entry.best()), expected);
    }
}

#[test]
fn blackjack_is_solved_in_a_few_megabytes_and_a_far_smaller_budget_is_refused() {
    let within = |budget: Budget| Analysis::new(&Rules::blackjack(), &budget).map(|it| it.value());
    let small = Budget::new().work_budget(10_000_000).memory_budget(3 << 20);
    assert_eq!(within(small), within(Budget::new()));
    let error = within(Budget::new().work_budget(50_000)).unwrap_err();
    assert!(matches!(error, BudgetError::Work { budget: 50_000, .. }));
    let error = within(Budget::new().memory_budget(30_000)).unwrap_err();
    assert!(matches!(error, BudgetError::Memory { .. }));
}

#[test]
fn rules_that_are_too_large_are_refused_early_and_can_still_be_played() {
    let rules = blackjack_to(200);
    let budget = Budget::new().on_progress(|it| assert!(it.work() < it.work_budget() / 20));
    let error = Analysis::new(&rules, &budget.memory_budget(32 << 20)).unwrap_err();
    assert!(matches!(error, BudgetError::Work { .. }), "{error}");

    let mut table = Table::new(rules, 0, [10]).unwrap();
    table.play(0, Move::Stake(1)).unwrap();
    table.play(0, Move::Stand).unwrap();
    assert!(table.view().settlement(0).is_some());
}

#[test]
fn the_stop_is_honoured_both_early_and_late() {
    for answers in [0, 10] {
        let asked = Arc::new(AtomicU32::new(0));
        let count = asked.clone();
        let budget =
            Budget::new().stop_when(move || count.fetch_add(1, Ordering::Relaxed) == answers);
        assert_eq!(Analysis::new(&blackjack_to(24), &budget).unwrap_err(), BudgetError::Stopped);
        assert_eq!(asked.load(Ordering::Relaxed), answers + 1);
    }
}

/// Small rules of any shape, or `None` where the builders refuse what was rolled.
fn random_rules(dice: &mut Dice) -> Option<Rules> {
    let mut roll = |sides: u32| dice.below(sides.into()) as u32;
    let target = 1 + roll(16);
    let mut base = twenty_one::Rules::builder().target(target).max_cards(1 + roll(6) as usize);
    for rank in Rank::ALL {
        base = if roll(3) == 0 { base.points(rank, 1 + roll(12)) } else { base.without(rank) };
    }
    let base = base.jokers(roll(2) == 0).soft_aces(roll(2) == 0).full_hand_wins(roll(2) == 0);
    let rules = Rules::builder(base.build().ok()?).opening(1 + roll(2) as usize);
    let rules = rules.banker_stands_at(1 + roll(target)).hits_soft(roll(2) == 0);
    let rules =
        rules.doubling(roll(2) == 0).double_after_split(roll(2) == 0).surrender(roll(2) == 0);
    rules.packs(1 + roll(2) as usize).max_hands(1 + roll(4) as usize).build().ok()
}

#[test]
fn under_any_rules_a_full_table_gets_advice_and_no_total_beats_best_play() {
    let mut dice = Dice::new(18);
    let mut advised = 0;
    for rules in (0..400).filter_map(|_| random_rules(&mut dice)) {
        let analysis = analyse(&rules);
        for total in 0..=rules.base().target() {
            assert!(analysis.value_standing_at(total) <= analysis.value() + 1e-12, "{rules:?}");
        }
        let seats = rules.max_seats();
        let mut table = Table::new(rules, 0, vec![1000; seats]).unwrap();
        for _ in 0..40 {
            let view = table.view();
            let mut choice = Move::Stake(1);
            if view.is_in_play() {
                // Splitting and hitting, whatever the advice, leave the fewest cards unseen.
                let advice = Advice::for_view(view, &Budget::new()).unwrap();
                assert!(advice.stand().abs().max(advice.hit().abs()) <= 1.0 + 1e-12);
                advised += 1;
                assert!(advice.split().is_none_or(|gain| gain.abs() <= 8.0 + 1e-12));
                choice = if advice.split().is_some() { Move::Split } else { Move::Hit };
            }
            table.play(view.turn().unwrap(), choice).unwrap();
        }
    }
    assert!(advised > 1000);
}
