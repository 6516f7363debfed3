//! A computer solves house rules within its budget, and keeps asking whether to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tally_games::host::{Computer, ComputerError};
use tally_games::twenty_one::{Adviser, Analysis, BestPlay, Rules, Solver};
use tally_games::{
    AnalysisError, AnyGame, Bot, Budget, BudgetError, Dice, Level, Player, TwentyOne,
};

fn game_in_progress(rules: &Rules) -> TwentyOne {
    let mut games = (0..).map(|deal| TwentyOne::nth_deal(rules, 0, deal, Player::First));
    games.find(|game| game.turn().is_some()).unwrap()
}

fn ask_for_a_move(rules: &Rules, budget: Budget) -> Result<(), ComputerError> {
    let mut computer = Computer::new(Level::Perfect).with_solver(budget);
    let view = AnyGame::new(game_in_progress(rules)).unwrap().view(0).unwrap();
    computer.choose(&view, &mut Dice::new(0)).map(drop)
}

/// What came of asking a perfect computer for a move.
struct Attempt {
    result: Result<(), ComputerError>,
    polls: u64,
}

/// The stop says yes at poll number `stop_at`, counting from 1.
fn attempt(rules: &Rules, budget: Budget, stop_at: Option<u64>) -> Attempt {
    let polls = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&polls);
    let stop = move || Some(counter.fetch_add(1, Ordering::Relaxed) + 1) == stop_at;
    let result = ask_for_a_move(rules, budget.stop_when(stop));
    Attempt { result, polls: polls.load(Ordering::Relaxed) }
}

fn steps_to_solve(rules: &Rules) -> u64 {
    let mut solver = Solver::new(&Analysis::new(rules).unwrap());
    while solver.bracket().gap() > 1e-6 {
        solver.step();
    }
    solver.steps()
}

fn target(target: u32) -> Rules {
    Rules::builder().target(target).build().unwrap()
}

const STOPPED: Result<(), ComputerError> = Err(ComputerError::Budget(BudgetError::Stopped));

#[test]
fn target_31_is_solved_within_the_default_budget_and_asks_whether_to_stop() {
    let solved = attempt(&target(31), Budget::new(), None);
    assert_eq!(solved.result, Ok(()));
    assert!(solved.polls > 1, "{} polls", solved.polls);
}

#[test]
fn rules_past_a_budget_are_refused_before_the_coefficients_are_counted() {
    let hurried = attempt(&target(31), Budget::new().work_budget(1_000_000), None);
    assert!(matches!(hurried.result, Err(ComputerError::Budget(BudgetError::Work { .. }))));
    let cramped = attempt(&target(31), Budget::new().memory_budget(1_000_000), None);
    assert!(matches!(cramped.result, Err(ComputerError::Budget(BudgetError::Memory { .. }))));
    assert_eq!([hurried.polls, cramped.polls], [0, 0]);
}

/// The least work budget within which the rules are solved.
fn least_budget(rules: &Rules) -> u64 {
    let mut too_little = 0;
    let mut enough = 1 << 26;
    while enough - too_little > 1 {
        let budget = (too_little + enough) / 2;
        match attempt(rules, Budget::new().work_budget(budget), None).result {
            Ok(()) => enough = budget,
            Err(_) => too_little = budget,
        }
    }
    enough
}

#[test]
fn the_charge_is_at_most_eight_units_for_each_coefficient_and_a_sixteenth_for_each_step() {
    // With a hand limit of 2, a player chooses once, with any of the 13 ranks. Round 1 has one
    // coefficient, and each of the four pairs of actions has 13 × 13.
    let rules = Rules::builder().max_cards(2).build().unwrap();
    let coefficients = 1 + 4 * 13 * 13;
    let steps = steps_to_solve(&rules);
    assert!(least_budget(&rules) <= 8 * coefficients + steps * (1 + coefficients / 16));
}

#[test]
fn a_stop_is_obeyed_at_whichever_poll_it_comes() {
    let rules = target(15);
    let polls = attempt(&rules, Budget::new(), None).polls;
    assert!(polls > 1, "{polls} polls");
    for stop_at in 1..=polls {
        let stopped = attempt(&rules, Budget::new(), Some(stop_at));
        assert_eq!((stopped.result, stopped.polls), (STOPPED, stop_at));
    }
}

#[test]
fn a_computer_plays_as_best_play_with_no_budget_does() {
    let rules = target(15);
    let best = BestPlay::new(&rules).unwrap();
    let mut computer = Computer::new(Level::Perfect);
    for deal in 0..200 {
        let mut game = TwentyOne::nth_deal(&rules, 1, deal, Player::First);
        let mut hosted = AnyGame::new(game.clone()).unwrap();
        while let Some(player) = game.turn() {
            let action = best.choose(&game.view(player), &mut Dice::new(deal)).unwrap();
            game.play(action).unwrap();
            hosted.play_computer(&mut computer, &mut Dice::new(deal)).unwrap();
            assert_eq!(hosted.moves().next_back(), Some(action.into()));
        }
    }
}

#[test]
fn an_adviser_keeps_to_its_budget_and_gives_the_same_advice() {
    for rules in [Rules::default(), target(15)] {
        let within = |budget: Budget| Adviser::within(&rules, &budget);
        let game = game_in_progress(&rules);
        let view = game.view(Player::First);
        let metered = within(Budget::new().work_budget(20_000_000)).unwrap();
        assert_eq!(metered.advice(&view), Adviser::new(&rules).unwrap().advice(&view));

        let refusal = |budget| within(budget).unwrap_err();
        let hurried = refusal(Budget::new().work_budget(1000));
        assert!(matches!(hurried, AnalysisError::Budget(BudgetError::Work { .. })));
        let cramped = refusal(Budget::new().memory_budget(1000));
        assert!(matches!(cramped, AnalysisError::Budget(BudgetError::Memory { .. })));
        assert_eq!(refusal(Budget::new().stop_when(|| true)), BudgetError::Stopped.into());
    }
    let huge = Rules::builder().target(60).max_cards(9).build().unwrap();
    assert!(matches!(Adviser::within(&huge, &Budget::new()), Err(AnalysisError::TooLarge { .. })));
}
