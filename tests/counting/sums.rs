use std::collections::HashMap;

use proptest::prelude::*;
use tally_games::counting::{Convention, Level, Solver, Steps, Sum, SumMove, SumOpponent};
use tally_games::{Dice, PlayError, Player, Tournament};

use crate::common::{assert_says, seeded};
use crate::minimax;
use crate::solver::step_sets;

fn convention(misere: bool) -> Convention {
    if misere { Convention::Misere } else { Convention::Normal }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn sums_agree_with_minimax_to_the_end(
        steps in step_sets(), heaps in prop::collection::vec(0..22_u64, 1..4), misere: bool
    ) {
        let sum = Sum::new(Steps::new(steps.iter().copied()).unwrap(), heaps).unwrap();
        let mut sum = sum.with_convention(convention(misere));
        let from_start = Solver::new().solve_sum(&sum).unwrap();
        let (mut known, mut mover) = (HashMap::new(), Player::First);
        loop {
            let solution = from_start.follow(&sum, &Solver::new().memory_budget(0)).unwrap();
            let expected = minimax::winning_sum_moves(&steps, sum.heaps(), misere, &mut known);
            let found: Vec<_> = solution.winning_moves().map(|m| (m.heap(), m.step())).collect();
            let wins = !expected.is_empty() || misere && sum.turn().is_none();
            prop_assert_eq!(solution.predicted_winner() == mover, wins);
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
    let ranges = (1..=4).flat_map(|min| (min..=7).map(move |max| (min, max)));
    for ((min, max), misere) in ranges.flat_map(|range| [(range, false), (range, true)]) {
        let (steps, mut known) = (Vec::from_iter(min..=max), HashMap::new());
        for heaps in (0..24).flat_map(|a| (0..=a).map(move |b| [a, b])) {
            let sum = Sum::new(Steps::range(min..=max).unwrap(), heaps)
                .unwrap()
                .with_convention(convention(misere));
            let solution = Solver::new().solve_sum(&sum).unwrap();
            let found: Vec<_> = solution.winning_moves().map(|m| (m.heap(), m.step())).collect();
            assert_eq!(
                found,
                minimax::winning_sum_moves(&steps, &heaps, misere, &mut known),
                "{sum:?}"
            );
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
    assert_says(Sum::new(steps.clone(), []).unwrap_err(), &["heaps cannot be 0"]);
    assert_says(Sum::new(steps.clone(), 0..).unwrap_err(), &["limit is 1000000"]);
    assert!(Sum::new(steps.clone(), 0..1_000_000).is_ok());

    let mut sum = Sum::new(steps, [1, 2]).unwrap();
    assert_says(sum.play(SumMove::new(2, 2)).unwrap_err(), &["heap 2", "0 to 1"]);
    assert_says(sum.play(SumMove::new(0, 2)).unwrap_err(), &["1 left", "no step fits"]);
    sum.play(SumMove::new(1, 2)).unwrap();
    assert_eq!(sum.play(SumMove::new(1, 2)), Err(PlayError::GameOver));
}

#[test]
fn many_steps_find_the_same_winning_moves_as_a_plain_table() {
    let mut dice = Dice::new(1);
    for widest in [80, 150, 400] {
        let steps: Vec<u64> = (1..widest).filter(|_| dice.below(widest) < 75).collect();
        let values = minimax::grundy(&steps, 30_000);
        for largest in [70, 500, 30_000] {
            let heaps: Vec<u64> = (0..300).map(|_| dice.below(largest)).collect();
            let value = |left: u64| values[left as usize];
            let all = heaps.iter().fold(0, |all, &left| all ^ value(left));
            let sum = Sum::new(Steps::new(steps.iter().copied()).unwrap(), heaps.clone()).unwrap();
            let wins =
                |it: &SumMove| value(heaps[it.heap()] - it.step()) ^ value(heaps[it.heap()]) == all;
            let solution = Solver::new().solve_sum(&sum).unwrap();
            assert!(solution.winning_moves().eq(sum.legal_moves().filter(wins)), "{steps:?}");
        }
    }
}

/// Trying every step on every heap would keep this test running for many minutes.
#[test]
fn a_million_heaps_with_the_most_steps_are_answered_or_refused_at_once() {
    // Even steps give a heap the value of half its size, as in Nim.
    let steps = Steps::new((1..=65_535).map(|half| 2 * half)).unwrap();
    let pairs = || (0..999_998).map(|heap| 4000 + heap / 2 % 4000);
    let solve =
        |last| Solver::new().solve_sum(&Sum::new(steps.clone(), pairs().chain(last)).unwrap());
    assert_eq!(solve(None).unwrap().optimal_move(), None);
    assert_says(solve(Some(8192)).unwrap_err(), &["work budget"]);
}

#[test]
fn moves_are_skipped_and_counted_a_heap_at_a_time() {
    let wide = 10_u64.pow(18);
    let sum = Sum::new(Steps::range(1..=wide).unwrap(), [wide, 0, wide, 3, 0]).unwrap();
    assert_eq!(sum.legal_moves().count() as u64, 2 * wide + 3);
    assert_eq!(sum.legal_moves().nth(wide as usize + 4), Some(SumMove::new(2, 5)));
    assert_eq!(sum.legal_moves().nth(2 * wide as usize + 3), None);
    assert_eq!(
        [sum.legal_moves().min(), sum.legal_moves().max()],
        [(0, 1), (3, 3)].map(|(heap, step)| Some(SumMove::new(heap, step)))
    );
    let huge = Sum::new(Steps::range(1..=u64::MAX).unwrap(), [u64::MAX; 2]).unwrap();
    assert_eq!(huge.legal_moves().count(), usize::MAX);
}

/// Looking through the empty heaps at every move would keep this test running for many minutes.
#[test]
fn many_heaps_are_played_out_from_either_end() {
    let mut sum = Sum::new("1".parse().unwrap(), vec![1; 400_001]).unwrap();
    while let Some(player) = sum.turn() {
        let view = sum.view(player);
        let choice = if player == Player::First {
            view.legal_moves().next()
        } else {
            view.legal_moves().last()
        };
        drop(view);
        sum.play(choice.unwrap()).unwrap();
    }
    assert_eq!(sum.winner(), Some(Player::First));
}

#[test]
fn a_solution_is_not_followed_to_other_steps_or_larger_heaps() {
    let sum = |steps: &str, heap| Sum::new(steps.parse().unwrap(), [heap]).unwrap();
    let solution = Solver::new().solve_sum(&sum("1,3,4", 9)).unwrap();
    for other in [sum("1,3,4", 10), sum("1,3,5", 9)] {
        assert!(solution.follow(&other, &Solver::new().work_budget(0)).is_err());
    }
}

#[test]
fn each_level_beats_the_one_below_at_nim() {
    let nim = Sum::nim([1, 3, 5, 7, 9]).unwrap().with_convention(Convention::Misere);
    let levels = [Level::Beginner, Level::Casual, Level::Skilled, Level::Perfect];
    for pair in levels.map(|level| SumOpponent::new(&nim, level).unwrap()).windows(2) {
        let tally =
            Tournament::new(1, |_, _| nim.clone()).play(&pair[1], &pair[0], 0..400).unwrap();
        assert!(*tally.confidence_interval().start() > 0.5, "{pair:?}: {tally:?}");
    }
}

#[test]
fn a_review_of_nim_finds_each_slip_and_what_was_better() {
    let solution = Solver::new().solve_sum(&Sum::nim([3, 4, 5]).unwrap()).unwrap();
    let review = |moves: &str| solution.review(moves.split(' ').map(|it| it.parse().unwrap()));
    // From 1, 4, 4 the first player should leave 0, 4, 4. From 1, 4, 2 the second should leave 1, 3, 2.
    let found = review("0:2 2:1 2:2 0:1").unwrap();
    let slips = Player::ALL.map(|player| {
        let slip = found.first_slip_by(player).unwrap();
        let better = slip.better();
        format!("{} {} {} {better}", slip.index(), slip.player(), slip.played())
    });
    assert_eq!(slips, ["2 first 2:2 0:1", "3 second 0:1 1:1"]);
    assert!(review("0:2 0:2").unwrap_err().to_string().starts_with("move 2"));
}
