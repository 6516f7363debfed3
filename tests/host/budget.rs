//! All that a computer does in one call is on one meter. These tests count, and never time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tally_games::counting::{
    BudgetError, Convention, CustomGame, Level, Solver, Steps, Sum, VariantGame, VariantRules,
    VariantRulesBuilder,
};
use tally_games::host::{Computer, ComputerError};
use tally_games::{AnyGame, Dice, Player, TwentyOne, twenty_one};

use crate::common::{counting_rules, work_between_polls};

type Call = fn(&mut Computer, &AnyGame) -> Result<(), ComputerError>;

const CALLS: [(&str, Call); 3] = [
    ("move", |computer, game| game.clone().play_computer(computer, &mut Dice::new(0)).map(drop)),
    ("hint", |computer, game| computer.optimal_move(&game.view(0).unwrap()).map(drop)),
    ("review", |computer, game| computer.review(game).map(drop)),
];

fn variant(
    target: u64,
    steps: &str,
    rules: impl Fn(VariantRulesBuilder) -> VariantRulesBuilder,
) -> AnyGame {
    let base = VariantRules::builder(counting_rules(target, steps, Convention::Normal));
    AnyGame::new(VariantGame::new(rules(base).build().unwrap())).unwrap()
}

/// A game for each way of solving, with a move made, that takes a few million units.
fn long_searches() -> Vec<(&'static str, AnyGame)> {
    let squares = Steps::new((1..=100).map(|root| root * root)).unwrap();
    let plain = counting_rules(2_000_000, &squares.to_string(), Convention::Normal);
    let mut games = vec![
        ("sieve", AnyGame::new(CustomGame::new(plain)).unwrap()),
        ("sum", AnyGame::new(Sum::new(squares.clone(), [900_000, 9]).unwrap()).unwrap()),
        ("many heaps", AnyGame::new(Sum::nim((1..=400_000).chain([1 << 40])).unwrap()).unwrap()),
        ("table", variant(100_000, &squares.to_string(), |it| it.no_repeat(true))),
        ("wide table", variant(200_000, "64-200000", |it| it.no_repeat(true))),
        ("growth", variant(u64::MAX, "1-18446744073709551614", |it| it.growth(60_000))),
        ("grid", variant(200, "1-23", |it| it.uses(1))),
        ("search", variant(110, "1-40", |it| it.uses(1))),
    ];
    for (_, game) in &mut games {
        game.play_move(0, game.choices().iter().next().unwrap()).unwrap();
    }
    games
}

/// A computer whose stop counts the times that it is asked, and says yes from the `limit`th on.
fn counting_polls(solver: Solver, limit: u64) -> (Computer, Arc<AtomicU64>) {
    let polls = Arc::new(AtomicU64::new(0));
    let count = Arc::clone(&polls);
    let solver = solver.stop_when(move || count.fetch_add(1, Ordering::Relaxed) + 1 >= limit);
    (Computer::new(Level::Perfect).with_solver(solver), polls)
}

#[test]
fn every_call_ends_at_the_first_yes_from_its_stop() {
    for (method, game) in long_searches() {
        for (name, call) in CALLS {
            let (mut computer, polls) = counting_polls(Solver::new(), 2);
            let stopped = Err(ComputerError::Budget(BudgetError::Stopped));
            assert_eq!(call(&mut computer, &game), stopped, "{name} by {method}");
            assert_eq!(polls.load(Ordering::Relaxed), 2, "{name} by {method}");
        }
    }
}

#[test]
fn every_call_asks_its_stop_all_the_way_to_its_budget_and_no_further() {
    for (method, game) in long_searches() {
        for (name, call) in CALLS {
            let (mut computer, polls) = counting_polls(Solver::new(), u64::MAX);
            call(&mut computer, &game).unwrap();
            let polls = polls.load(Ordering::Relaxed);

            // Had much work gone by unasked, twice the work that the polls stand for would not do.
            let enough = Solver::new().work_budget(2 * (polls + 1) * work_between_polls());
            let mut computer = Computer::new(Level::Perfect).with_solver(enough);
            assert_eq!(call(&mut computer, &game), Ok(()), "{name} by {method}");

            let (mut computer, polls) = counting_polls(Solver::new().work_budget(99), u64::MAX);
            let refusal = call(&mut computer, &game);
            let is_refused =
                matches!(refusal, Err(ComputerError::Budget(BudgetError::Work { .. })));
            assert!(is_refused && polls.load(Ordering::Relaxed) == 0, "{name} by {method}");
        }
    }
}

#[test]
fn a_long_review_is_cheap_and_all_its_moves_share_one_budget() {
    let no_repeat = variant(100_000, "1-100000", |it| it.no_repeat(true));
    let once_each = variant(10_u64.pow(9), "1-20000", |it| it.uses(1));
    for mut game in [no_repeat, once_each] {
        for _ in 0..10_000 {
            let smallest = game.choices().iter().next().unwrap();
            game.play_move(game.turn().unwrap(), smallest).unwrap();
        }
        let (mut computer, polls) = counting_polls(Solver::new(), u64::MAX);
        computer.review(&game).unwrap();
        assert!(polls.load(Ordering::Relaxed) * work_between_polls() < 10_000_000, "{polls:?}");

        // The solution is kept, so only the moves are left to pay for. Each alone is within this.
        let mut computer = computer.with_solver(Solver::new().work_budget(900));
        assert!(matches!(computer.review(&game), Err(ComputerError::Budget(_))));
    }
}

#[test]
fn rules_of_21_that_were_refused_are_tried_again_only_on_another_budget() {
    let rules = twenty_one::Rules::builder().soft_aces(true).build().unwrap();
    let game = AnyGame::new(TwentyOne::nth_deal(&rules, 1, 0, Player::First)).unwrap();
    let view = game.view(0).unwrap();
    let polls = Arc::new(AtomicU64::new(0));
    let counter = polls.clone();
    let small = Solver::new().work_budget(10_000_000);
    // The first poll stops the solver, and that is no refusal.
    let small = small.stop_when(move || counter.fetch_add(1, Ordering::Relaxed) == 0);
    let mut computer = Computer::new(Level::Perfect).with_solver(small);
    let mut refusal = || computer.choose(&view, &mut Dice::new(0)).unwrap_err().code();
    assert_eq!([refusal(), refusal()], ["stopped", "work_budget"]);
    let so_far = polls.load(Ordering::Relaxed);
    assert_eq!(refusal(), "work_budget");
    assert_eq!(polls.load(Ordering::Relaxed), so_far);
    assert!(computer.with_solver(Solver::new()).choose(&view, &mut Dice::new(0)).is_ok());
}
