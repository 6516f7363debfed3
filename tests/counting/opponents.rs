use std::collections::BTreeSet;

use tally_games::counting::{
    Convention, CustomGame, Level, Opponent, Rules, Solver, Sum, SumMove, SumOpponent, VariantGame,
    VariantOpponent,
};
use tally_games::{AnalysisError, Dice, Grab30, Grab50, Player, Tournament};

use crate::common::{assert_close, assert_says, counting_rules};

const LEVELS: [Level; 4] = [Level::Beginner, Level::Casual, Level::Skilled, Level::Perfect];

#[test]
fn each_level_beats_the_one_below() {
    let rules = counting_rules(31, "1-3", Convention::Misere);
    let tournament = Tournament::new(1, |_, _| CustomGame::new(rules.clone()));
    for pair in LEVELS.map(|level| Opponent::new(&rules, level).unwrap()).windows(2) {
        let tally = tournament.play(&pair[1], &pair[0], 0..400).unwrap();
        assert!(*tally.confidence_interval().start() > 0.5, "{pair:?}: {tally:?}");
    }
}

#[test]
fn each_level_finds_the_win_as_often_as_it_says() {
    // Each target has one winning step in four, and 12 is three of the largest steps.
    for (target, expected) in [(12, [0.25, 1.0, 1.0, 1.0]), (13, [0.25, 0.25, 0.8125, 1.0])] {
        let view =
            CustomGame::new(counting_rules(target, "1-4", Convention::Normal)).view(Player::First);
        let solution = Solver::new().solve(view.rules()).unwrap();
        for (level, expected) in LEVELS.into_iter().zip(expected) {
            let opponent = Opponent::new(solution.rules(), level).unwrap();
            let finds =
                |&seed: &u64| opponent.choose(&view, &mut Dice::new(seed)) == Some(target % 5);
            assert_close((0..2000).filter(finds).count() as f64 / 2000.0, expected, 0.03);
        }
    }
}

#[test]
fn a_lost_perfect_opponent_takes_a_seeded_random_step() {
    let view = Grab30::new().view(Player::First);
    let perfect = Opponent::new(view.rules(), Level::Perfect).unwrap();
    let steps = || (0..20).map(|seed| perfect.choose(&view, &mut Dice::new(seed)).unwrap());
    assert_eq!(steps().collect::<BTreeSet<_>>(), [1, 2].into());
    assert!(steps().eq(steps()));
}

#[test]
fn a_perfect_opponent_wins_at_once_when_it_can() {
    // The smallest step wins too, but only later.
    let rules = counting_rules(5, "1,3,5", Convention::Normal);
    let perfect = Opponent::new(&rules, Level::Perfect).unwrap();
    let view = CustomGame::new(rules).view(Player::First);
    assert_eq!(perfect.choose(&view, &mut Dice::new(0)), Some(5));
}

#[test]
fn an_opponent_makes_no_move_out_of_turn_or_by_other_rules() {
    let perfect = Opponent::new(Grab50::new().rules(), Level::Perfect).unwrap();
    assert_eq!(perfect.choose(&Grab50::new().view(Player::Second), &mut Dice::new(0)), None);
    assert_eq!(perfect.choose(&Grab30::new().view(Player::First), &mut Dice::new(0)), None);
}

#[test]
fn one_game_is_played_alike_as_a_count_a_variant_and_a_heap() {
    for (target, level) in (1..60).flat_map(|target| LEVELS.map(|level| (target, level))) {
        let (steps, convention) = if target % 2 == 0 {
            ("1,3,4", Convention::Misere)
        } else {
            ("1,3,5", Convention::Normal)
        };
        let rules = counting_rules(target, steps, convention);
        let count = CustomGame::new(rules.clone()).view(Player::First);
        let variant = VariantGame::new(rules.clone().into());
        let heap = Sum::new(rules.steps().clone(), [target]).unwrap();
        let heap = heap.with_convention(convention);

        let dice = || Dice::new(target);
        let step = Opponent::new(&rules, level).unwrap().choose(&count, &mut dice()).unwrap();
        let opponent = VariantOpponent::new(&variant, level).unwrap();
        assert_eq!(opponent.choose(&variant.view(Player::First), &mut dice()), Some(step));
        assert_eq!(opponent.choose(&variant.view(Player::Second), &mut dice()), None);
        let opponent = SumOpponent::new(&heap, level).unwrap();
        assert_eq!(opponent.choose(&heap, &mut dice()), Some(SumMove::new(0, step)));
    }
}

#[test]
fn an_opponent_for_sums_solves_other_steps_anew_and_guesses_past_the_budget() {
    let sum = |steps: &str, heap| Sum::new(steps.parse().unwrap(), [heap]).unwrap();
    let perfect = SumOpponent::new(&sum("1-3", 99), Level::Perfect).unwrap();
    for seed in 0..8 {
        let choice = perfect.choose(&sum("1-9", 97), &mut Dice::new(seed));
        assert_eq!(choice, Some(SumMove::new(0, 7)));
    }
    let mut unsolvable = sum("1,10^18", u64::MAX);
    let guess = perfect.choose(&unsolvable, &mut Dice::new(0)).unwrap();
    assert_eq!(unsolvable.play(guess), Ok(()));
}

#[test]
fn only_a_beginner_plays_rules_that_cannot_be_solved() {
    let rules = counting_rules(u64::MAX, "1,10^18", Convention::Normal);
    assert_eq!(
        LEVELS.map(|level| Opponent::new(&rules, level).is_ok()),
        [true, false, false, false]
    );
}

#[test]
fn a_level_prints_and_reads_as_its_name() {
    let levels = [Level::Beginner, Level::Casual, Level::Skilled, Level::Perfect];
    for (level, name) in levels.into_iter().zip(["beginner", "casual", "skilled", "perfect"]) {
        assert_eq!(level.to_string(), name);
        assert_eq!(format!("\u{feff} {}\r\n", name.to_uppercase()).parse(), Ok(level));
    }
    assert_says("hard".parse::<Level>().unwrap_err(), &["hard", "beginner", "perfect"]);
}

#[test]
fn a_review_finds_the_slip_that_settled_the_game() {
    // The first player misses 1, is handed the win back at 6, and from 11 says only 12.
    let rules = Rules::builder().target(13).build().unwrap();
    let review = Solver::new().solve(&rules).unwrap().review([2, 2, 2, 2, 2, 1, 1, 1]).unwrap();
    let counts = |player| {
        let last = review.slips().rfind(|slip| slip.player() == player);
        [review.first_slip_by(player), last].map(|it| it.unwrap().count())
    };
    assert_eq!(Player::ALL.map(counts), [[0, 11], [6, 6]]);
}

#[test]
fn a_review_finds_each_players_first_slip() {
    let solution = Solver::new().solve(&Rules::default()).unwrap();
    assert!(solution.review([1, 2, 2, 1]).unwrap().first_slip().is_none());

    // 1, 3, 4, 5, 7, 8: the second player misses 6, the first misses it too, and so on.
    let review = solution.review([1, 2, 1, 1, 2, 1]).unwrap();
    let facts = |player| {
        let slip = review.first_slip_by(player).unwrap();
        (slip.player(), slip.index(), slip.count(), slip.played(), slip.better())
    };
    assert_eq!(facts(Player::Second), (Player::Second, 3, 4, 1, 2));
    assert_eq!(facts(Player::First), (Player::First, 4, 5, 2, 1));
    assert_eq!(review.first_slip().unwrap().index(), 3);

    let error = solution.review([1, 2, 7]).unwrap_err();
    assert!(matches!(error, AnalysisError::IllegalMove { index: 2, .. }));
    assert_says(error, &["move 3", "step of 7"]);
}
