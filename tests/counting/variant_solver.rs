use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use allocation_counter::measure;
use proptest::prelude::*;
use tally_games::counting::{
    BudgetError, Convention, Finish, Solver, Steps, VariantGame, VariantRules, VariantRulesBuilder,
};
use tally_games::{Dice, Player};

use crate::common::{counting_rules, pick, seeded};
use crate::minimax;
use crate::variant_minimax::{Known, Spec, small_steps, specs};

/// Checks every position of one random game, both solved anew and followed from elsewhere.
fn agrees_with_minimax(spec: &Spec, seed: u64) {
    let (mut game, mut state, mut known) = (spec.game(), spec.start(), Known::new());
    let (solver, mut dice) = (Solver::new(), Dice::new(seed));
    let from_start = solver.solve_variant(&game).unwrap();
    // A solution from another line of play must not be trusted where it does not reach.
    let mut other_line = game.clone();
    pick(game.legal_moves(), &mut dice).into_iter().for_each(|step| other_line.play(step).unwrap());
    let elsewhere = solver.solve_variant(&other_line).unwrap();
    loop {
        let (value, winning) = (spec.value(&state, &mut known), spec.winning(&state, &mut known));
        let followed = [&from_start, &elsewhere].map(|it| it.follow(&game, &solver).unwrap());
        for solution in followed.into_iter().chain([solver.solve_variant(&game).unwrap()]) {
            assert_eq!(solution.winning_moves().collect::<Vec<_>>(), winning, "{state:?}");
            assert_eq!(solution.optimal_move(), winning.first().copied());
            assert_eq!(solution.predicted_winner().index() == state.mover, value != 0);
        }
        let is_defined = !spec.misere && spec.steps[0] == spec.steps[1];
        assert_eq!(
            solver.variant_grundy_value(&game),
            Ok(is_defined.then_some(value)),
            "{state:?}"
        );
        let Some(step) = pick(game.legal_moves(), &mut dice) else { return };
        game.play(step).unwrap();
        state = spec.after(&state, step);
    }
}

fn variant(target: u64, steps: &str, convention: Convention) -> VariantRulesBuilder {
    VariantRules::builder(counting_rules(target, steps, convention))
}

fn game(rules: VariantRulesBuilder) -> VariantGame {
    VariantGame::new(rules.build().unwrap())
}

fn winning(rules: VariantRulesBuilder) -> String {
    Solver::new().solve_variant(&game(rules)).unwrap().winning_moves().to_string()
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn any_combination_agrees_with_minimax(spec in specs(1..32, small_steps), seed: u64) {
        agrees_with_minimax(&spec, seed);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn many_steps_with_few_uses_agree_with_minimax(
        spec in specs(5..22, || (1..3_u64, 20..40_u64).prop_map(|(min, max)| (min..max).collect())),
        uses in 1..3_u64,
        seed: u64,
    ) {
        agrees_with_minimax(&Spec { uses: Some(uses), ..spec }, seed);
    }

    #[test]
    fn few_moves_on_huge_numbers_agree_with_minimax(spec in specs(1..25, small_steps), seed: u64) {
        let huge = |number: &u64| (number << 50) + number % 3;
        let steps = spec.steps.clone().map(|steps| steps.iter().map(huge).collect());
        agrees_with_minimax(&Spec { target: huge(&spec.target), steps, ..spec }, seed);
    }

    #[test]
    fn growth_on_every_step_agrees_with_minimax(
        spec in specs(2..60, small_steps), growth in 1..7_u64, extra in 0..4_u64, seed: u64
    ) {
        let every = Spec::plain(spec.target, 1..(spec.target + extra).max(3) - 1);
        let (misere, finish) = (spec.misere, spec.finish);
        agrees_with_minimax(&Spec { growth: Some(growth), misere, finish, ..every }, seed);
    }

    #[test]
    fn a_huge_target_is_like_the_small_one_that_the_minimaxs_own_period_gives(
        spec in specs(u64::MAX - 999..u64::MAX, small_steps)
    ) {
        let (spec, mut known) = (Spec { uses: None, ..spec }, Known::new());
        let answer = |target| {
            let start = Spec { target, ..spec.clone() }.start();
            (spec.winning(&start, &mut known), spec.value(&start, &mut known))
        };
        let answers: Vec<_> = (0..1200).map(answer).collect();
        let (start, length) = minimax::period(&answers);
        let (moves, value) = &answers[(start + (spec.target - start) % length as u64) as usize];
        let solution = Solver::new().solve_variant(&spec.game()).unwrap();
        prop_assert_eq!(&solution.winning_moves().collect::<Vec<_>>(), moves);
        let grundy = Solver::new().variant_grundy_value(&spec.game()).unwrap();
        prop_assert!(grundy.is_none_or(|grundy| grundy == *value));
    }
}

#[test]
fn many_uses_of_few_steps_agree_with_minimax() {
    for (steps, uses, target) in
        [(&[1, 2][..], 70, 190), (&[1, 3, 4], 9, 61), (&[2, 3, 7], 63, 140)]
    {
        for (seed, finish) in (0..).zip(["exact", "overshoot", "short"]) {
            let spec = Spec { uses: Some(uses), finish, ..Spec::plain(target, steps.to_vec()) };
            agrees_with_minimax(&Spec { misere: seed == 1, ..spec }, seed);
        }
    }
}

#[test]
fn growth_near_the_largest_target_is_lost_exactly_on_the_known_numbers() {
    let fibonacci =
        std::iter::successors(Some((2_u64, 3_u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let (below, last) = fibonacci.last().unwrap();
    let moves = |target: u64, growth: u64| {
        winning(variant(target, &format!("1-{}", target - 1), Convention::Normal).growth(growth))
    };
    assert_eq!([moves(last, 2), moves(below, 2), moves(1 << 63, 1)], ["", "", ""]);
    assert_eq!([moves(last + 89 + 5, 2), moves((1 << 63) + 12, 1)], ["5,94", "4,12"]);

    // Whoever wins by a move must have left a position with no winning move.
    let mut game = game(variant(u64::MAX, "any", Convention::Misere).growth(100_000));
    let solution = Solver::new().solve_variant(&game).unwrap();
    game.play(solution.optimal_move().unwrap()).unwrap();
    let free = Solver::new().work_budget(0);
    assert_eq!(solution.follow(&game, &free).unwrap().predicted_winner(), Player::First);
}

#[test]
fn a_finish_on_a_range_of_any_width_needs_no_search() {
    let free = Solver::new().work_budget(100);
    let overshoot =
        |target| game(variant(target, "1-10^18", Convention::Normal).finish(Finish::Overshoot));
    let moves =
        |target| free.solve_variant(&overshoot(target)).unwrap().winning_moves().to_string();
    let cycle = 10_u64.pow(18) + 1;
    assert_eq!(
        [moves(7), moves(3 * cycle), moves(3 * cycle + 9)],
        ["7-1000000000000000000", "", "9"]
    );
    assert_eq!(free.variant_grundy_value(&overshoot(u64::MAX)), Ok(Some(u64::MAX % cycle)));
}

#[test]
fn twenty_four_steps_once_each_solve_for_any_target() {
    for target in [60, 150, 227, 299] {
        let mut game =
            game(variant(target, "1-24", Convention::Normal).uses(1).finish(Finish::Overshoot));
        let (solution, mut dice) = (Solver::new().solve_variant(&game).unwrap(), Dice::new(target));
        while let Some(any) = pick(game.legal_moves(), &mut dice) {
            let best = solution.follow(&game, &Solver::new()).unwrap().optimal_move();
            game.play(best.unwrap_or(any)).unwrap();
        }
        assert_eq!(game.winner(), Some(solution.predicted_winner()));
    }
}

#[test]
fn uses_that_all_fit_need_no_search() {
    // The steps 3 to 25 make 322. When all fit, all are played, and the first player is last.
    let free = Solver::new().work_budget(0);
    let once_each = |target| game(variant(target, "3-25", Convention::Normal).uses(1));
    assert_eq!(free.solve_variant(&once_each(322)).unwrap().winning_moves().to_string(), "3-25");
    assert_eq!(free.variant_grundy_value(&once_each(322)), Ok(Some(1)));
    assert!(free.solve_variant(&once_each(321)).is_err());
    assert_eq!(winning(variant(u64::MAX, "1-999", Convention::Normal).uses(2)), "");
}

#[test]
fn each_table_needs_about_the_budget_that_its_size_gives() {
    let solves = |rules: &VariantRulesBuilder, work, memory| {
        let solver = Solver::new().work_budget(work).memory_budget(memory);
        solver.solve_variant(&game(rules.clone())).is_ok()
    };
    // 9,001 rows of 12 bytes, at 16 units each and 4 for each step tried.
    let rows = variant(9000, "1,2,9000", Convention::Normal).no_repeat(true);
    // 2^10 words of 8 bytes, at 16 units each, 16 for the steps and 6 for the moves within a word.
    let grid = variant(130, "1-16", Convention::Normal).uses(1);
    for (rules, work, memory) in [(rows, 220_000, 108_012), (grid, 39 << 10, 8 << 10)] {
        assert!(solves(&rules, work, memory), "{rules:?}");
        assert!(
            !solves(&rules, work * 4 / 5, memory) && !solves(&rules, work, memory - 1),
            "{rules:?}"
        );
    }
}

#[test]
fn a_game_of_very_many_forced_moves_overflows_no_stack() {
    // The players must alternate 1 and 2, and the first to run out of uses is the one who began.
    let rules = variant(u64::MAX, "1,2", Convention::Misere).no_repeat(true).uses(100_000);
    assert_eq!(winning(rules), "1,2");
}

#[test]
fn a_variant_that_is_too_large_is_refused_and_still_plays() {
    let solver = Solver::new().on_progress(|_| panic!("it searched"));
    for rules in [
        normal(u64::MAX, "1,10^18").no_repeat(true),
        normal(u64::MAX, "1-10^9").die(true),
        normal(u64::MAX, "1-10^18").uses(1),
        normal(u64::MAX, "any").growth(1 << 40),
    ] {
        let mut game = game(rules);
        assert!(solver.solve_variant(&game).is_err(), "{game:?}");
        assert!(game.play(1).is_ok() && game.legal_moves().next_back().is_some());
    }
    let hard = game(normal(900, "1-60").uses(1));
    let refusal = |solver: Solver| solver.solve_variant(&hard).unwrap_err();
    assert!(matches!(refusal(Solver::new().work_budget(999_999)), BudgetError::Work { .. }));
    assert!(matches!(refusal(Solver::new().memory_budget(99_999)), BudgetError::Memory { .. }));
}

#[test]
fn every_kind_of_search_can_be_stopped() {
    for rules in [
        normal(u64::MAX, "1,2,5000000"),
        normal(u64::MAX, "1,2,5000000").no_repeat(true),
        normal(u64::MAX, "any").growth(9_000_000),
        normal(200, "1-26").uses(1),
        normal(900, "1-60").uses(1),
    ] {
        let asked = Arc::new(AtomicU32::new(0));
        let count = Arc::clone(&asked);
        let solver = Solver::new().stop_when(move || count.fetch_add(1, Ordering::Relaxed) >= 2);
        assert_eq!(solver.solve_variant(&game(rules)).err(), Some(BudgetError::Stopped));
        assert_eq!(asked.load(Ordering::Relaxed), 3);
    }
    let short = game(normal(31, "1-6").uses(4));
    assert!(Solver::new().stop_when(|| true).solve_variant(&short).is_ok());
}

#[test]
fn wide_ranges_are_tabulated_at_a_cost_that_does_not_grow_with_their_width() {
    let normal = |steps| variant(u64::MAX, steps, Convention::Normal);
    let solver = Solver::new().work_budget(20_000_000);
    // Whoever can always take more than the other, as well as any less, wins from far enough out.
    let uneven = game(normal("1-10000").second_steps("1-20000".parse().unwrap()));
    assert_eq!(solver.solve_variant(&uneven).unwrap().predicted_winner(), Player::Second);
    assert!(solver.solve_variant(&game(normal("1-10000").die(true))).is_ok());
}

#[test]
fn following_a_search_stays_within_the_budget() {
    let rules = variant(10_u64.pow(18), "1", Convention::Normal).uses(1);
    let (mut game, solver) = (game(rules.second_steps("any".parse().unwrap())), Solver::new());
    let solution = solver.solve_variant(&game).unwrap();
    game.play(1).unwrap();
    assert!(matches!(solution.follow(&game, &solver), Err(BudgetError::Work { .. })));
}

fn normal(target: u64, steps: &str) -> VariantRulesBuilder {
    variant(target, steps, Convention::Normal)
}

/// How often `call` asks a solver that never stops whether it should.
fn polls(solver: Solver, call: impl FnOnce(&Solver)) -> u32 {
    let asked = Arc::new(AtomicU32::new(0));
    let count = Arc::clone(&asked);
    call(&solver.stop_when(move || {
        count.fetch_add(1, Ordering::Relaxed);
        false
    }));
    asked.load(Ordering::Relaxed)
}

#[test]
fn the_worked_example_of_the_table_is_right() {
    let rows = (1..=6).map(|left| winning(normal(left, "1-3").no_repeat(true)));
    assert_eq!(rows.collect::<Vec<_>>(), ["1", "1,2", "3", "", "1", "1-3"]);
}

#[test]
fn the_worked_example_of_the_grid_is_right() {
    let values: [(&[u64], u64); 6] =
        [(&[1, 3], 0), (&[3], 1), (&[1, 2], 0), (&[2], 1), (&[1], 1), (&[], 0)];
    for (played, value) in values {
        let mut game = game(normal(4, "1-3").uses(1));
        for &step in played {
            game.play(step).unwrap();
        }
        assert_eq!(Solver::new().variant_grundy_value(&game), Ok(Some(value)), "{played:?}");
    }
}

/// The winning steps when any number may be taken but not twice running. Taking all wins. So does
/// taking half, which bars taking the rest, unless the reply can win by taking half in its turn.
fn winning_without_repeats(game: &VariantGame) -> Vec<u64> {
    let left = game.rules().base().target() - game.count();
    let mut steps = vec![left];
    if left.trailing_zeros() % 2 == 1 {
        steps.insert(0, left / 2);
    }
    steps.retain(|&step| Some(step) != game.last_move());
    steps
}

#[test]
fn a_million_moves_are_listed_in_no_more_memory_than_their_table() {
    let game = game(normal(1 << 21, "1-2^21").no_repeat(true));
    let peak = measure(|| {
        let solution = Solver::new().solve_variant(&game).unwrap();
        assert_eq!(solution.winning_moves().collect::<Vec<_>>(), winning_without_repeats(&game));
    });
    assert!(peak.bytes_max < (12 << 21) + 2000, "{peak:?}");
}

#[test]
fn each_position_of_a_wide_game_is_looked_up_at_once() {
    let mut game = game(normal(100_000, "1-100000").no_repeat(true));
    let solution = Solver::new().solve_variant(&game).unwrap();
    let solver = Solver::new().work_budget(1).memory_budget(0);
    for step in (1..=7).cycle().take(1000) {
        game.play(step).unwrap();
        let mut moves = Vec::with_capacity(2);
        let used =
            measure(|| moves.extend(solution.follow(&game, &solver).unwrap().winning_moves()));
        assert_eq!(moves, winning_without_repeats(&game));
        assert!(used.bytes_total < 2000, "{used:?}");
    }
}

#[test]
fn many_lost_positions_under_a_wide_range_cost_no_more_than_their_rows() {
    // Whoever leaves fewer than 64 has made the last move. In misère play they must leave 64 to
    // 128, so that every reply is the last: from 128 the reply 64 cannot be repeated.
    let solver = Solver::new().work_budget(7_000_000);
    for (convention, moves) in
        [(Convention::Normal, "199937-200000"), (Convention::Misere, "199872-199936")]
    {
        let game = game(variant(200_000, "64-200000", convention).no_repeat(true));
        assert_eq!(solver.solve_variant(&game).unwrap().winning_moves().to_string(), moves);
    }
}

#[test]
fn a_long_list_of_winning_moves_is_charged_and_can_be_stopped() {
    let game = game(normal(400_000, "64-400000").no_repeat(true));
    let solution = Solver::new().solve_variant(&game).unwrap();
    let follow = |solver: Solver| solution.follow(&game, &solver).err();
    assert!(matches!(follow(Solver::new().work_budget(1)), Some(BudgetError::Work { .. })));
    assert_eq!(follow(Solver::new().stop_when(|| true)), Some(BudgetError::Stopped));
    assert_eq!(follow(Solver::new().memory_budget(0)), None);
}

#[test]
fn the_runs_of_a_list_of_winning_moves_are_charged() {
    // The second player says all the rest after an even count, but never after an odd one.
    let evens = Steps::new((1..=1000).map(|half| 2 * half)).unwrap();
    let rules = normal(2000, "1-1999").second_steps(evens);
    let game = game(rules);
    let solution = Solver::new().solve_variant(&game).unwrap();
    assert!(solution.winning_moves().eq((1..2000).step_by(2)));
    let refusal = solution.follow(&game, &Solver::new().memory_budget(10_000));
    assert!(matches!(refusal, Err(BudgetError::Memory { .. })));
}

#[test]
fn a_period_that_is_found_with_the_last_of_the_budget_is_still_read() {
    // The table would go on to the target, since a period could save too little to look for.
    let game = game(normal(100_000, "3-5000").no_repeat(true));
    let solution = Solver::new().work_budget(1_000_000).solve_variant(&game).unwrap();
    assert!(
        solution.winning_moves().eq(Solver::new().solve_variant(&game).unwrap().winning_moves())
    );
}

#[test]
fn every_method_asks_whether_to_stop_throughout_its_budget() {
    const BUDGET: u64 = 8_000_000;
    let solver = Solver::new().work_budget(BUDGET);
    let squares = Steps::new((1..=600).map(|root| root * root)).unwrap().to_string();
    let outcomes = [
        ("one row of many steps", normal(400_000, "64-500000").die(true).finish(Finish::Overshoot)),
        ("many rows", normal(u64::MAX, &squares).no_repeat(true)),
        ("terms", normal(u64::MAX, "any").growth(1_000_000)),
        ("a grid", normal(200, "1-23").uses(1)),
        ("a search", normal(900, "1-60").uses(1)),
    ];
    for (name, rules) in outcomes {
        let asked = polls(solver.clone(), |solver| drop(solver.solve_variant(&game(rules))));
        assert!(asked >= 10, "{name}: {asked}");
    }
    let values = [
        ("rows of one column", normal(u64::MAX, "1-59999,60001").finish(Finish::Overshoot)),
        ("rows of many columns", normal(u64::MAX, "1-500").die(true)),
        ("a grid", normal(200, "1-23").uses(1)),
        ("a search", normal(900, "1-60").uses(1)),
    ];
    for (name, rules) in values {
        let asked = polls(solver.clone(), |solver| drop(solver.variant_grundy_value(&game(rules))));
        assert!(asked >= 10, "{name}: {asked}");
    }
}

#[test]
fn every_method_keeps_within_twice_its_memory_budget() {
    const BUDGET: u64 = 200_000;
    let solver = Solver::new().memory_budget(BUDGET);
    for rules in [
        normal(u64::MAX, "1-10000").die(true),
        normal(60_000, "1-59999,60001").finish(Finish::Overshoot),
        normal(u64::MAX, "any").growth(20_000),
        normal(150, "1-20").uses(1),
        normal(900, "1-60").uses(1),
        normal(u64::MAX, "1,2").no_repeat(true).uses(100_000),
        normal(100_000, "1-100000").uses(1),
    ] {
        let game = game(rules);
        let peak = measure(|| {
            drop(solver.solve_variant(&game));
            drop(solver.variant_grundy_value(&game));
        });
        assert!(
            peak.bytes_max <= 2 * BUDGET,
            "{peak:?} for target {}",
            game.rules().base().target()
        );
    }
}

#[test]
fn a_review_under_every_method_costs_the_same_for_each_move() {
    const MOVES: u64 = 20_000;
    let alternating = || (0..MOVES).map(|index| 1 + index % 2).collect::<Vec<_>>();
    // Each of these leaves a gap of its own among the steps that are left.
    let odd_steps = (0..MOVES).map(|index| 2 * index + 1).collect();
    for (name, rules, steps) in [
        ("plain", normal(100_000, "1,2,7"), alternating()),
        ("a finish", normal(100_000, "1-9").finish(Finish::Overshoot), alternating()),
        ("growth", normal(100_000, "any").growth(2), alternating()),
        ("a fixed length", normal(u64::MAX, "1-100000").uses(1), odd_steps),
        ("a table", normal(100_000, "2-100000").no_repeat(true), [2, 3].repeat(10_000)),
        (
            "a grid",
            normal(60_000, "1,30000").uses(25_000).finish(Finish::Overshoot),
            vec![1; 20_000],
        ),
        ("a search", normal(u64::MAX, "1,2").no_repeat(true).uses(100_000), alternating()),
    ] {
        let solution = Solver::new().solve_variant(&game(rules)).unwrap();
        let review = |moves: u64, solver: &Solver| {
            solution.review(steps.iter().copied().take(moves as usize), solver).map(drop)
        };
        let solver = Solver::new().work_budget(300 * MOVES);
        let bytes = |moves| measure(|| review(moves, &solver).unwrap()).bytes_total;
        // Four times the moves would take sixteen times as much if each cost as much as all before.
        assert!(bytes(MOVES) <= 6 * bytes(MOVES / 4), "{name}");
        assert!(polls(solver, |solver| review(MOVES, solver).unwrap()) >= 3, "{name}");
        assert!(review(MOVES, &Solver::new().work_budget(MOVES)).is_err(), "{name}");
    }
}
