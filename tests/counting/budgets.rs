use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use tally_games::counting::{
    BudgetError, Convention, Rules, Solver, Steps, Sum, VariantGame, VariantRules,
};
use tally_games::{AnalysisError, Player};

use crate::common::{assert_says, counting_rules, work_between_polls};

/// The length of a long game.
const MOVES: u64 = 200_000;

fn normal(target: u64, steps: &str) -> Rules {
    counting_rules(target, steps, Convention::Normal)
}

fn squares(target: u64) -> Rules {
    let steps = Steps::new((1..=316).map(|root| root * root)).unwrap();
    Rules::builder().target(target).steps(steps).build().unwrap()
}

/// How often `call` asks the solver's stop. It must also end at the first yes.
fn polls<T>(solver: Solver, call: impl Fn(&Solver) -> Result<T, BudgetError>) -> usize {
    let count = |answer: bool| {
        let asked = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&asked);
        let outcome = call(&solver.clone().stop_when(move || {
            counter.fetch_add(1, Ordering::Relaxed);
            answer
        }));
        (outcome.err(), asked.load(Ordering::Relaxed))
    };
    assert_eq!(count(true), (Some(BudgetError::Stopped), 1));
    count(false).1
}

/// Reviews legal steps from the start of a game that is solved beforehand.
fn reviewer(rules: VariantRules, steps: Vec<u64>) -> impl Fn(&Solver) -> Result<(), BudgetError> {
    let solution = Solver::new().solve_variant(&VariantGame::new(rules)).unwrap();
    move |solver| match solution.review(steps.iter().copied(), solver) {
        Ok(_) => Ok(()),
        Err(AnalysisError::Budget(error)) => Err(error),
        Err(other) => panic!("{other}"),
    }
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
fn a_budget_that_is_enough_solves_and_a_far_smaller_one_is_refused() {
    let rules = squares(100_000);
    let both = |solver: Solver| {
        [solver.solve(&rules).err(), solver.grundy_values(rules.steps(), 100_000).err()]
    };
    for error in both(Solver::new().work_budget(4000)) {
        assert!(matches!(error, Some(BudgetError::Work { budget: 4000, .. })));
    }
    for error in both(Solver::new().memory_budget(400)) {
        assert!(matches!(error, Some(BudgetError::Memory { budget: 400, .. })));
    }
    assert_eq!(both(Solver::default()), [None, None]);

    // A later release may need less than these, but never more.
    assert!(Solver::new().work_budget(430_000).memory_budget(48_000).solve(&rules).is_ok());
    assert!(Solver::new().work_budget(64).memory_budget(24).solve(&normal(10, "1,3,4")).is_ok());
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
    assert!(reports.len() >= 2);
    for pair in reports.windows(2) {
        assert!(pair[0].work() < pair[1].work() && pair[0].positions() < pair[1].positions());
    }
    assert_eq!(reports[0].work_budget(), 35_000_000);
}

#[test]
fn every_method_of_the_solver_asks_whether_to_stop() {
    let rules = squares(1_000_000);
    let steps = rules.steps();
    let sum = Sum::new(steps.clone(), [1_000_000]).unwrap();
    let fewer = Steps::new(steps.iter().take(30)).unwrap();
    let base = Rules::builder().target(200_000).steps(fewer).build().unwrap();
    let variant = VariantGame::new(VariantRules::builder(base).no_repeat(true).build().unwrap());

    // Each search outlasts this budget, which is that of four polls.
    let solver = || Solver::new().work_budget(4 * work_between_polls());
    let counts = [
        polls(solver(), |it| it.solve(&rules)),
        polls(solver(), |it| it.solve_variant(&variant)),
        polls(solver(), |it| it.solve_sum(&sum)),
        polls(solver(), |it| it.grundy_values(steps, 1_000_000)),
        polls(solver(), |it| it.variant_grundy_value(&variant)),
        polls(solver(), |it| it.outcome_period(steps, Convention::Misere)),
        polls(solver(), |it| it.grundy_period(steps)),
    ];
    assert!(counts.iter().all(|&count| count >= 2), "{counts:?}");
}

#[test]
fn the_look_for_a_cycle_asks_whether_to_stop() {
    // The table alone is too little work for a poll. The look that follows it reads every term.
    let solver = Solver::new().work_budget(work_between_polls() / 10 * 9);
    assert!(polls(solver, |it| it.outcome_period(squares(1).steps(), Convention::Normal)) > 0);
}

#[test]
fn a_million_heaps_are_followed_on_the_meter() {
    let sum = Sum::nim(1..=1_000_000).unwrap();
    let solution = Solver::new().solve_sum(&sum).unwrap();
    assert!(polls(Solver::new(), |it| it.solve_sum(&sum)) > 1);
    assert!(polls(Solver::new(), |it| solution.follow(&sum, it)) > 1);

    let refusal = solution.follow(&sum, &Solver::new().work_budget(1)).unwrap_err();
    assert!(matches!(refusal, BudgetError::Work { budget: 1, .. }));
}

#[test]
fn a_long_review_asks_whether_to_stop_and_has_one_budget() {
    let review = reviewer(normal(MOVES, "1-2").into(), iter::repeat_n(1, MOVES as usize).collect());
    assert!(polls(Solver::new(), &review) > 1);
    assert_eq!(review(&Solver::new()), Ok(()));
    let refusal = review(&Solver::new().work_budget(1000));
    assert!(matches!(refusal, Err(BudgetError::Work { budget: 1000, .. })));
}

#[test]
fn a_review_finds_a_better_move_without_trying_every_step() {
    // To try every step at every move would take 100 million units or more.
    let rules = VariantRules::builder(normal(100_000, "1-100000")).no_repeat(true).build().unwrap();
    let review = reviewer(rules, [1, 2].repeat(500));
    assert_eq!(review(&Solver::new().work_budget(20_000_000)), Ok(()));
}

#[test]
fn a_review_with_limited_uses_takes_work_in_proportion_to_its_moves() {
    let base = normal(u64::MAX, "1-200000");
    let review =
        reviewer(VariantRules::builder(base).uses(1).build().unwrap(), (1..=MOVES).collect());
    assert!(polls(Solver::new(), &review) > 1);
    assert_eq!(review(&Solver::new().work_budget(200 * MOVES)), Ok(()));
}
