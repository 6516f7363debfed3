use proptest::prelude::*;
use tally_games::Player;
use tally_games::counting::{Convention, CustomGame, Rules, Solver, Steps};

use crate::common::{counting_rules, pick, seeded};
use crate::minimax;

const MAX: u64 = u64::MAX;

/// Ranges, small sets, and sets that cross the solver's 64-bit words.
pub fn step_sets() -> impl Strategy<Value = Vec<u64>> {
    let set =
        |largest: u64| prop::collection::btree_set(1..=largest, 1..6).prop_map(Vec::from_iter);
    let range = (1..12_u64, 0..9_u64).prop_map(|(min, extra)| (min..=min + extra).collect());
    let large = prop::collection::btree_set(60..200_u64, 2..4).prop_map(Vec::from_iter);
    prop_oneof![range, set(12), set(200), large]
}

fn rules(steps: &[u64], target: u64, misere: bool) -> Rules {
    let convention = if misere { Convention::Misere } else { Convention::Normal };
    let steps = Steps::new(steps.iter().copied()).unwrap();
    Rules::builder().steps(steps).target(target).convention(convention).build().unwrap()
}

fn check_outcomes(steps: &[u64], target: u64, misere: bool) {
    let solution = Solver::new().solve(&rules(steps, target, misere)).unwrap();
    let wins = minimax::wins(steps, misere, target);
    let wins_at = |count: u64| wins[(target - count) as usize];
    assert_eq!(solution.winner_from_start() == Player::First, wins_at(0));
    for count in 0..=target {
        let winning =
            || steps.iter().copied().filter(|s| count + s <= target && !wins_at(count + s));
        assert_eq!(solution.mover_wins(count), Some(wins_at(count)));
        assert!(solution.winning_moves(count).eq(winning()));
        assert_eq!(solution.optimal_move(count), winning().next());
    }
    assert_eq!((solution.mover_wins(target + 1), solution.optimal_move(target + 1)), (None, None));
    let positions = || (1..=target).filter(|&count| !wins_at(count));
    assert!(solution.winning_positions().eq(positions()));
    assert!(solution.winning_positions().rev().eq(positions().rev()));
}

fn check_grundy(steps: &[u64], last: u64) {
    let values = Solver::new().grundy_values(rules(steps, 1, false).steps(), last).unwrap();
    let found: Vec<u64> =
        (0..).map_while(|left| values.get(left)).take(last as usize + 2).collect();
    assert_eq!(found, minimax::grundy(steps, last));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn outcomes_agree_with_minimax(
        steps in step_sets(), target in prop_oneof![1..40_u64, 1..5000_u64], misere: bool
    ) {
        check_outcomes(&steps, target, misere);
    }

    #[test]
    fn grundy_values_agree_with_a_plain_table(steps in step_sets(), last in 0..5000_u64) {
        check_grundy(&steps, last);
    }

    #[test]
    fn periods_are_the_least_that_a_long_table_shows(
        steps in prop::collection::btree_set(1..=24_u64, 1..5).prop_map(Vec::from_iter), misere: bool
    ) {
        let rules = rules(&steps, 1, misere);
        let period = Solver::new().outcome_period(rules.steps(), rules.convention()).unwrap();
        let expected = minimax::period(&minimax::wins(&steps, misere, 8000));
        prop_assert_eq!((period.start(), period.length()), expected);
        let period = Solver::new().grundy_period(rules.steps()).unwrap();
        let expected = minimax::period(&minimax::grundy(&steps, 8000));
        prop_assert_eq!((period.start(), period.length()), expected);
    }

    #[test]
    fn the_predicted_winner_wins_the_real_game(
        steps in step_sets(), target in 1..900_u64, misere: bool, seed: u64
    ) {
        let mut game = CustomGame::new(rules(&steps, target, misere));
        let solution = Solver::new().solve(game.rules()).unwrap();
        let mut dice = tally_games::Dice::new(seed);
        while let Some(any) = pick(game.legal_moves(), &mut dice) {
            game.play(solution.optimal_move(game.count()).unwrap_or(any)).unwrap();
        }
        prop_assert_eq!(game.winner(), Some(solution.winner_from_start()));
    }

    #[test]
    fn winning_positions_of_a_huge_game_are_those_lost_for_the_mover(
        steps in prop::collection::btree_set(1..=24_u64, 1..5).prop_map(Vec::from_iter),
        target in MAX - 99..=MAX, misere: bool, skip in 0..1_000_000_000_usize
    ) {
        let solution = Solver::new().solve(&rules(&steps, target, misere)).unwrap();
        let found: Vec<u64> = solution.winning_positions().skip(skip).take(30).collect();
        let expected = (found[0]..).filter(|&count| solution.mover_wins(count) == Some(false));
        prop_assert_eq!(&found, &expected.take(30).collect::<Vec<_>>());
        let first = (1..).find(|&count| solution.mover_wins(count) == Some(false));
        prop_assert_eq!(solution.winning_positions().next(), first);
    }
}

#[test]
fn grundy_values_past_64_agree_with_a_plain_table() {
    let steps: Vec<u64> = (1..=150).chain([153, 200]).collect();
    check_grundy(&steps, 700);
    assert!(minimax::grundy(&steps, 700).contains(&150));
}

#[test]
fn winning_positions_include_counts_that_play_cannot_reach() {
    let solution = Solver::new().solve(&rules(&[2, 4], 12, false)).unwrap();
    assert!(solution.winning_positions().eq([5, 6, 11, 12]));
}

#[test]
fn the_squares_are_answered_without_a_period() {
    let squares: Vec<u64> = (1..=141).map(|root| root * root).collect();
    check_outcomes(&squares, 20_000, false);
    check_grundy(&squares, 20_000);
}

#[test]
fn a_range_of_any_width_needs_no_search() {
    let solver = Solver::new().work_budget(0).memory_budget(0);
    let solve = |steps, convention| solver.solve(&counting_rules(MAX, steps, convention)).unwrap();
    let ends = |moves: tally_games::Moves| (moves.clone().min(), moves.max());

    // Normally the mover leaves fewer than the least step; in misère play, one step's worth.
    let steps = "10^18-18446744073709551615";
    let least = 10_u64.pow(18);
    let normal = solve(steps, Convention::Normal);
    assert_eq!(ends(normal.winning_moves(0)), (Some(MAX - least + 1), Some(MAX)));
    assert_eq!(normal.winning_positions().remaining(), least);
    let misere = solve(steps, Convention::Misere);
    assert_eq!(ends(misere.winning_moves(0)), (Some(MAX - 2 * least + 1), Some(MAX - least)));
    assert_eq!(misere.winning_positions().next_back(), Some(MAX - least));

    let only_all = solve("18446744073709551615", Convention::Misere);
    assert_eq!(
        (only_all.winner_from_start(), only_all.winning_positions().next()),
        (Player::Second, None)
    );
    let period = solver.grundy_period(&Steps::range(1..=MAX).unwrap()).unwrap();
    assert_eq!((period.start(), period.length()), (0, 1 << 64));
}

#[test]
fn a_grundy_value_can_be_as_large_as_the_number_of_steps() {
    // Doubling the steps 1 to 70 says each of their values, 0 to 70, twice.
    let steps = Steps::new((1..=70).map(|step| 2 * step)).unwrap();
    let values = Solver::new().grundy_values(&steps, 1000).unwrap();
    assert!((0..=1000).all(|left| values.get(left) == Some(left / 2 % 71)));
}

#[test]
fn steps_that_reach_back_many_words_agree_with_a_plain_table() {
    for steps in [&[1, 7, 2047, 2048, 2113, 5000][..], &[3, 2111, 4096, 4160, 9001], &[2500, 7777]]
    {
        check_outcomes(steps, 40_000, true);
        check_grundy(steps, 40_000);
    }
}
