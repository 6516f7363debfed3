use std::sync::{Arc, Mutex};

use tally_games::Player;
use tally_games::counting::{BudgetError, Convention, Rules, Solver, Steps};

use crate::common::{assert_says, counting_rules};

fn normal(target: u64, steps: &str) -> Rules {
    counting_rules(target, steps, Convention::Normal)
}

fn squares(target: u64) -> Rules {
    let steps = Steps::new((1..=316).map(|root| root * root)).unwrap();
    Rules::builder().target(target).steps(steps).build().unwrap()
}

#[test]
fn a_huge_step_is_refused_before_any_search() {
    let solver = Solver::new().on_progress(|_| panic!("it searched"));
    let error = solver.solve(&normal(u64::MAX, "1,10^18")).unwrap_err();
    assert!(matches!(error, BudgetError::Work { budget: 500_000_000, .. }));
    assert_says(error, &["work budget of 500000000"]);

    let solver = solver.work_budget(u64::MAX);
    let error = solver.grundy_period(&"1,10^18".parse().unwrap()).unwrap_err();
    assert_says(error, &["memory budget of 268435456 bytes"]);
    assert!(solver.solve(&normal(u64::MAX, "1,2^31")).is_err());
}

#[test]
fn steps_past_the_target_cost_nothing() {
    let solver = Solver::new().work_budget(1000).memory_budget(1000);
    let winner = |target, steps| solver.solve(&normal(target, steps)).unwrap().winner_from_start();
    assert_eq!(winner(10_u64.pow(17) + 1, "1,3,10^18"), Player::First);
    assert_eq!(winner(10_u64.pow(17), "1,10^18"), Player::Second);
    assert_eq!(winner(5, "10^17,10^18"), Player::Second);
}

#[test]
fn each_budget_stops_a_search_and_can_be_raised() {
    let rules = squares(100_000);
    let both = |solver: Solver| {
        [solver.solve(&rules).err(), solver.grundy_values(rules.steps(), 100_000).err()]
    };
    for error in both(Solver::new().work_budget(200_000)) {
        assert!(matches!(error, Some(BudgetError::Work { budget: 200_000, .. })));
    }
    for error in both(Solver::new().memory_budget(30_000)) {
        assert!(matches!(error, Some(BudgetError::Memory { budget: 30_000, .. })));
    }
    assert_eq!(both(Solver::default()), [None, None]);
}

#[test]
fn a_search_needs_little_more_budget_than_its_table() {
    // 1,563 words. Each takes 64 units and one for each far step in reach, 204 on average, and
    // 16 bytes in the table and 8 in the sieve.
    let solver = Solver::new().work_budget(430_000).memory_budget(48_000);
    assert!(solver.solve(&squares(100_000)).is_ok());
    assert!(solver.clone().work_budget(410_000).solve(&squares(100_000)).is_err());
    assert!(solver.memory_budget(37_000).solve(&squares(100_000)).is_err());
}

#[test]
fn a_budget_can_be_spent_to_the_last_unit() {
    // One word of 64 positions.
    let solves = |solver: Solver| solver.solve(&normal(10, "1,3,4")).is_ok();
    assert_eq!([63, 64].map(|units| solves(Solver::new().work_budget(units))), [false, true]);
    assert_eq!([23, 24].map(|bytes| solves(Solver::new().memory_budget(bytes))), [false, true]);
}

#[test]
fn grundy_values_cost_far_less_than_trying_every_step_and_keep_only_their_table() {
    let (steps, positions) = (Steps::new((1..=40).map(|root| root * root)).unwrap(), 200_000);
    let solver = Solver::new().work_budget(4 * positions).memory_budget(5 * positions / 2);
    assert!(solver.grundy_values(&steps, positions).is_ok());
}

#[test]
fn a_period_ends_the_search_early() {
    let solver = Solver::new().work_budget(u64::MAX).on_progress(|_| panic!("it searched on"));
    assert!(solver.solve(&normal(u64::MAX, "4,9,1200")).is_ok());
}

#[test]
fn a_period_that_is_in_the_table_when_the_budget_ends_is_used() {
    let solution = Solver::new().work_budget(200).solve(&normal(700, "1,3,4")).unwrap();
    assert_eq!(solution.winner_from_start(), Player::Second);
}

#[test]
fn a_long_search_reports_its_progress() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&reports);
    let solver = Solver::new().work_budget(35_000_000);
    let solver = solver.on_progress(move |progress| heard.lock().unwrap().push(progress));
    assert!(solver.grundy_period(squares(1).steps()).is_err());

    let reports = reports.lock().unwrap();
    assert_eq!(reports.iter().map(|it| it.work() / 10_000_000).collect::<Vec<_>>(), [1, 2, 3]);
    assert!(reports.windows(2).all(|pair| pair[0].positions() < pair[1].positions()));
    assert_eq!(reports[0].work_budget(), 35_000_000);
}
