use std::collections::HashMap;

use proptest::prelude::*;
use tally_games::Player;
use tally_games::counting::{PlayError, Solver, Steps, Sum, SumError, SumMove};

use crate::common::{assert_says, seeded};
use crate::minimax;
use crate::solver::step_sets;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sums_agree_with_minimax_to_the_end(
        steps in step_sets(), heaps in prop::collection::vec(0..22_u64, 1..4)
    ) {
        let mut sum = Sum::new(Steps::new(steps.iter().copied()).unwrap(), heaps).unwrap();
        let (mut known, mut mover) = (HashMap::new(), Player::First);
        loop {
            let solution = Solver::new().solve_sum(&sum).unwrap();
            let expected = minimax::winning_sum_moves(&steps, sum.heaps(), &mut known);
            let found: Vec<_> = solution.winning_moves().map(|m| (m.heap(), m.step())).collect();
            prop_assert_eq!(solution.predicted_winner() == mover, !expected.is_empty());
            let optimal = solution.optimal_move().map(|m| (m.heap(), m.step()));
            prop_assert_eq!(optimal, expected.first().copied());
            prop_assert_eq!(found, expected);
            let Some(choice) = sum.legal_moves().last() else {
                prop_assert_eq!(sum.winner(), Some(solution.predicted_winner()));
                break;
            };
            sum.play(choice).unwrap();
            mover = mover.other();
        }
    }
}

#[test]
fn two_heaps_agree_with_minimax_for_every_small_range() {
    for (min, max) in (1..=4).flat_map(|min| (min..=7).map(move |max| (min, max))) {
        let (steps, mut known) = (Vec::from_iter(min..=max), HashMap::new());
        for heaps in (0..24).flat_map(|a| (0..=a).map(move |b| [a, b])) {
            let sum = Sum::new(Steps::range(min..=max).unwrap(), heaps).unwrap();
            let solution = Solver::new().solve_sum(&sum).unwrap();
            let found: Vec<_> = solution.winning_moves().map(|m| (m.heap(), m.step())).collect();
            assert_eq!(found, minimax::winning_sum_moves(&steps, &heaps, &mut known), "{sum:?}");
        }
    }
}

#[test]
fn heaps_with_every_step_allowed_are_nim() {
    let heaps = [u64::MAX, 1 << 63, 12_345];
    let sum = Sum::new(Steps::range(1..=u64::MAX).unwrap(), heaps).unwrap();
    let solution = Solver::new().solve_sum(&sum).unwrap();
    assert_eq!(solution.grundy_value(), heaps[0] ^ heaps[1] ^ heaps[2]);
    assert!(solution.winning_moves().eq([SumMove::new(0, heaps[0] - (heaps[1] ^ heaps[2]))]));
}

#[test]
fn bad_heaps_and_moves_are_refused_with_the_cause() {
    let steps: Steps = "2,3".parse().unwrap();
    assert_eq!(Sum::new(steps.clone(), []), Err(SumError::Empty));
    assert_says(Sum::new(steps.clone(), 0..).unwrap_err(), &["up to 1000000"]);
    assert!(Sum::new(steps.clone(), 0..1_000_000).is_ok());

    let mut sum = Sum::new(steps, [1, 2]).unwrap();
    assert_says(sum.play(SumMove::new(2, 2)).unwrap_err(), &["heap 2", "0 to 1"]);
    assert_says(sum.play(SumMove::new(0, 2)).unwrap_err(), &["1 left", "none"]);
    sum.play(SumMove::new(1, 2)).unwrap();
    assert_eq!(sum.play(SumMove::new(1, 2)), Err(PlayError::GameOver));
}
