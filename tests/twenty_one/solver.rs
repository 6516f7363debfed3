use tally_games::twenty_one::{Analysis, Rules, Solver};

use crate::common::{assert_close, house_rules, rows};

/// Solves to a gap of 1e-6, and checks that the strategy proves the bracket.
fn solve(rules: &Rules, max_steps: u64) -> Solver {
    let analysis = Analysis::new(rules).unwrap();
    let mut solver = Solver::new(&analysis);
    assert_eq!((solver.bracket().low(), solver.bracket().high()), (0.0, 1.0));
    while solver.bracket().gap() > 1e-6 {
        let before = solver.bracket();
        solver.step();
        assert!(solver.bracket().low() >= before.low() && solver.bracket().high() <= before.high());
        assert!(solver.steps() <= max_steps, "{solver:?}");
    }
    let (bracket, best) = (solver.bracket(), solver.strategy());
    assert_close(bracket.low(), bracket.value() - bracket.gap() / 2.0, 1e-15);
    assert_close(bracket.high(), bracket.value() + bracket.gap() / 2.0, 1e-15);
    assert_close(2.0 * analysis.exploitability(&best).unwrap(), bracket.gap(), 1e-8);
    assert_close(
        analysis.banker_win_chance(&best, &best).unwrap(),
        bracket.value(),
        bracket.gap() / 2.0 + 1e-8,
    );
    solver
}

#[test]
fn brackets_overlap_the_reference() {
    for row in rows(include_str!("../data/values.tsv")) {
        let bracket = solve(&house_rules(&row), 600).bracket();
        assert!(
            bracket.low() <= row.parse("high") && bracket.high() >= row.parse("low"),
            "{row:?}"
        );
    }
}

#[test]
fn the_standard_game_takes_about_a_hundred_steps() {
    assert_close(solve(&Rules::default(), 120).bracket().value(), 0.519_273_351, 1e-6);
}

#[test]
fn a_target_of_31_solves() {
    solve(&Rules::builder().target(31).build().unwrap(), 1000);
}

#[test]
fn seven_cards_solve() {
    solve(&Rules::builder().max_cards(7).build().unwrap(), 1000);
}

#[test]
fn rounding_never_gets_into_the_bracket_however_long_the_solver_runs() {
    let analysis =
        Analysis::new(&Rules::builder().target(13).max_cards(3).build().unwrap()).unwrap();
    let (mut solver, mut brackets) = (Solver::new(&analysis), Vec::new());
    while solver.bracket().gap() > 1e-13 {
        solver.step();
        brackets.push(solver.bracket());
        assert!(solver.steps() < 50_000, "{solver:?}");
    }
    let value = solver.bracket().value();
    assert!(brackets.iter().all(|it| it.low() <= value + 1e-13 && it.high() >= value - 1e-13));
    let best = solver.strategy();
    assert_close(analysis.banker_win_chance(&best, &best).unwrap(), value, 1e-8);
}
