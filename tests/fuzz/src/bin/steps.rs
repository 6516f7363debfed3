#![no_main]

use tally_games::counting::{Convention, CustomGame, Rules, Solver, Steps};
use tally_games_fuzz::parse;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(steps) = parse::<Steps>(text) else { return };
    for (target, convention) in [(300, Convention::Normal), (u64::MAX, Convention::Misere)] {
        let rules = Rules::builder().target(target).steps(steps.clone()).convention(convention);
        let rules = rules.build().unwrap();
        let Ok(solution) = Solver::new().work_budget(5000).solve(&rules) else { continue };
        if let Some(step) = solution.optimal_move(0) {
            CustomGame::new(rules).play(step).unwrap();
            assert_eq!(solution.mover_wins(step), Some(false));
        }
    }
});
